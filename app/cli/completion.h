// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCommandLineOption>

namespace mitibench::cli {

/// What could follow the word `previous` of that command. The shells' completions all ask this.
QStringList wordsAfter(const QString &previous, const QString &synopsis, const QList<QCommandLineOption> &options);
/// One on each line. Options are offered once their dash is typed.
void printCompletions(const QStringList &words, const QString &typed);

}
