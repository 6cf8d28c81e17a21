// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDBusConnection>
#include <QObject>

namespace mitibench {

/// Asks the desktop portal to keep the machine awake. Without a portal, or if it refuses, nothing happens.
class SleepInhibitor : public QObject
{
public:
    using BusSource = std::function<QDBusConnection()>;

    /// The bus is asked for only when needed.
    explicit SleepInhibitor(BusSource bus = [] { return QDBusConnection::sessionBus(); });

    void inhibit(const QString &reason);
    void release();

private:
    /// The portal's flags.
    enum class Inhibited : uint { Suspend = 4, Idle = 8 };

    void request(Inhibited what, const QString &reason);

    BusSource m_bus;
    bool m_isWanted = false;
    QStringList m_requests;
};

}
