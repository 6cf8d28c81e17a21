// SPDX-License-Identifier: GPL-3.0-or-later
#include "historypage.h"

#include "engine/analysis/audit.h"
#include "engine/model/plan.h"
#include "engine/report/runreport.h"
#include "engine/report/runtables.h"
#include "engine/report/text.h"
#include "engine/storage/files.h"
#include "engine/storage/runjson.h"
#include "ui/widgets/dialogs.h"

#include <QFontDatabase>
#include <QSplitter>
#include <QVBoxLayout>

namespace mitibench {

HistoryPage::HistoryPage(RunLibrary &library)
    : m_library(library)
{
    m_details->setObjectName("details");
    m_details->setReadOnly(true);
    m_details->setAcceptDrops(false);
    m_details->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(m_details);
    splitter->setSizes({2000, 3000});
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_import, m_export, m_rename, m_notes, m_copies, m_attach, m_delete}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(m_compare);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(splitter);

    connect(&library, &RunLibrary::changed, this, &HistoryPage::retranslate);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::showSelection);
    connect(m_list, &TableView::doubleClicked, m_rename, &QPushButton::click);
    HistoryPage::retranslate();
}

void HistoryPage::select(const QStringList &ids)
{
    QItemSelection selection;
    for (int row = 0; row < m_shown.size(); ++row) {
        if (ids.contains(m_shown[row].id)) {
            selection << QItemSelectionRange(m_list->model()->index(row, 0));
        }
    }
    if (selection.isEmpty() && !m_shown.isEmpty()) {
        selection << QItemSelectionRange(m_list->model()->index(0, 0));
    }
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_list->scrollTo(selection.indexes().value(0));
    showSelection();
}

void HistoryPage::setRunsInProgress(const QStringList &ids)
{
    if (std::exchange(m_runsInProgress, ids) != ids) {
        showSelection();
    }
}

QList<Run> HistoryPage::selectedRuns() const
{
    QList<Run> runs;
    for (int row = 0; row < m_shown.size(); ++row) {
        if (m_list->selectionModel()->isRowSelected(row)) {
            runs.prepend(m_shown[row]);
        }
    }
    return runs;
}

QStringList HistoryPage::selectedIds() const
{
    return idsOfRuns(selectedRuns());
}

void HistoryPage::showSelection()
{
    const QList<Run> runs = selectedRuns();
    const bool canEdit = !runs.isEmpty()
        && std::ranges::none_of(runs, [this](const Run &run) { return m_runsInProgress.contains(run.id); });
    m_export->setEnabled(!runs.isEmpty());
    m_rename->setEnabled(canEdit);
    m_delete->setEnabled(canEdit);
    m_notes->setEnabled(canEdit && runs.size() == 1);
    m_attach->setEnabled(canEdit && runs.size() == 1);
    m_copies->setEnabled(canEdit && std::ranges::any_of(runs, &Run::hasUnknownCopies));
    m_compare->setEnabled(runs.size() > 1);
    QString details;
    if (!runs.isEmpty()) {
        for (const Notice &warning : auditRun(runs.last())) {
            details += warningText(warning) + u'\n';
        }
        details += runReport(runs.last());
    }
    m_details->setPlainText(details);
}

void HistoryPage::rename()
{
    QInputDialog *dialog = dialogs::input(this, tr("Label. Runs with one label are pooled in comparisons:"));
    dialog->setTextValue(selectedRuns().constLast().label);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, ids = selectedIds()](const QString &text) {
        m_library.edit(ids, [label = text.trimmed()](Run &run) {
            run.label = label.isEmpty() ? run.label : label;
            return Status();
        });
    });
}

void HistoryPage::editNotes()
{
    const Run run = selectedRuns().constLast();
    QStringList lines;
    for (const auto &[key, value] : run.notes.asKeyValueRange()) {
        lines << key + u'=' + value;
    }
    QInputDialog *dialog =
        dialogs::input(this, tr("Facts of your own, one KEY=VALUE on each line, such as host-kernel=6.12:"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(lines.join(u'\n'));
    const auto notesOf = [](const QString &text) { return parseNotes(text.split(u'\n')); };
    // A mistake keeps the dialog open, so that nothing typed is lost.
    connect(dialog, &QInputDialog::textValueChanged, dialog, [dialog, notesOf](const QString &text) {
        dialogs::setAcceptable(dialog, static_cast<bool>(notesOf(text)));
    });
    connect(dialog, &QInputDialog::textValueSelected, this, [this, id = run.id, notesOf](const QString &text) {
        m_library.edit({id}, [notes = notesOf(text)](Run &edited) {
            edited.notes = notes ? *notes : edited.notes;
            return notes ? Status() : notes.error();
        });
    });
}

void HistoryPage::setCopies()
{
    QInputDialog *dialog =
        dialogs::input(this, tr("Parallel copies, or LINPACK's threads, of the results that do not state it:"));
    dialog->setInputMode(QInputDialog::IntInput);
    dialog->setIntRange(1, mostCopies);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, ids = selectedIds()](int copies) {
        m_library.edit(ids, [copies](Run &run) { return setUnknownCopies(run, copies); });
    });
}

void HistoryPage::attach()
{
    dialogs::chooseFiles(this, tr("Attach the output of spectre-meltdown-checker, lscpu, uname -a or grep"),
                         [this, ids = selectedIds()](const QStringList &paths) {
                             m_library.edit(ids, [paths](Run &run) { return attachFiles(run, paths); });
                         });
}

void HistoryPage::exportRuns()
{
    const QList<Run> runs = selectedRuns();
    dialogs::chooseDestination(
        this, runs.size() == 1 ? QString(runs.first().id + ".json"_L1) : u"mitibench-runs.json"_s,
        [this, runs](const QString &path) {
            if (const Status written = writeAtomically(path, runFileOf(runs).toJson()); !written) {
                Q_EMIT failed(written.error());
            }
        });
}

void HistoryPage::remove()
{
    const QList<Run> runs = selectedRuns();
    const QString question = runs.size() == 1 ? tr("Delete “%1”? This cannot be undone.").arg(runs.first().label)
                                              : tr("Delete these %1 runs? This cannot be undone.").arg(runs.size());
    dialogs::ask(this, question, {{tr("Delete"), [this, ids = selectedIds()] { m_library.remove(ids); }}});
}

void HistoryPage::retranslate()
{
    m_import->setText(tr("&Import…"));
    m_export->setText(tr("&Export…"));
    m_rename->setText(tr("&Rename…"));
    m_notes->setText(tr("&Notes…"));
    m_copies->setText(tr("&Parallel copies…"));
    m_attach->setText(tr("&Attach evidence…"));
    m_delete->setText(tr("&Delete…"));
    m_compare->setText(tr("&Compare selected"));
    m_details->setPlaceholderText(
        tr("Nothing is saved yet. Measure a run, or drop or paste a UnixBench or LINPACK log here."));
    const QStringList selected = selectedIds();
    m_shown = {m_library.runs().rbegin(), m_library.runs().rend()};
    m_list->setTable(runListTable(m_shown));
    select(selected);
}

}
