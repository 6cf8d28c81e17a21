// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDateTime>

#include <optional>

namespace mitibench {

/// Reads what `date` and strftime print in English, European and East Asian locales. Logs give no usable time zone,
/// so the result is local time. Without a time of day it is midnight.
std::optional<QDateTime> parseLogDate(const QString &text);

}
