// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/controls.h"

#include <QMenu>

namespace mitibench {

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(QWidget *window);

    void retranslate();

private:
    void showQuickStart();
    void showAbout();

    QAction *m_quickStart = makeAction(u"quickStart"_s, QKeySequence::HelpContents, this, [this] { showQuickStart(); });
    QAction *m_about = makeAction(u"about"_s, {}, this, [this] { showAbout(); });
    QAction *m_aboutQt;
};

}
