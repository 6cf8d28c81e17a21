// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/guest/guestmessages.h"
#include "engine/remote/server.h"
#include "engine/wording/text.h"

namespace mitibench::cli {

ExitStatus serveCommand(Arguments &arguments)
{
    arguments.define({u"guest"_s}, {}, Text::tr("Answer the host of a throw-away guest instead."));
    arguments.parse(0, 0);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (arguments.has(u"guest"_s)) {
        serveHost();
        return ExitStatus::Done;
    }
    const Status served = serve();
    return served ? ExitStatus::Done : fail(served.error());
}

}
