// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <atomic>

namespace mitibench {

struct Request;

/// Refuses what ssh could take for an option, or hand to a shell through a ProxyCommand.
Status checkDestination(const QString &destination);

/// One call of the system's ssh, with `mitibench-cli serve` at its other end. It is for one thread, which it blocks.
class SshLink
{
public:
    /// Once `cancelled` is set, the other end's input is closed, and it has `grace` left to answer.
    SshLink(QString destination, const std::atomic<bool> &cancelled, Seconds grace = {});
    /// Ends ssh, and whatever that started here.
    ~SshLink();
    SshLink(const SshLink &) = delete;
    SshLink &operator=(const SshLink &) = delete;

    /// Logs in, checks the other end's greeting, and sends the request.
    Status open(const Request &request, Seconds patience);
    Result<QByteArray> readLine(Seconds patience);

private:
    Result<QByteArray> readLine(QDeadlineTimer deadline, qsizetype longest);
    [[nodiscard]] Notice whyItEnded() const;

    QString m_destination;
    const std::atomic<bool> &m_cancelled;
    Seconds m_grace;
    QProcess m_ssh;
    QByteArray m_unread;
    QByteArray m_complaints;
    QDeadlineTimer m_endOfGrace{QDeadlineTimer::Forever};
    bool m_isGreeted = false;
};

}
