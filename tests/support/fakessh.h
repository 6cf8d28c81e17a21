// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/childprocess.h"
#include "fixtures.h"

#include <QFileInfo>

namespace mitibench::testing {

/// A command for MITIBENCH_SSH that runs the real server on this machine, with the home "far". It notes its arguments
/// in the file "arguments".
inline QString sshToOwnServer(const Folder &folder)
{
    folder.write("far/.keep", {});
    return folder.writeProgram(
        "ssh",
        "cd '" + folder.path("far").toUtf8() + "'\nprintf '%s\\n' \"$@\" >../arguments\n"
            + "for last; do :; done\nexec env -i HOME=\"$PWD\" DBUS_SYSTEM_BUS_ADDRESS=unix:path=/nonexistent PATH='"
            + QFileInfo(companionPath("mitibench-cli")).path().toUtf8() + ":/usr/bin:/bin' sh -c \"$last\"");
}

}
