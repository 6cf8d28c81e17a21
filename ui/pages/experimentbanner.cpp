// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimentbanner.h"

#include "engine/documents/experimentreport.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "ui/widgets/card.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QBoxLayout>

namespace mitibench {

ExperimentBanner::ExperimentBanner(ExperimentTracker &tracker, const SystemInfo &system)
    : m_tracker(tracker)
    , m_unprotected(unprotectedWarning(system))
{
    emphasize(m_measure);
    emphasize(m_open);
    m_boots->setMaximumHeight(10 * fontMetrics().height());
    auto *buttons = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_measure, m_open, m_cancel, m_stay, m_showBoots}) {
        buttons->addWidget(widget);
    }
    buttons->addStretch();
    auto *news = new QVBoxLayout(m_news);
    news->setContentsMargins({});
    news->addWidget(m_heading);
    news->addWidget(m_text);
    news->addLayout(buttons);
    news->addWidget(m_boots);
    auto *card = new Card(Card::Look::Tinted);
    auto *content = new QVBoxLayout(card);
    content->addWidget(m_warning);
    content->addWidget(m_news);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(layout->contentsMargins().left(), 0, 0, 0);
    layout->addWidget(card);

    connect(&tracker, &ExperimentTracker::changed, this, &ExperimentBanner::follow);
    // A refused password leaves the countdown running.
    connect(&tracker, &ExperimentTracker::failed, this, [this] { m_isReturning = m_isReturning || m_wasReturning; });
    ExperimentBanner::retranslate();
}

void ExperimentBanner::setMeasuring(bool isMeasuring)
{
    m_isMeasuring = isMeasuring;
    retranslate();
}

void ExperimentBanner::follow()
{
    const std::optional<Standing> &standing = m_tracker.standing();
    m_unprotected = standing ? standing->unprotected : m_unprotected;
    retranslate();
    if (standing && standing->untilReboot) {
        QApplication::alert(window());
    }
    if (std::exchange(m_wasUnderWay, standing && !standing->isOver()) && standing
        && standing->phase == Phase::Finished) {
        openComparison();
    }
}

void ExperimentBanner::openComparison()
{
    QStringList ids;
    for (const QStringList &side : m_tracker.standing().value().experiment.runsBySide()) {
        ids << side;
    }
    Q_EMIT compareRequested(ids);
}

void ExperimentBanner::askToCancel()
{
    const std::optional<Standing> &standing = m_tracker.standing();
    // A question must not use up the countdown.
    if (!standing || standing->isOver() || standing->untilReboot) {
        return cancel(AfterCancel::Return);
    }
    dialogs::ask(this,
                 wouldReturn()
                     ? tr("End the experiment, and reboot to turn the mitigations back on? Its runs stay saved.")
                     : tr("End the experiment? Its runs stay saved, and the next boot is the normal one."),
                 tr("End it"), [this] { cancel(AfterCancel::Return); });
}

bool ExperimentBanner::wouldReturn() const
{
    const std::optional<Standing> &standing = m_tracker.standing();
    return standing && standing->isUnprotectedBoot();
}

void ExperimentBanner::cancel(AfterCancel after)
{
    m_wasReturning = std::exchange(m_isReturning, after == AfterCancel::Return && wouldReturn());
    m_tracker.cancel(after);
}

void ExperimentBanner::retranslate()
{
    const std::optional<Standing> &standing = m_tracker.standing();
    ExperimentNews news = standing ? newsOf(*standing) : ExperimentNews();
    if (m_tracker.isChanging()) {
        news = {tr("One moment…"), {}};
    } else if (m_tracker.fault() && standing) {
        news.paragraphs = {tr("The server is away, as it is while it reboots. Mitibench keeps trying."),
                           describe(*m_tracker.fault())};
    } else if (m_tracker.fault()) {
        news = {tr("The experiment cannot be read"), {describe(*m_tracker.fault())}};
    } else if (!standing && m_isReturning) {
        news = {tr("The experiment is cancelled"),
                {Text::tr("The machine reboots in %1. Save your work.").arg(durationText(usualCountdown))}};
    }
    const auto isIn = [&](Phase phase) { return standing && standing->phase == phase && !m_tracker.isChanging(); };
    setOrHide(m_warning, m_unprotected ? describe(*m_unprotected) : QString());
    m_heading->setText(news.heading);
    setOrHide(m_text, m_isMeasuring && isIn(Phase::Measuring) ? QString() : news.paragraphs.join(u'\n'));
    m_measure->setText(standing && standing->experiment.isInGuests() ? tr("Go on") : tr("Measure this boot"));
    m_measure->setVisible(isIn(Phase::Measuring) && !standing->experiment.isAutomatic() && !m_isMeasuring);
    m_open->setText(tr("Open the comparison"));
    m_open->setVisible(isIn(Phase::Finished));
    m_cancel->setText(standing && standing->isOver() && !standing->mayReboot ? tr("Dismiss")
                                                                             : tr("Cancel the experiment"));
    m_cancel->setVisible(standing || m_tracker.fault());
    m_stay->setText(tr("Cancel, and stay unprotected"));
    m_stay->setVisible(!m_tracker.isChanging() && (wouldReturn() || (!standing && m_isReturning)));
    m_cancel->setEnabled(!m_tracker.isChanging());
    m_showBoots->setText(tr("All boots"));
    m_showBoots->setVisible(standing.has_value());
    m_boots->setAccessibleName(tr("All boots"));
    m_boots->setTable(standing ? bootTable(standing->experiment) : Table());
    m_news->setVisible(!news.heading.isEmpty());
    setHidden(news.heading.isEmpty() && !m_unprotected);
}

}
