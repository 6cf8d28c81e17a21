// SPDX-License-Identifier: GPL-3.0-or-later
#include "unattended.h"

#include "engine/documents/answer.h"
#include "engine/documents/experimentreport.h"
#include "engine/experiment/baseline.h"
#include "engine/experiment/notices.h"
#include "engine/run/interrupts.h"
#include "engine/storage/runindex.h"
#include "engine/system/notification.h"
#include "engine/system/snapshot.h"
#include "engine/system/startguard.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "measuring.h"
#include "progressprinter.h"

#include <QDeadlineTimer>

#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isCalledOff = false;

/// In the journal, and on the desktop if the user is logged in. Returns whether the desktop took it.
bool announce(const QString &title, const QString &body)
{
    tell(title);
    tell(body);
    // A connection of its own, since the user may have logged in after the first was tried.
    const QString name = u"announcement"_s;
    const QDBusPendingCall call = notifyDesktop(QDBusConnection::connectToBus(QDBusConnection::SessionBus, name), false,
                                                title, body.toHtmlEscaped());
    QDBusPendingCall(call).waitForFinished();
    QDBusConnection::disconnectFromBus(name);
    return !call.isError();
}

class ExperimentStep
{
public:
    StepStatus take(const std::optional<Notice> &reasonToStop)
    {
        if (!m_experiments.exists() && numberOfOneShotBoot(SystemRoot())) {
            // It was cancelled too late to keep this boot from coming, or the user's home is missing.
            announce(describe(notices::noExperiment()),
                     Text::tr("The machine reboots in %1. Save your work.").arg(durationText(Experiment().pause)));
            std::this_thread::sleep_for(Experiment().pause);
            return StepStatus::Stop;
        }
        const Status status = reasonToStop ? Status(*reasonToStop) : measureIfDue();
        if (isCancelled()) {
            return StepStatus::Stay;
        }
        if (!status) {
            static_cast<void>(fail(status.error()));
            static_cast<void>(m_experiments.stop(status.error()));
        }
        if (status || numberOfOneShotBoot(SystemRoot())) {
            countDown();
        }
        if (isCancelled()) {
            return StepStatus::Stay;
        }
        return status ? StepStatus::GoOn : StepStatus::Stop;
    }

private:
    /// Cancelling removes the experiment's file.
    [[nodiscard]] bool isCancelled() const
    {
        isCalledOff = isCalledOff || !m_experiments.exists();
        return isCalledOff;
    }

    void pause(Seconds time) const
    {
        const QDeadlineTimer end(std::chrono::duration_cast<std::chrono::milliseconds>(time));
        while (!end.hasExpired() && !isCancelled()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
        }
    }

    /// Returns what still speaks against measuring once patience has run out.
    [[nodiscard]] QList<Notice> settle(Seconds least) const
    {
        const QDeadlineTimer patience(std::chrono::duration_cast<std::chrono::milliseconds>(10 * least));
        pause(least);
        for (;;) {
            const StartGuard guard;
            pause(std::clamp<Seconds>(least, StartGuard::watchTime, std::chrono::seconds(5)));
            if (QList<Notice> objections = guard.objections();
                objections.isEmpty() || patience.hasExpired() || isCancelled()) {
                return objections;
            }
        }
    }

    void announceNews() const
    {
        if (const ExperimentState standing = m_experiments.look(); standing && *standing) {
            ExperimentNews news = newsOf(**standing);
            if (const auto warning = (*standing)->unprotected) {
                news.paragraphs << describe(*warning);
            }
            announce(news.heading, joinSentences(news.paragraphs));
        }
    }

    Status measureIfDue()
    {
        const ExperimentState before = m_experiments.look();
        if (!before || !*before) {
            return before ? notices::noExperiment() : before.error();
        }
        const Standing &standing = **before;
        if (standing.phase != Phase::Measuring) {
            return standing.experiment.stopReason ? *standing.experiment.stopReason : Status();
        }
        announceNews();
        const QList<Notice> objections = settle(standing.experiment.pause);
        ProgressPrinter printer;
        const RunOutcome outcome =
            m_workflow.carryOut({standing.nextPlan()}, objections, isCalledOff, [&](const Progress &progress) {
                printer(progress);
                static_cast<void>(isCancelled());
            });
        const ExperimentState after = m_experiments.look();
        const bool isRecorded = after && *after && (*after)->phase != Phase::Measuring;
        return isRecorded ? Status() : outcome.error.value_or(notices::bootNotMeasured());
    }

    void countDown() const
    {
        const ExperimentState standing = m_experiments.look();
        const Seconds time = standing && *standing ? (*standing)->experiment.pause : Experiment().pause;
        static_cast<void>(
            m_experiments.announceReboot(QDateTime::currentDateTimeUtc().addMSecs(qRound64(1000 * time.count()))));
        announceNews();
        pause(time);
    }

    Workflow m_workflow;
    Experiments m_experiments{m_workflow.store()};
};

/// A short lull is not an idle machine.
bool isIdleOnMains()
{
    constexpr int looks = 4;
    for (int look = 0; look < looks; ++look) {
        const StartGuard guard;
        std::this_thread::sleep_for(std::chrono::seconds(5));
        if (const QList<Notice> objections = guard.objections(); !objections.isEmpty()) {
            warn(objections);
            return false;
        }
    }
    return true;
}

}

StepStatus takeExperimentStep(const std::optional<Notice> &reasonToStop)
{
    handleInterrupts([](int) { isCalledOff = true; });
    return ExperimentStep().take(reasonToStop);
}

ExitStatus keepBaseline()
{
    Workflow workflow;
    const SystemInfo system = readSystem();
    const auto baseline = [&] { return baselineOf(system, RunIndex(workflow.store()).list().runs); };
    // The boots of an experiment are no update, and must be left in peace.
    const ExperimentState standing = workflow.machine()->experiment(Look::Only);
    if (SystemRoot().exists(bootStateFile) || numberOfOneShotBoot(SystemRoot())
        || (standing && *standing && (!(*standing)->isOver() || !(*standing)->turnedOff.isEmpty()))) {
        return ExitStatus::Done;
    }
    if (baseline().wantsRun() && workflow.checkNobodyMeasures() && isIdleOnMains()) {
        if (const ExitStatus status = conclude(carryOut(workflow, {{.preset = Preset::Quick}}));
            status == ExitStatus::Interrupted) {
            return ExitStatus::Done;
        }
    }
    const Baseline latest = baseline();
    const std::optional<Comparison> cost = workflow.untoldCostOf(latest);
    // With no desktop to take it, it is tried again at the next call.
    if (cost && announce(Text::tr("An update has had a cost"), answerParagraphs(*cost).value(0))) {
        const Status remembered = rememberTold(workflow.store(), latest);
        return remembered ? ExitStatus::Done : fail(remembered.error());
    }
    return ExitStatus::Done;
}

}
