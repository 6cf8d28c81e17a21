// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace mitibench {

/// Gives a control the state that it had last time, and saves every change. Its object name is the setting's key.
/// A combo box must have its items.
void remember(QComboBox *box, const QString &name);
void remember(QCheckBox *box, const QString &name);
void remember(QSpinBox *box, const QString &name);

}
