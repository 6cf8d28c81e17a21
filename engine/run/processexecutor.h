// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "childprocess.h"

namespace mitibench {

/// Takes each sample in a fresh mitibench-workload or mitibench-linpack process.
class ProcessExecutor : public Executor
{
public:
    /// By default the programs are those that came with the application.
    explicit ProcessExecutor(const QString &programFolder = {});

    [[nodiscard]] int controlBits(Switch mitigation) const override { return protocol::readControl(mitigation); }
    Result<Setting> prepare(const RunPlan &plan) override;
    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override;
    [[nodiscard]] Seconds now() const override;

private:
    Result<Measurement> takeSample(const Step &step, const KeepGoing &keepGoing) const;
    Result<Measurement> takeTrial(const Step &step, const KeepGoing &keepGoing) const;
    [[nodiscard]] ChildCommand linpackCommand(const QStringList &arguments, int blasThreads) const;

    QString m_workloadProgram;
    QString m_linpackProgram;
    QString m_scratchFolder;
};

}
