// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenu>

namespace mitibench {

/// Light or dark, for desktops that do not tell Qt. It remembers the choice.
class AppearanceMenu : public QMenu
{
    Q_OBJECT

public:
    explicit AppearanceMenu(QWidget *parent);

    void retranslate();
};

}
