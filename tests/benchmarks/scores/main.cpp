// SPDX-License-Identifier: GPL-3.0-or-later
// The figures of docs/figures.md, which says how to run each part.
#include "scores.h"

#include <QApplication>
#include <QDir>

using namespace mitibench;
using namespace mitibench::testing;

int main(int argc, char **argv)
{
    const QString part = argc > 1 ? argv[1] : "";
    const bool needsDisplay = part == "window" || part == "runs";
    const std::unique_ptr<QCoreApplication> application(needsDisplay ? new QApplication(argc, argv)
                                                                     : new QCoreApplication(argc, argv));
    const QStringList words = QCoreApplication::arguments().mid(2);
    const QString path = QDir().absoluteFilePath(words.value(0));
    const auto testsFrom = [&](qsizetype first) {
        return words.size() > first ? words.mid(first) : expandTests(indexId);
    };
    if (part == "unixbench" && words.value(1).toInt() > 1) {
        compareWithUnixBench(path, words[1].toInt(), testsFrom(2));
    } else if (part == "scatter" && words.size() == 1) {
        compareScatter(path);
    } else if (part == "lengths" && words.value(0).toInt() > 1 && words.value(1).toInt() > 0) {
        compareSampleLengths(words[0].toInt(), Seconds(words[1].toInt()), testsFrom(2));
    } else if (part == "linpack" && words.value(1).toInt() > 3) {
        compareWithDgesv(path, words[1].toInt());
    } else if (part == "dgemm" && words.value(0).toInt() > 1) {
        compareWithDgemm(words[0].toInt());
    } else if (part == "window" && words.value(0).toInt() > 1) {
        compareWindowWithCommandLine(words[0].toInt());
    } else if (part == "runs") {
        timeRunsInWindow();
    } else {
        std::fputs("usage: benchmark-scores unixbench FOLDER ROUNDS [TEST...] | scatter FOLDER | lengths PAIRS SECONDS "
                   "[TEST...]\n"
                   "                        | linpack LIBRARY PAIRS | dgemm PAIRS | window PAIRS | runs\n",
                   stderr);
        return 2;
    }
}
