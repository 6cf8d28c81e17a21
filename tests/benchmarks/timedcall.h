// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/childprocess.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace mitibench::testing {

/// Prints what one call of the command line costs, with its data below that folder.
inline void printTimedCall(const QString &title, const Folder &home, const QString &line)
{
    QProcess process;
    process.setEnvironment({"XDG_DATA_HOME=" + home.path(), "XDG_CACHE_HOME=" + home.path("cache"), "LANG=C.UTF-8"});
    process.setWorkingDirectory(home.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    // The shell's own counter includes the child that it has waited for.
    process.start(
        "sh",
        QStringList{
            "-c",
            R"(/usr/bin/time -f '%e s, %U + %S s of CPU, %M KiB' "$@" 2>&1 >/dev/null | tail -1 >&2; grep wchar /proc/$$/io >&2)",
            "sh", companionPath("mitibench-cli")}
            + QProcess::splitCommand(line));
    process.waitForFinished(-1);
    std::printf("%-40s %s\n", qPrintable(title), process.readAllStandardError().simplified().constData());
    std::fflush(stdout);
}

}
