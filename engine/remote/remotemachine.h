// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "awaitedruns.h"
#include "engine/workflow/machine.h"

namespace mitibench {

struct Reply;
struct Request;
struct SentRun;

/// A machine that ssh reaches. Each call is one login. It measures into its own store, and the runs are copied here.
class RemoteMachine : public Machine
{
public:
    /// `patience` is for logging in, and for each answer that takes the other end no time.
    RemoteMachine(const RunStore &store, const QString &destination, Seconds patience = Seconds(30));

    /// Makes every call under way, and every later one, give up.
    void hangUp() override { m_isHungUp = true; }

    [[nodiscard]] bool isRemote() const override { return true; }
    /// Also fetches the runs that a lost connection left there.
    Result<MachineView> view() const override;
    RunOutcome measure(const Job &job, const QList<Notice> &startWarnings, const RunStore &store,
                       const std::atomic<bool> &cancelled, const Runner::Listener &listener) override;

    /// These two also fetch its runs.
    ExperimentState experiment(Look look) const override;
    ExperimentState awaitExperiment(const Standing &known, const std::atomic<bool> &calledOff) const override;
    /// Nobody can be asked for a password there.
    Status startExperiment(const Experiment &experiment, Prompt prompt) const override;
    Status cancelExperiment(Prompt prompt, AfterCancel after) const override;

private:
    /// Notes the runs that a server announces, which must be new.
    Status expect(const QStringList &ids, const Job &job, const RunStore &store) const;
    /// A reply with an error is an error.
    Result<Reply> ask(const Request &request, const std::atomic<bool> &cancelled, Seconds work = {}) const;
    ExperimentState stateIn(const Result<Reply> &reply) const;
    Status fetch(const QStringList &ids, const RunStore &store, const std::atomic<bool> &cancelled) const;
    Result<QList<Run>> keep(const QList<SentRun> &runs, const QStringList &expectedIds, const RunStore &store) const;
    RunOutcome afterLostLink(const QStringList &ids, const RunStore &store, const std::atomic<bool> &cancelled) const;

    RunStore m_store;
    QString m_destination;
    Seconds m_patience;
    AwaitedRuns m_awaited;
    std::atomic<bool> m_isHungUp = false;
};

}
