// SPDX-License-Identifier: GPL-3.0-or-later
#include "runactions.h"

#include "engine/charts/runchart.h"
#include "engine/formats/runexport.h"
#include "engine/library/exporting.h"
#include "engine/model/annotations.h"
#include "engine/model/plan.h"
#include "engine/storage/runjson.h"
#include "ui/exports/imagedialog.h"
#include "ui/widgets/dialogs.h"

namespace mitibench {

RunActions::RunActions(RunLibrary &library, QWidget *page)
    : QObject(page)
    , m_library(library)
    , m_page(page)
{
    setRuns({}, false);
}

void RunActions::setRuns(const QList<RunSummary> &runs, bool mayChange)
{
    m_runs = runs;
    const bool canEdit = !runs.isEmpty() && mayChange;
    m_export->setEnabled(!runs.isEmpty());
    m_exportChart->setEnabled(runs.size() == 1);
    m_rename->setEnabled(canEdit);
    m_delete->setEnabled(canEdit);
    for (QAction *ofOne : {m_comment, m_notes, m_attach}) {
        ofOne->setEnabled(canEdit && runs.size() == 1);
    }
    m_resume->setEnabled(canEdit && runs.size() == 1 && runs.first().canBeResumedIn(m_bootId));
    m_copies->setEnabled(canEdit && std::ranges::any_of(runs, &RunSummary::hasUnknownCopies));
}

void RunActions::editText(const QString &prompt, const QString &current, RunEdit (*editOf)(const QString &))
{
    QInputDialog *dialog = dialogs::input(m_page, prompt);
    dialog->setTextValue(current);
    connect(dialog, &QInputDialog::textValueChanged, dialog,
            [dialog](const QString &text) { dialogs::setAcceptable(dialog, text.size() <= longestLabel); });
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, editOf, ids = idsOfRuns(m_runs)](const QString &typed) {
                m_library.edit(ids, editOf(typed.trimmed()));
            });
}

void RunActions::rename()
{
    editText(tr("Label. Runs with one label are pooled in comparisons:"), m_runs.last().label,
             [](const QString &label) { return RunEdit{.label = label}; });
}

void RunActions::editComment()
{
    editText(tr("A comment for yourself. Comparisons and articles ignore it:"),
             m_runs.last().comment.value_or(QString()), [](const QString &text) { return RunEdit{.comment = text}; });
}

void RunActions::editNotes()
{
    const RunSummary run = m_runs.last();
    QInputDialog *dialog =
        dialogs::input(m_page, tr("Facts of your own, one KEY=VALUE on each line, such as host-kernel=6.12:"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(noteEntries(run.notes).join(u'\n'));
    const auto notesOf = [](const QString &text) { return parseNotes(text.split(u'\n')); };
    // A mistake keeps the dialog open, so that nothing typed is lost.
    connect(dialog, &QInputDialog::textValueChanged, dialog, [dialog, notesOf](const QString &text) {
        dialogs::setAcceptable(dialog, static_cast<bool>(notesOf(text)));
    });
    connect(dialog, &QInputDialog::textValueSelected, this, [this, run, notesOf](const QString &text) {
        if (const auto notes = notesOf(text)) {
            m_library.edit({run.id}, RunEdit::ofNotes(run.notes, *notes));
        }
    });
}

void RunActions::setCopies()
{
    QInputDialog *dialog =
        dialogs::input(m_page, tr("Parallel copies, or LINPACK's threads, of the results that do not state it:"));
    dialog->setInputMode(QInputDialog::IntInput);
    dialog->setIntRange(1, mostCopies);
    QList<RunSummary> unknown = m_runs;
    unknown.removeIf([](const RunSummary &run) { return !run.hasUnknownCopies; });
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this, ids = idsOfRuns(unknown)](int copies) { m_library.edit(ids, {.copies = copies}); });
}

void RunActions::attach()
{
    dialogs::chooseFiles(
        m_page, tr("Attach the output of spectre-meltdown-checker, lscpu, uname -a or grep"),
        [this, ids = idsOfRuns(m_runs)](const QStringList &paths) { m_library.edit(ids, {.evidenceFiles = paths}); });
}

void RunActions::exportRuns()
{
    const QStringList ids = idsOfRuns(m_runs);
    dialogs::chooseDestination(m_page, ids.size() == 1 ? QString(ids.first() + ".json"_L1) : u"mitibench-runs.json"_s,
                               [this, ids](const QString &path) {
                                   const auto load = [&](qsizetype i) { return m_library.store().load(ids[i]); };
                                   const Content file = exportOf(ids.size(), load, Secrets::Masked);
                                   if (const Status written = writeExport(path, file, m_library.store()); !written) {
                                       Q_EMIT failed(written.error());
                                   }
                               });
}

void RunActions::exportChart()
{
    for (const Run &run : m_library.load(idsOfRuns(m_runs))) {
        const auto source = [run](PrivateDetails details) {
            return runChart(comparisonToExport({.configurations = {{run.label, {run}}}}, details)
                                .configurations.first()
                                .runs.first());
        };
        (new ImageDialog(m_page, source))->open();
    }
}

void RunActions::retranslate()
{
    m_rename->setText(tr("&Rename…"));
    m_comment->setText(tr("Co&mment…"));
    m_notes->setText(tr("&Notes…"));
    m_copies->setText(tr("Parallel &copies…"));
    m_attach->setText(tr("&Attach evidence…"));
    m_resume->setText(tr("&Finish the interrupted run"));
    m_export->setText(tr("&Export the run file…"));
    m_exportChart->setText(tr("Export its c&hart…"));
    m_delete->setText(tr("&Delete"));
}

}
