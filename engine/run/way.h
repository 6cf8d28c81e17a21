// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "executor.h"

#include <memory>

namespace mitibench {

/// Each round reverses the one before, so that a steady drift falls on all sides alike. Even rounds end on the last.
constexpr qsizetype sideInRound(qsizetype round, qsizetype place, qsizetype sides)
{
    return round % 2 == 0 ? place : sides - 1 - place;
}

/// One way to put a machine into the state of a side, prove that it is in it, measure, and put it back. This one leaves
/// the machine as it is. A way that takes a boot has one side for each run.
class Way
{
public:
    explicit Way(Executor &executor)
        : m_executor(executor)
    {
    }
    virtual ~Way() = default;

    /// Before each step, so it returns at once where the machine is on that side. An error ends the run.
    virtual Status enter(qsizetype /*side*/, const KeepGoing & /*keepGoing*/) { return {}; }
    /// Describes the machine on the side that was entered, and refuses if that is not in effect.
    virtual Result<Setting> prove(const RunPlan &plan) { return m_executor.prepare(plan); }
    virtual Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing)
    {
        return m_executor.measure(step, keepGoing);
    }
    /// However the run ended. Returns its warnings, and an error if the machine is not as it should be left.
    virtual Result<QList<Notice>> leave() { return m_executor.cleanUp(); }

protected:
    Executor &m_executor;
};

/// For a plan whose sides need no boot.
std::unique_ptr<Way> wayOf(const RunPlan &plan, Executor &executor);
/// A mitigation that the tests' processes switch for themselves.
std::unique_ptr<Way> makeProcessWay(Switch mitigation, Executor &executor);
/// Whatever two commands of the user's switch.
std::unique_ptr<Way> makeCommandWay(const RunPlan &plan, Executor &executor);

}
