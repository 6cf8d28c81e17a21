// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "systemroot.h"

#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QEventLoop>
#include <QHash>

namespace mitibench {

/// Only a desktop suspends an idle machine, at its login screen too, and only a lid or a battery a laptop.
bool maySleepByItself(const SystemRoot &root, bool isInDesktopSession);

/// Keeps the machine awake while it lives: through the desktop portal, or else through logind. It waits some seconds at
/// most for their answers.
class SleepInhibitor : public QObject
{
    Q_OBJECT

public:
    explicit SleepInhibitor(const QString &reason);
    ~SleepInhibitor() override;

    [[nodiscard]] bool isGranted() const { return m_isGranted; }

private Q_SLOTS:
    void takeResponse(const QDBusMessage &response);

private:
    /// The portal's flags.
    enum class Inhibited : uint { Suspend = 4, Idle = 8 };
    enum class Answer { Refused, Silent, Granted };

    Answer askPortal(const QString &reason);
    /// The request's path. Empty if there is no portal.
    QString request(Inhibited what, const QString &reason);
    bool askLogind(const QString &reason);

    QStringList m_requests;
    QHash<QString, Answer> m_answers;
    QEventLoop m_waiting;
    QDBusUnixFileDescriptor m_lock; ///< logind holds sleep off until it is closed, also by a crash.
    bool m_isGranted = false;
};

}
