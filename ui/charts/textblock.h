// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFont>
#include <QStringList>

namespace mitibench {

/// Plain text, broken into lines that fit a width. Nothing is ever cut off.
struct TextBlock {
    TextBlock(const QString &text, const QFont &typeface, qreal widest = 1e6);

    [[nodiscard]] qreal height() const { return lineHeight * static_cast<qreal>(lines.size()); }

    QStringList lines;
    QFont font;
    qreal lineHeight;
    qreal width = 0;
};

}
