// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/language.h"

#include <QMenu>

namespace mitibench {

/// Switches the language at once, and remembers the choice.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

    void retranslate();

private:
    QAction *m_desktop = nullptr;
};

/// The remembered choice, else the desktop's.
Language preferredLanguage();

}
