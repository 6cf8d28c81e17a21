// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/scanner.h"

/// The readers of other benchmarks. They are registered in readers.cpp.
namespace mitibench {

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

}
