// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QScrollArea>

class QLabel;

namespace mitibench {

/// Labels one above the other. It is as tall as they need, up to a share of the window, and scrolls beyond that.
class TextStack : public QScrollArea
{
public:
    TextStack(std::initializer_list<QLabel *> labels, qreal mostOfWindow);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void fitHeight();

    QLabel *m_first;
    qreal m_mostOfWindow;
};

}
