// SPDX-License-Identifier: GPL-3.0-or-later
#include "scores.h"

namespace mitibench::testing {

void compareSampleLengths(int pairCount, Seconds longLength, const QStringList &tests)
{
    Sampler sampler;
    QMap<QString, Pairs> pairs;
    for (int pair = 0; pair < pairCount; ++pair) {
        for (const QString &test : tests) {
            const RowKey row{test, 1};
            pairs[test].measureAround([&] { return sampler.standardRate(row, 3); },
                                      [&] {
                                          return sampler.rate({row, longLength});
                                      });
        }
    }
    for (const QString &test : tests) {
        printRow({test, pairs[test].text()});
    }
}

}
