// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/formats/screen.h"
#include "engine/model/notice.h"

#include <QJsonDocument>

namespace mitibench::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Slowdown = 3, Undecided = 4, Interrupted = 130 };

void print(const QString &text);
void print(const QJsonDocument &json);
/// One line on standard error.
void tell(const QString &line);
void warn(const QList<Notice> &warnings);
[[nodiscard]] ExitStatus fail(const Notice &error);
[[nodiscard]] ExitStatus failUsage(const QString &message);

/// Absent unless standard output is a terminal.
std::optional<Screen> outputScreen();
/// Whether standard error is one.
bool hasTerminal();
/// A line on standard error that is overwritten in place. Only for terminals.
void showStatus(const QString &line);

}
