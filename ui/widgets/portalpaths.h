// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace mitibench {

/// Whether it is a sandbox's stand-in for a file or folder that the user chose through the portal.
bool isPortalPath(const QString &path);
/// As the user knows it. Where the portal does not tell, that is without the folders above the chosen one.
QString displayPath(const QString &path);

}
