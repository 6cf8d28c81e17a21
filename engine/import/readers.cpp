// SPDX-License-Identifier: GPL-3.0-or-later
#include "readers.h"

namespace mitibench {
namespace {

constexpr std::array logReaders{
    readUnixBench, readIntelLinpack,    readHpl,          readLmbenchLines, readLmbenchSummary,
    readSysbench,  readPhoronixConsole, readPhoronixText, readStressNg,     readHackbench,
    readPerfBench, readMmtests,         readTestRobot,    readLoadLogs};
constexpr std::array documentReaders{readPhoronixXml, readHyperfine, readGoogleBenchmark, readLoadJson};

QList<FoundRun> foundBy(const auto &readers, const auto &text)
{
    QList<FoundRun> found;
    for (const auto &read : readers) {
        found << (found.size() > mostRuns ? QList<FoundRun>() : read(text));
    }
    return found;
}

}

QList<FoundRun> readAllLogs(const CleanText &text)
{
    return foundBy(logReaders, text);
}

QList<FoundRun> readAllDocuments(const QString &text)
{
    return foundBy(documentReaders, text);
}

}
