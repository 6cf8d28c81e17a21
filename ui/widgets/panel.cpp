// SPDX-License-Identifier: GPL-3.0-or-later
#include "panel.h"

#include <QEvent>

namespace mitibench {

void Panel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        retranslate();
    }
    QWidget::changeEvent(event);
}

}
