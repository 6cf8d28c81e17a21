// SPDX-License-Identifier: GPL-3.0-or-later
#include "childprocess.h"
#include "engine/model/secrets.h"
#include "engine/selection/state.h"
#include "notices.h"
#include "processgroup.h"
#include "way.h"

namespace mitibench {
namespace {

/// The commands are run by a program of their own, which ends on the chosen side even if this one is killed.
class CommandWay : public Way
{
public:
    CommandWay(const RunPlan &plan, Executor &executor)
        : Way(executor)
        , m_plan(plan)
        , m_commands(plan.switchCommands.value())
    {
    }

    Status enter(qsizetype side, const KeepGoing & /*keepGoing*/) override
    {
        if (m_side == side) {
            return {};
        }
        if (const Status started = start(); !started) {
            return started;
        }
        m_side = side;
        m_switcher->tell(side == 1 ? "1" : "0");
        // Half a switch is no state, so a cancel waits for it.
        const Status switched = awaitAnswer(side == 1);
        // It also finds the CPUs that the switch has left.
        m_setting = switched ? Way::prove(m_plan) : switched.error();
        if (!m_setting) {
            return m_setting.error();
        }
        const State now({.system = m_setting->system});
        const QStringList changed = m_firstStates.try_emplace(side, now).first->second.conflictsWith(now);
        return changed.isEmpty() ? Status() : notices::switchedUnalike(optionOf(side == 1), {changed});
    }

    Result<Setting> prove(const RunPlan & /*plan*/) override { return m_setting; }

    Result<QList<Notice>> leave() override
    {
        const Result<QList<Notice>> warnings = Way::leave();
        if (!m_switcher) {
            return warnings;
        }
        m_switcher->closeInput();
        const Status ended = awaitAnswer(m_commands.endsOn);
        m_switcher->waitForEnd(std::chrono::seconds(5));
        m_switcher.reset();
        return ended ? warnings : ended.error();
    }

private:
    static QString optionOf(bool isOn) { return isOn ? u"--on"_s : u"--off"_s; }

    Status start()
    {
        if (m_switcher) {
            return {};
        }
        ChildCommand command{companionPath(u"mitibench-workload"_s), {}, QProcessEnvironment::systemEnvironment()};
        command.arguments << QString::fromLatin1(protocol::switchOption) << m_commands.folder
                          << QString::number(UserCommand().timeLimit.count())
                          << command.shellArgumentFor(m_commands.off) << command.shellArgumentFor(m_commands.on)
                          << (m_commands.endsOn ? u"1"_s : u"0"_s);
        auto process = std::make_unique<ProcessGroup>(command.program, command.arguments, command.environment);
        if (process->startError() != 0) {
            return notices::programMissing(command.program, qt_error_string(process->startError()));
        }
        m_switcher = std::move(process);
        return {};
    }

    Status awaitAnswer(bool isOn)
    {
        for (bool hasEnded = false; m_switcher->output().indexOf('\n', m_read) < 0;) {
            if (hasEnded) {
                return notices::switchFailed(optionOf(isOn), m_switcher->abnormalEnd());
            }
            hasEnded = m_switcher->waitForEnd(std::chrono::milliseconds(2));
        }
        const QByteArray output = m_switcher->output();
        const qsizetype start = std::exchange(m_read, output.indexOf('\n', m_read) + 1);
        const auto lines = protocolLinesOf(output.sliced(start, m_read - start));
        if (lines) {
            return {};
        }
        const QStringList cause = lines.error().texts();
        const QString detail =
            lines.error().is(notices::hookFailed) ? u"exit %1 %2"_s.arg(cause[1], cause[2]) : cause.value(0);
        return withoutSecretsOf({.text = isOn ? m_commands.on : m_commands.off},
                                notices::switchFailed(optionOf(isOn), detail.trimmed()));
    }

    RunPlan m_plan;
    SwitchCommands m_commands;
    std::unique_ptr<ProcessGroup> m_switcher;
    qsizetype m_read = 0; ///< Of its output.
    std::optional<qsizetype> m_side;
    Result<Setting> m_setting;
    std::map<qsizetype, State> m_firstStates; ///< By side.
};

}

std::unique_ptr<Way> makeCommandWay(const RunPlan &plan, Executor &executor)
{
    return std::make_unique<CommandWay>(plan, executor);
}

}
