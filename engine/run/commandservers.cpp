// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandservers.h"

#include "engine/model/secrets.h"
#include "notices.h"

namespace mitibench {

CommandServers::CommandServers(UserCommand command)
    : m_command(std::move(command))
{
}

CommandServers::~CommandServers()
{
    cleanUp();
}

Status CommandServers::setUp(ChildCommand keeper, const KeepGoing &keepGoing)
{
    if (m_keeper || (m_command.setup.isEmpty() && m_command.cleanup.isEmpty())) {
        return {};
    }
    keeper.arguments << QString::fromLatin1(protocol::keepOption) << m_command.folder
                     << QString::number(m_command.timeLimit.count()) << keeper.shellArgumentFor(m_command.setup)
                     << keeper.shellArgumentFor(m_command.cleanup);
    auto process = std::make_unique<ProcessGroup>(keeper.program, keeper.arguments, keeper.environment);
    if (process->startError() != 0) {
        return notices::programMissing(keeper.program, qt_error_string(process->startError()));
    }
    m_keeper = std::move(process);
    for (bool hasEnded = false; !m_keeper->output().contains('\n');) {
        if (hasEnded || !keepGoing()) {
            return notices::noResult(keeper.program.section(u'/', -1), m_keeper->abnormalEnd());
        }
        hasEnded = m_keeper->waitForEnd(std::chrono::milliseconds(20));
    }
    const auto lines = protocolLinesOf(m_keeper->output());
    return lines ? Status() : withoutSecretsOf(m_command, lines.error());
}

std::optional<Notice> CommandServers::cleanUp()
{
    const std::unique_ptr<ProcessGroup> keeper = std::move(m_keeper);
    if (!keeper) {
        return std::nullopt;
    }
    keeper->askToEnd();
    keeper->waitForEnd(std::chrono::duration_cast<std::chrono::milliseconds>(m_command.timeLimit + Seconds(10)));
    // The first line is of the set-up.
    const auto lines = protocolLinesOf(keeper->output().sliced(keeper->output().indexOf('\n') + 1));
    return lines ? std::nullopt
                 : std::optional(withoutSecretsOf(
                     m_command, notices::cleanupFailed({{{m_command.id()}}}, lines.error().texts().constLast())));
}

Result<ProcessUsage> CommandServers::usage() const
{
    if (!m_keeper && m_command.uses.isEmpty()) {
        return ProcessUsage();
    }
    const ProcessTable table;
    QSet<int> pids = m_keeper ? table.membersOf(QString::number(m_keeper->leader())) : QSet<int>();
    for (const QString &service : m_command.uses) {
        const QSet<int> members = table.membersOf(service);
        if (members.isEmpty()) {
            return notices::noSuchService(service);
        }
        pids += members;
    }
    return table.usageOf(pids);
}

}
