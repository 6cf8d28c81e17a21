// SPDX-License-Identifier: GPL-3.0-or-later
#include "foldbutton.h"

#include "icons.h"

namespace mitibench {

FoldButton::FoldButton(const QString &objectName, QWidget *content, QWidget *replaced)
{
    setObjectName(objectName);
    setCheckable(true);
    setAutoRaise(true);
    setFocusPolicy(Qt::StrongFocus);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({12, 12});
    setIcon(iconOf(Icon::Closed));
    content->hide();
    connect(this, &QToolButton::toggled, content, [this, content, replaced](bool isOpen) {
        setIcon(iconOf(isOpen ? Icon::Open : Icon::Closed));
        // Both at once, even for a moment, would enlarge a small window.
        content->hide();
        if (replaced != nullptr) {
            replaced->setHidden(isOpen);
        }
        content->setVisible(isOpen);
    });
}

}
