// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace mitibench {

/// Marks a line break of the source that the text does not have, so that line numbers still refer to the source.
inline constexpr QChar hiddenBreak{u'\x1e'};
/// A line break that the source does not have.
inline constexpr QChar addedBreak{u'\x1f'};

bool looksLikeHtml(const QString &text);
/// What a browser would show: a table row to a line, with tabs between its cells.
/// A cell that spans others is followed by empty ones. It takes UTF-8.
/// Absent for a page past the limits, which would take quadratic time.
std::optional<QString> textOfHtml(const QByteArray &html);

}
