// SPDX-License-Identifier: GPL-3.0-or-later
#include "scores.h"

namespace mitibench::testing {

void compareSampleLengths(int rounds, const QStringList &tests)
{
    Sampler sampler;
    const Schedule standard({}, {});
    const Schedule classic({.preset = Preset::Classic}, {});
    QMap<QString, Pairs> pairs;
    for (int round = 0; round < rounds; ++round) {
        for (const QString &test : tests) {
            const RowKey row{test, 1};
            QList<double> shortSamples;
            const auto takeShortSamples = [&] {
                for (int i = 0; i < 6; ++i) {
                    shortSamples << sampler.rate({row, standard.plannedLength(row)});
                }
            };
            takeShortSamples();
            const double longSample = sampler.rate({row, classic.plannedLength(row)});
            takeShortSamples();
            pairs[test].add(geometricMean(shortSamples) / longSample);
        }
    }
    for (const QString &test : tests) {
        printRow({test, pairs[test].text()});
    }
}

}
