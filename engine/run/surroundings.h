// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProcessEnvironment>

/// What the measuring programs find around them.
namespace mitibench {

/// Fixed, because the shell scores follow the locale, and even the lengths of PATH and the environment.
QProcessEnvironment workloadEnvironment();
QString localeInEffect();
/// The one program behind the shell tests' utilities, such as BusyBox. Empty where each is a program of its own.
QString providerOfUtilities();
/// Not /tmp unless it has to be: that is often in memory, where File Copy would measure another file system.
QString defaultScratchFolder();

}
