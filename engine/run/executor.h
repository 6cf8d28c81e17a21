// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "commandfigures.h"
#include "schedule.h"

#include <functional>

namespace mitibench {

struct Measurement {
    double rate = 0; ///< In the test's unit.
    Conditions conditions;
    std::optional<LinpackTrial> trial;
    bool wasSuspended = false;
    QList<Notice> warnings;
    QList<CommandFigure> figures; ///< They stand for a command in place of `rate`.
};

/// The machine and the method of a run that is about to start.
struct Setting {
    SystemInfo system;
    Method method;
    Capacity capacity;
    QList<Notice> warnings;
    QByteArray kernelConfiguration; ///< The whole file, where it can be read.
};

/// Called several times a second while a sample runs; false cancels the sample.
using KeepGoing = std::function<bool()>;

/// The one place where time is measured and the machine is touched. Tests put a fake here.
class Executor
{
public:
    virtual ~Executor() = default;

    /// As protocol::readControl gives it for the tests' processes.
    [[nodiscard]] virtual int controlBits(Switch mitigation) const = 0;
    virtual Result<Setting> prepare(const RunPlan &plan) = 0;
    /// Until it is allowed again. False if that was refused.
    virtual bool holdOffSleep() { return true; }
    virtual void allowSleep() { }
    /// A cancelled sample returns an error, and leaves no process or file.
    virtual Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) = 0;
    /// After the last sample, however the run ended. Returns what went wrong in the commands' cleanups.
    virtual QList<Notice> cleanUp() { return {}; }
    [[nodiscard]] virtual Seconds now() const = 0;
};

}
