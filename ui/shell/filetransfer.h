// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDBusConnection>

class QMimeData;

namespace mitibench {

/// The local files of a drop or a paste. A sandbox cannot open those by their own paths, so where the sender offers
/// them through the portal too, they are fetched from there.
QStringList transferredFiles(const QMimeData &content, const QDBusConnection &bus);

}
