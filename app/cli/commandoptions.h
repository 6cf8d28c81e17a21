// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"

/// The options that describe a user's command.
namespace mitibench::cli {

void defineCommandOptions(Arguments &arguments);
/// Each `--command`, with the options that follow it. They start out as `first`, where that is given.
QList<UserCommand> readCommands(Arguments &arguments, const std::optional<UserCommand> &first = {});
/// What would give that command to `run`.
QStringList argumentsFor(const UserCommand &command);

}
