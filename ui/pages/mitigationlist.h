// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/switches.h"
#include "ui/widgets/card.h"

class QVBoxLayout;

namespace mitibench {

/// The vulnerabilities in plain words. It is built anew when the language changes.
class MitigationList : public Card
{
    Q_OBJECT

public:
    MitigationList(SystemInfo system, SwitchChecks switches);

Q_SIGNALS:
    void toggleRequested(mitibench::Switch mitigation);
    void experimentRequested(const QString &file);

private:
    void addRow(QVBoxLayout &layout, const QString &file);
    [[nodiscard]] QWidget *detailsOf(const QString &file) const;

    SystemInfo m_system;
    SwitchChecks m_switches;
};

}
