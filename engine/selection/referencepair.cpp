// SPDX-License-Identifier: GPL-3.0-or-later
#include "referencepair.h"

#include "notices.h"

#include <algorithm>

namespace mitibench {

ReferencePair pairReferences(const QList<Run> &base, const QList<Run> &other)
{
    ReferencePair pair{.isVirtual = base.first().system.isVirtual() || other.first().system.isVirtual()};
    QList<Term> clocks{{-1}, {1}};
    QList<double> peaks;
    bool lacksPeak = false;
    bool isSliced = false;
    for (Term &term : clocks) {
        for (const Run &run : term.sign < 0 ? base : other) {
            const RunReferences references = digestOf(run)->references;
            if (!references.logClocks.isEmpty()) {
                term.observations << Observation{run.id, run.system.bootId.value_or(QString()),
                                                 median(references.logClocks), references.logClocks, run.started};
                lacksPeak = lacksPeak || (run.complete && references.isSliced && !references.quietPeak);
            }
            isSliced = isSliced || references.isSliced;
            peaks << (references.quietPeak ? QList{*references.quietPeak} : QList<double>());
        }
        if (term.observations.isEmpty()) {
            return pair;
        }
    }
    pair.clock = Contrast({}, clocks);
    if (!peaks.isEmpty() && std::ranges::max(peaks) > std::ranges::min(peaks) * (1 + peakWidth)) {
        pair.fit = ReferencePair::Fit::PeaksDiffer;
    } else {
        pair.fit =
            lacksPeak || (isSliced && peaks.isEmpty()) ? ReferencePair::Fit::NoQuietPeak : ReferencePair::Fit::Alike;
    }
    return pair;
}

std::optional<Notice> caveatOn(const ReferencePair &pair, const QList<Run> &runs)
{
    const auto lacksLoops = [](const Run &run) { return digestOf(run)->lacksLoops; };
    switch (pair.fit) {
    case ReferencePair::Fit::NotRecorded:
        return std::ranges::any_of(runs, lacksLoops) ? std::optional(notices::noReferenceLoops()) : std::nullopt;
    case ReferencePair::Fit::NoQuietPeak:
        return notices::noQuietPeak();
    case ReferencePair::Fit::PeaksDiffer:
        return notices::peaksDiffer();
    case ReferencePair::Fit::Alike:
        break;
    }
    return std::nullopt;
}

}
