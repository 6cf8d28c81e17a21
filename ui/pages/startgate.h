// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/system/startguard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

#include <QTimer>

namespace mitibench {

/// Looks for a busy machine or battery power before a run, and offers to wait for that to pass.
class StartGate : public Panel
{
    Q_OBJECT

public:
    explicit StartGate(SystemRoot root);

    void check();

Q_SIGNALS:
    /// With the objections that the user chose to ignore.
    void opened(const QList<mitibench::Notice> &ignored);
    void abandoned();

protected:
    void retranslate() override;

private:
    void watch(std::chrono::milliseconds time);
    void judge();

    SystemRoot m_root;
    std::optional<StartGuard> m_guard;
    QTimer m_timer;
    QList<Notice> m_objections;
    bool m_isWaiting = false;
    QLabel *m_heading = makeLabel(u"gateHeading"_s, Tone::Plain, 1.2);
    QLabel *m_reasons = makeLabel(u"objections"_s, Tone::Caution);
    QPushButton *m_wait;
    QPushButton *m_ignore;
    QPushButton *m_back;
};

}
