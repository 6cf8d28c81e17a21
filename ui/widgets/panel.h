// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/document.h"

#include <QLabel>
#include <QPushButton>

namespace mitibench {

/// A widget whose texts follow the language. A subclass calls retranslate() at the end of its constructor too.
class Panel : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    virtual void retranslate() = 0;
    void changeEvent(QEvent *event) override;
};

/// Plain text that wraps and can be selected. `scale` is relative to the normal font; above 1 it is bold too.
QLabel *makeLabel(const QString &objectName = {}, Tone tone = Tone::Plain, qreal scale = 1);
/// Hides the label when the text is empty.
void setOrHide(QLabel *label, const QString &text);
QPushButton *makeButton(const QString &objectName, QObject *receiver, const std::function<void()> &onClick);
/// Marks the button that leads on.
void emphasize(QPushButton *button);

}
