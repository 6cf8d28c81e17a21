// SPDX-License-Identifier: GPL-3.0-or-later
#include "resolution.h"

#include "comparison.h"
#include "constants.h"

namespace mitibench {
namespace {

enum class Twin { OfSameBoot, OfOtherBoot };

QList<Line> areasAgainst(Twin kind, const Run &run)
{
    Run twin = run;
    twin.system.bootId = kind == Twin::OfOtherBoot ? u"another boot"_s : run.system.bootId;
    const Result<Comparison> comparison = compare(unpooled({run, twin}));
    return comparison ? comparison->findings.first().areas : QList<Line>();
}

}

std::optional<Resolution> resolutionOf(const Run &run)
{
    const Line within = areasAgainst(Twin::OfSameBoot, run).value(0);
    const Line across = areasAgainst(Twin::OfOtherBoot, run).value(0);
    return within.change.interval && across.change.interval
        ? std::optional(Resolution{across, within.detectableLoss, across.detectableLoss})
        : std::nullopt;
}

bool isAsSharpAsItGets(const Run &run)
{
    Run longer = run;
    for (TestResult &result : longer.results) {
        result.samples << QList(result.samples);
        result.conditions << QList(result.conditions);
    }
    const QList<Line> areas = areasAgainst(Twin::OfOtherBoot, run);
    return !areas.isEmpty()
        && std::ranges::equal(areas, areasAgainst(Twin::OfOtherBoot, longer), [](const Line &now, const Line &then) {
               return now.change.interval
                   && then.change.halfWidth() > (1 - worthwhileNarrowing) * now.change.halfWidth();
           });
}

}
