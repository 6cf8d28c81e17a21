// SPDX-License-Identifier: GPL-3.0-or-later
#include "panel.h"

#include "ui/models/tablemodel.h"

#include <QEvent>

namespace mitibench {

void Panel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
    }
    QWidget::changeEvent(event);
}

QLabel *makeLabel(const QString &objectName, Tone tone, qreal scale)
{
    auto *label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Or one long word, such as a path, would set the window's smallest width.
    label->setMinimumWidth(1);
    if (tone != Tone::Plain) {
        QPalette palette;
        palette.setColor(QPalette::WindowText, textColourOf(tone));
        label->setPalette(palette);
    }
    if (scale > 1) {
        QFont font = label->font();
        font.setPointSizeF(font.pointSizeF() * scale);
        font.setBold(true);
        label->setFont(font);
    }
    return label;
}

void setOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton *makeButton(const QString &objectName, QObject *receiver, const std::function<void()> &onClick)
{
    auto *button = new QPushButton;
    button->setObjectName(objectName);
    QObject::connect(button, &QPushButton::clicked, receiver, onClick);
    return button;
}

void emphasize(QPushButton *button)
{
    QFont font = button->font();
    font.setBold(true);
    button->setFont(font);
    button->setDefault(true);
    button->setMinimumSize(150, 36);
}

}
