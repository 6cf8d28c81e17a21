// SPDX-License-Identifier: GPL-3.0-or-later
#include "unattended.h"

#include "announcement.h"
#include "engine/documents/experimentreport.h"
#include "engine/experiment/notices.h"
#include "engine/run/interrupts.h"
#include "engine/system/snapshot.h"
#include "engine/system/startguard.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "progressprinter.h"

#include <QDeadlineTimer>

#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isCalledOff = false;

/// mitibench-boot does it when it reads a line.
void tellOtherUsers()
{
    print(u"\n"_s);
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
            tellOtherUsers();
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
        tellOtherUsers();
        pause(time);
    }

    Workflow m_workflow;
    Experiments m_experiments{m_workflow.store()};
};

}

StepStatus takeExperimentStep(const std::optional<Notice> &reasonToStop)
{
    handleInterrupts([](int) { isCalledOff = true; });
    return ExperimentStep().take(reasonToStop);
}

}
