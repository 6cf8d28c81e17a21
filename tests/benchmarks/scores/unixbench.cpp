// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics.h"
#include "peer.h"
#include "scores.h"

namespace mitibench::testing {
namespace {

constexpr int pairsInRound = 4;

/// UnixBench's Whetstone always takes 10 s.
int pairsOf(const QString &test)
{
    return test == "whetstone-double" ? 1 : pairsInRound;
}

std::map<RowKey, std::vector<PeerSample>> preparePeers(const QString &folder, const QStringList &tests)
{
    std::map<RowKey, std::vector<PeerSample>> peers;
    for (const int copies : {1, 2}) {
        for (const QString &test : tests) {
            for (int pair = 0; pair < pairsOf(test); ++pair) {
                peers[{test, copies}].emplace_back(folder, RowKey{test, copies});
            }
        }
    }
    for (auto &[row, samples] : peers) {
        std::ranges::for_each(samples, &PeerSample::hold);
    }
    return peers;
}

double logScatter(const QList<Run> &runs, const QString &test)
{
    QList<double> values;
    for (const Run &run : runs) {
        values << std::log(run.find({test, 1})->value.value());
    }
    return std::sqrt(statistics::sampleVariance(values).value);
}

}

void compareWithUnixBench(const QString &folder, int rounds, const QStringList &tests)
{
    Sampler sampler(folder + "/tmp");
    if (sampler.method().locale == "C") {
        qFatal("Install the locale en_US.utf8 first");
    }
    QMap<RowKey, Pairs> pairs;
    for (int round = 1; round <= rounds; ++round) {
        auto peers = preparePeers(folder, tests);
        QMap<RowKey, QList<double>> ratios;
        // A row's pairs lie far apart, so that a spell of the machine meets only one of them.
        for (int pair = 0; pair < pairsInRound; ++pair) {
            for (auto &[row, samples] : peers) {
                if (pair < std::ssize(samples)) {
                    ratios[row] << pairs[row].measureAround([&, key = row] { return sampler.standardRate(key, 2); },
                                                            [&peer = samples[pair]] { return peer.rate(); });
                }
            }
        }
        for (const int copies : {1, 2}) {
            QList<double> means;
            for (const QString &test : tests) {
                means << geometricMean(ratios[{test, copies}]);
            }
            pairs[{indexId, copies}].add(geometricMean(means));
        }
        for (const QString &test : round > 1 ? tests + QStringList{indexId} : QStringList()) {
            printRow({u"%1 rounds"_s.arg(round), test, pairs[{test, 1}].text(), pairs[{test, 2}].text()});
        }
    }
}

void compareScatter(const QString &folder)
{
    const QStringList tests{"dhry2reg", "pipe", "syscall"};
    const QStringList arguments = QStringList{"-c", "1"} + tests;
    QList<Run> ours;
    QList<Run> theirs;
    while (ours.size() < 5) {
        ours << runFromCommandLine(arguments);
        theirs << runsIn(outputOf(QStringList{folder + "/Run"} + arguments, peerEnvironment(folder), folder)).at(0);
        for (const QString &test : tests) {
            printRow({test, QString::number(*ours.last().find({test, 1})->value),
                      QString::number(*theirs.last().find({test, 1})->value)});
        }
    }
    // The 95% point of F with 4 and 4 degrees of freedom.
    constexpr double significantVarianceRatio = 6.39;
    for (const QString &test : tests) {
        const double own = logScatter(ours, test);
        const double peer = logScatter(theirs, test);
        printRow({test, percentText(own), percentText(peer),
                  own * own > significantVarianceRatio * peer * peer ? "worse" : "not significantly worse"});
    }
}

}
