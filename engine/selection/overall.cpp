// SPDX-License-Identifier: GPL-3.0-or-later
#include "overall.h"

#include <cmath>

namespace mitibench {
namespace {

/// It only carries the value: how far that can be off follows from the parts.
Term overallTerm(const QList<Series> &parts, qsizetype side)
{
    QList<double> logValues;
    for (const Series &part : parts) {
        logValues << logValueOf(part.contrast.terms[side].observations)
                + (part.baseline ? std::log(indexOf(1, *part.baseline)) : 0);
    }
    return {parts.first().contrast.terms[side].sign, {{.logValue = arithmeticMean(logValues)}}};
}

std::optional<Series> overallOf(QList<Series> parts)
{
    const RowKey panel = parts.first().contrast.key;
    parts.removeIf([](const Series &row) {
        const RowKey &key = row.contrast.key;
        return !key.hasSizes() && (!row.baseline || findIndexTest(key.test) == nullptr);
    });
    // A toggle's few tests are chosen to differ, so their mean would say nothing.
    if (parts.isEmpty() || (parts.first().contrast.base().first().partner && parts.size() != indexTests().size())) {
        return std::nullopt;
    }
    const RowKey key{specOf(panel.group()).overallId, panel.copies};
    Series overall{
        {key, {overallTerm(parts, 0), overallTerm(parts, 1)}}, {key}, key.hasSizes() ? parts.first().unit : Unit()};
    overall.otherCopies = parts.first().otherCopies;
    for (const Series &part : std::as_const(parts)) {
        overall.parts << part.contrast.key;
    }
    return overall;
}

}

QList<Series> withOverallRows(const QList<Series> &rows)
{
    QList<Series> all;
    for (const QList<Series> &panel : panelsOf(rows, [](const Series &row) { return row.contrast.key; })) {
        all << panel;
        if (const auto overall = overallOf(panel)) {
            all << *overall;
        }
    }
    all.squeeze();
    return all;
}

}
