// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "childprocess.h"
#include "commandservers.h"
#include "engine/system/cores.h"
#include "engine/system/energy.h"
#include "engine/system/sleepinhibitor.h"
#include "readings.h"

namespace mitibench {

/// Takes each sample in fresh processes of the measuring programs.
class ProcessExecutor : public Executor
{
public:
    /// By default the programs are those that came with the application.
    explicit ProcessExecutor(const QString &programFolder = {});

    [[nodiscard]] int controlBits(Switch mitigation) const override { return protocol::readControl(mitigation); }
    Result<Setting> prepare(const RunPlan &plan) override;
    bool holdOffSleep() override;
    void allowSleep() override { m_inhibitor.reset(); }
    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override;
    QList<Notice> cleanUp() override;
    [[nodiscard]] Seconds now() const override;

private:
    Result<Measurement> measureWithConditions(const Step &step, const KeepGoing &keepGoing);
    Result<Measurement> measureWithServers(const Step &step, CommandServers &servers, const KeepGoing &keepGoing);
    Result<Measurement> readFigures(const Step &step, const KeepGoing &keepGoing);
    /// Where the step reads its command's output, it is appended to that file.
    Result<Measurement> takeSample(const Step &step, const KeepGoing &keepGoing, const QString &outputFile = {});
    Result<Readings> runProcess(const Step &step, const KeepGoing &keepGoing, const QString &outputFile = {}) const;
    /// Whether the start of the shell makes much of a command that runs at that rate.
    bool isMostlyShell(Step step, double rate);
    [[nodiscard]] QString pathOf(Program program) const { return m_programs[static_cast<qsizetype>(program)]; }
    Result<Measurement> takeTrial(const Step &step, const KeepGoing &keepGoing) const;
    [[nodiscard]] ChildCommand linpackCommand(const QStringList &arguments, int blasThreads) const;

    QStringList m_programs; ///< In the order of Program.
    QMap<int, double> m_emptyCommandRates; ///< By copy count.
    QString m_scratchFolder;
    QSet<int> m_allowedCpus;
    CpuChoice m_cpus;
    EnergyMeter m_energy;
    std::vector<std::pair<QString, std::unique_ptr<CommandServers>>> m_servers; ///< By command, in the order of set-up.
    std::unique_ptr<SleepInhibitor> m_inhibitor;
};

}
