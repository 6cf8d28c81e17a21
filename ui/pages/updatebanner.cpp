// SPDX-License-Identifier: GPL-3.0-or-later
#include "updatebanner.h"

#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "engine/wording/updates.h"
#include "ui/widgets/card.h"

#include <QGridLayout>

namespace mitibench {

UpdateBanner::UpdateBanner(RunLibrary &library, SystemInfo system)
    : m_library(library)
    , m_system(std::move(system))
{
    auto *card = new Card(Card::Look::Tinted);
    auto *content = new QGridLayout(card);
    content->setVerticalSpacing(2);
    content->addWidget(m_heading, 0, 0);
    content->addWidget(m_text, 1, 0);
    content->setColumnStretch(0, 1);
    for (QPushButton *button : {m_measure, m_repeat}) {
        emphasize(button);
        content->addWidget(button, 0, content->columnCount(), 2, 1);
    }
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);
    connect(&library, &RunLibrary::changed, this, &UpdateBanner::lookForUpdates);
    UpdateBanner::retranslate();
}

void UpdateBanner::setExpectedTime(Seconds expected)
{
    m_expected = expected;
    retranslate();
}

void UpdateBanner::lookForUpdates()
{
    const QString machine = machineOf(m_system);
    const auto latest = std::find_if(m_library.runs().rbegin(), m_library.runs().rend(), [&](const RunSummary &run) {
        return run.kind == RunKind::Measured && run.complete && run.machine == machine;
    });
    const QList<Run> earlier =
        m_library.load(latest == m_library.runs().rend() ? QStringList() : QStringList{latest->id});
    m_earlier = earlier.isEmpty() ? std::nullopt : std::optional(earlier.first());
    m_changes = m_earlier ? updatesSince(*m_earlier, m_system) : QList<FactRow>();
    retranslate();
}

void UpdateBanner::retranslate()
{
    const bool isUpdated = m_earlier && !m_changes.isEmpty();
    if (isUpdated) {
        m_heading->setText(m_changes.first().fact.kind == FactKind::Kernel
                               ? tr("The kernel changed since you last measured")
                               : tr("This machine changed since you last measured"));
        m_text->setText(shortList(describeChanges(m_changes)));
        m_repeat->setText(tr("See what it &cost (about %1)").arg(durationText(m_earlier->timeSpent())));
    } else if (m_earlier) {
        m_heading->setText(tr("No update since you last measured"));
        m_text->setText(tr("That was on %1. Each run after another reboot sharpens the next answer.")
                            .arg(dateText(m_earlier->started)));
    } else {
        m_heading->setText(tr("Measure before you update"));
        m_text->setText(
            tr("Then update and reboot, and this page offers to show what it cost. If your “before” is an old "
               "log, drop it on this window."));
    }
    m_measure->setText(tr("&Measure now (about %1)").arg(durationText(m_expected)));
    m_measure->setVisible(!isUpdated);
    m_repeat->setVisible(isUpdated);
}

}
