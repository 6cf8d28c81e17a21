// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace mitibench {

/// A widget whose texts follow the language, and their colours the palette. A subclass calls retranslate() at the end
/// of its constructor too.
class Panel : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    virtual void retranslate() = 0;
    void changeEvent(QEvent *event) override;
};

}
