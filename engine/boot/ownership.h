// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace mitibench {

/// In a sticky folder such as /tmp nobody can replace root's files, but anybody can take their names after a reboot.
enum class Lasting { ForNow, AcrossBoots };

/// The file or folder on the way to `path`, also through links, by which others than root could change it.
std::optional<QString> openToOthers(const QString &path, Lasting lasting);

}
