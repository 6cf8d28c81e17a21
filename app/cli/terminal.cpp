// SPDX-License-Identifier: GPL-3.0-or-later
#include "terminal.h"

#include "engine/documents/document.h"
#include "engine/formats/machineoutput.h"
#include "engine/formats/plaintext.h"
#include "engine/wording/text.h"

#include <cstdio>

#include <sys/ioctl.h>
#include <unistd.h>

namespace mitibench::cli {
namespace {

bool isStatusShown = false;

void put(std::FILE *stream, const QByteArray &bytes)
{
    if (std::exchange(isStatusShown, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

Screen screenOf(int descriptor)
{
    Screen screen{.hasColour = qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb"};
    if (winsize window{}; ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        screen.columns = window.ws_col;
        screen.lines = window.ws_row;
    }
    return screen;
}

}

void print(const QString &text)
{
    put(stdout, text.toUtf8());
}

void print(const QJsonDocument &json)
{
    put(stdout, jsonText(json).toUtf8());
}

void tell(const QString &line)
{
    put(stderr, withoutControls(line).toUtf8() + '\n');
}

void warn(const QList<Notice> &warnings)
{
    for (const Notice &warning : warnings) {
        tell(warningText(warning));
    }
}

ExitStatus fail(const Notice &error)
{
    tell("mitibench-cli: "_L1 + describe(error));
    return ExitStatus::Failed;
}

ExitStatus failUsage(const QString &message)
{
    tell("mitibench-cli: "_L1 + message);
    return ExitStatus::WrongUsage;
}

std::optional<Screen> outputScreen()
{
    return isatty(STDOUT_FILENO) == 1 ? std::optional(screenOf(STDOUT_FILENO)) : std::nullopt;
}

bool hasTerminal()
{
    return isatty(STDERR_FILENO) == 1 && qgetenv("TERM") != "dumb";
}

void showStatus(const QString &line)
{
    const qsizetype columns = screenOf(STDERR_FILENO).columns;
    // A line that wraps cannot be overwritten.
    QString fitting = withoutControls(line);
    while (displayWidth(fitting) >= columns) {
        fitting.chop(1);
    }
    put(stderr, fitting.toUtf8());
    isStatusShown = true;
}

}
