// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/document.h"

namespace mitibench {

/// Without the warnings, which go to standard error. Columns are padded by display width.
QString toPlainText(const Document &document);
using Colouring = std::function<QString(const QString &, Tone)>;
QString toPlainText(const Table &table, const Colouring &colour = {});
QList<qsizetype> columnWidths(const Table &table);
/// CJK characters take two columns of a terminal.
qsizetype displayWidth(const QString &text);

}
