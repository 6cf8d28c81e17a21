// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "scanner.h"

/// Each reader returns the runs of its format in order, with warnings. A run may have no results,
/// when only a heading or a damaged line was found.
namespace mitibench {

QList<FoundRun> readUnixBench(const CleanText &text);
QList<FoundRun> readIntelLinpack(const CleanText &text);
QList<FoundRun> readHpl(const CleanText &text);
QList<FoundRun> readLmbenchLines(const CleanText &text);
QList<FoundRun> readLmbenchSummary(const CleanText &text);
QList<FoundRun> readSysbench(const CleanText &text);
QList<FoundRun> readPhoronixConsole(const CleanText &text);
QList<FoundRun> readPhoronixText(const CleanText &text);
QList<FoundRun> readStressNg(const CleanText &text);
QList<FoundRun> readHackbench(const CleanText &text);
QList<FoundRun> readPerfBench(const CleanText &text);
QList<FoundRun> readMmtests(const CleanText &text);
QList<FoundRun> readTestRobot(const CleanText &text);
QList<FoundRun> readLoadLogs(const CleanText &text);

// These take the text as it was decoded, since cleaning would change what is inside their strings.
QList<FoundRun> readPhoronixXml(const QString &text);
QList<FoundRun> readHyperfine(const QString &text);
QList<FoundRun> readGoogleBenchmark(const QString &text);
QList<FoundRun> readLoadJson(const QString &text);

/// Asks every reader of what a console shows.
QList<FoundRun> readAllLogs(const CleanText &text);
/// Asks every reader of JSON and XML.
QList<FoundRun> readAllDocuments(const QString &text);

}
