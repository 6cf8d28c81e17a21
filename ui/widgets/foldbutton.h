// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QToolButton>

namespace mitibench {

/// Shows and hides a widget, which starts hidden. It takes the room of `replaced`.
class FoldButton : public QToolButton
{
public:
    FoldButton(const QString &objectName, QWidget *content, QWidget *replaced = nullptr);
};

}
