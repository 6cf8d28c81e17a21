// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"

namespace mitibench::cli {

ExitStatus systemCommand(Arguments &arguments);
ExitStatus explainCommand(Arguments &arguments);
ExitStatus runCommand(Arguments &arguments);
ExitStatus testsCommand(Arguments &arguments);
ExitStatus workloadCommand(Arguments &arguments);
ExitStatus watchCommand(Arguments &arguments);
ExitStatus toggleCommand(Arguments &arguments);
ExitStatus experimentCommand(Arguments &arguments);
ExitStatus baselineCommand(Arguments &arguments);
ExitStatus importCommand(Arguments &arguments);
ExitStatus listCommand(Arguments &arguments);
ExitStatus showCommand(Arguments &arguments);
ExitStatus compareCommand(Arguments &arguments);
ExitStatus editCommand(Arguments &arguments);
ExitStatus exportCommand(Arguments &arguments);
ExitStatus deleteCommand(Arguments &arguments);
ExitStatus restoreCommand(Arguments &arguments);
ExitStatus serveCommand(Arguments &arguments);

}
