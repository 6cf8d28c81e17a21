// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace mitibench::cli {

/// In the journal, and on the desktop if the user is logged in. Returns whether the desktop took it.
bool announce(const QString &title, const QString &body);

}
