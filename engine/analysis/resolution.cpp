// SPDX-License-Identifier: GPL-3.0-or-later
#include "resolution.h"

#include "comparison.h"

namespace mitibench {

std::optional<Resolution> resolutionOf(const Run &run)
{
    Resolution resolution;
    Run twin = run;
    for (double *loss : {&resolution.withinBoot, &resolution.acrossBoots}) {
        const Result<Comparison> comparison = compare(unpooled({run, twin}));
        resolution.area = comparison ? comparison->findings.first().areas.value(0) : Line();
        if (!resolution.area.change.interval) {
            return std::nullopt;
        }
        *loss = resolution.area.detectableLoss;
        twin.system.bootId = u"another boot"_s;
    }
    return resolution;
}

}
