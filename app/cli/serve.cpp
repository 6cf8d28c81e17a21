// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/remote/server.h"

namespace mitibench::cli {

ExitStatus serveCommand(Arguments &arguments)
{
    arguments.parse(0, 0);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const Status served = serve();
    return served ? ExitStatus::Done : fail(served.error());
}

}
