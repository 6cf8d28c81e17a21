// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/sidechoices.h"

#include <QComboBox>

namespace mitibench {

/// Picks one side of a comparison. Closed, it shows its role and the side's name.
class SideBox : public QComboBox
{
public:
    SideBox();

    /// Without a `current` one it asks for a choice.
    void setChoices(const QString &role, QList<SideChoice> choices, const std::optional<SideChoice> &current);
    [[nodiscard]] QStringList chosenIds() const { return m_choices.value(currentIndex()).ids; }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent *event) override;
    /// Scrolling past it must not change the comparison.
    void wheelEvent(QWheelEvent *event) override;

private:
    QList<SideChoice> m_choices;
    QString m_name;
};

}
