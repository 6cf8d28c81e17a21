// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

namespace mitibench {

/// Tells UTF-8, UTF-16, UTF-32, Shift_JIS, EUC-JP, ISO-2022-JP and Windows-1252 apart. The result is valid Unicode.
QString decodeText(const QByteArray &bytes);

}
