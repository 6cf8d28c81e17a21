// SPDX-License-Identifier: GPL-3.0-or-later
#include "runmonitor.h"

#include "engine/analysis/auditrun.h"
#include "engine/wording/text.h"

#include "engine/model/runsummary.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "ui/widgets/portalpaths.h"
#include "ui/widgets/textstack.h"

#include <QVBoxLayout>

namespace mitibench {

RunMonitor::RunMonitor()
{
    emphasize(m_compare);
    emphasize(m_elsewhere);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    for (QPushButton *button : {m_cancel, m_again, m_resume, m_elsewhere, m_compare}) {
        buttons->addWidget(button);
    }
    auto *inside = new QVBoxLayout(m_sheet);
    inside->setContentsMargins(0, 3, 0, 3);
    inside->addWidget(m_grid);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_detail, m_bar, new TextStack({m_failures, m_warnings}, 0.25)}) {
        layout->addWidget(widget);
    }
    layout->addWidget(m_sheet, 1);
    layout->addWidget(m_results, 1);
    RunMonitor::retranslate();
}

void RunMonitor::begin()
{
    m_outcome.reset();
    showProgress({});
}

void RunMonitor::showProgress(const Progress &progress)
{
    // Painting takes time from the tests, and samples can end many times a second.
    constexpr Seconds paintInterval{2};
    const bool isFirst = std::exchange(m_progress, progress).rows.isEmpty() || progress.rows.isEmpty();
    if (isFirst || progress.elapsed - m_shownAt >= paintInterval) {
        m_shownAt = progress.elapsed;
        retranslate();
    }
}

void RunMonitor::showOutcome(const RunOutcome &outcome, const std::optional<QString> &folder)
{
    m_folder = folder;
    m_outcome = outcome;
    m_resolution.reset();
    m_progress.current.reset();
    m_progress.warnings = outcome.run ? auditRun(*outcome.run) : QList<Notice>();
    retranslate();
}

void RunMonitor::setResolution(const std::optional<Resolution> &resolution)
{
    m_resolution = resolution;
    retranslate();
}

void RunMonitor::setCanCompare(bool canCompare)
{
    m_canCompare = canCompare;
    retranslate();
}

QString RunMonitor::statusText() const
{
    if (!m_outcome) {
        return m_progress.rows.isEmpty() ? tr("Starting…") : tr("Measuring…");
    }
    if (m_outcome->error) {
        return describe(*m_outcome->error);
    }
    if (!m_outcome->run) {
        return tr("Cancelled before the first sample. Nothing was saved.");
    }
    if (poolNameOf(*m_outcome->run).machine && !m_outcome->wasCancelled) {
        return tr("Done.");
    }
    const QString &label = m_outcome->run->label;
    if (const auto &on = m_outcome->switchedOn) {
        return (m_outcome->wasCancelled ? tr("Cancelled. What was finished is saved as “%1” and “%2”.")
                                        : tr("Done. Saved as “%1” and “%2”."))
            .arg(label, on->label);
    }
    return (m_outcome->wasCancelled ? tr("Cancelled. What was finished is saved as “%1”.") : tr("Done. Saved as “%1”."))
        .arg(label);
}

QString RunMonitor::detailText() const
{
    if (!m_outcome) {
        return tr("Leave the machine alone until the run is done: anything else that runs lowers the scores.");
    }
    const std::optional<Run> &run = m_outcome->run;
    QStringList details;
    if (m_resolution && run && run->complete && !m_outcome->switchedOn) {
        details << describe(*m_resolution);
    }
    if (m_outcome->isStoreAtFault) {
        details << (run ? tr("The run has stopped. Choose another folder to keep all its samples.")
                        : tr("Choose another folder, and the run starts."));
    } else if (run && m_folder) {
        details << tr("It is in %1. Import it from there once Mitibench's own folder can be written.")
                       .arg(displayPath(*m_folder));
    } else if (run && !run->complete && !run->pairing) {
        details << tr("Finish the run before you update: after a reboot it cannot be finished.");
    } else if (run && !run->pairing && !m_canCompare) {
        details.prepend(tr("Next, install your update and reboot. The Overview then offers to show what it cost."));
    }
    return details.join(u'\n');
}

void RunMonitor::retranslate()
{
    const Run *run = m_outcome && m_outcome->run ? &*m_outcome->run : nullptr;
    QStringList failures;
    QStringList warnings;
    for (const RowProgress &row : std::as_const(m_progress.rows)) {
        if (row.failure) {
            (row.failure->isSkip() ? warnings : failures) << failureText(row.key, *row.failure);
        }
    }
    warnings << warningTexts(m_progress.warnings);
    m_status->setText(statusText());
    setOrHide(m_detail, detailText());
    setOrHide(m_failures, failures.join(u'\n'));
    setOrHide(m_warnings, warnings.join(u'\n'));
    // Not in a label, whose every change has the whole window laid out anew.
    m_bar->setFormat(m_progress.rows.isEmpty() ? QString()
                                               : tr("about %1 left").arg(durationText(m_progress.remaining)));
    m_bar->setValue(m_progress.percent());
    m_grid->showProgress(m_progress);
    const bool showsResults = run != nullptr && run->complete && !run->pairing;
    m_sheet->setVisible(!showsResults);
    m_results->setVisible(showsResults);
    if (showsResults) {
        m_results->setRun(*run);
    }

    m_cancel->setText(tr("&Cancel"));
    m_again->setText(tr("&New run…"));
    const bool isToggle = run != nullptr && run->pairing;
    m_compare->setText(isToggle ? tr("&Compare off and on") : tr("&Compare with the run before"));
    m_bar->setVisible(!m_outcome);
    m_cancel->setVisible(!m_outcome);
    m_again->setVisible(m_outcome.has_value());
    m_resume->setText(tr("Finish the r&un"));
    m_resume->setVisible(run != nullptr && m_outcome->wasCancelled && run->system.bootId && !m_folder);
    m_elsewhere->setText(tr("&Save elsewhere…"));
    m_elsewhere->setVisible(m_outcome && m_outcome->isStoreAtFault);
    m_compare->setVisible(run != nullptr && (m_canCompare || isToggle) && !m_outcome->error && !m_folder);
}

}
