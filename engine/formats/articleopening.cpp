// SPDX-License-Identifier: GPL-3.0-or-later
#include "articleopening.h"

#include "engine/documents/answer.h"
#include "engine/documents/ownwork.h"
#include "engine/wording/explanation.h"
#include "engine/wording/text.h"

namespace mitibench {
namespace {

QString whatWasMeasured(const Comparison &comparison)
{
    if (const auto setting = comparison.toggled()) {
        return setting->mitigation == Switch::Commands
            ? Text::tr("I switched a setting off and on, and measured the speed in both states.")
            : Text::tr("I switched %1 off and on, and measured the speed in both states.")
                  .arg(nameOf(setting->mitigation));
    }
    if (comparison.bill) {
        return Text::tr("I measured what each CPU mitigation costs.");
    }
    if (comparison.twoByTwo) {
        return Text::tr("I measured two changes, each alone and both together.");
    }
    if (comparison.findings.size() == 1 && comparison.findings.first().tradeoff) {
        return Text::tr("I measured the same kernel with its CPU mitigations off and on.");
    }
    for (const FactRow &row : comparison.facts) {
        if (row.differs && row.fact.kind == FactKind::Kernel && row.sides.size() == 2) {
            return Text::tr("I measured how the speed changed from Linux %1 to %2.")
                .arg(valueOf(row.sides.first()), valueOf(row.sides.last()));
        }
    }
    QStringList names;
    for (const Configuration &side : comparison.configurations.sliced(1)) {
        names << Text::tr("“%1”").arg(side.name);
    }
    return Text::tr("I compared the speed of %1 with that of “%2”.")
        .arg(joinList(names), comparison.configurations.first().name);
}

}

QString articleOpening(const Comparison &comparison)
{
    const Answer answer = answerOf(comparison);
    const Finding &finding = leadingFinding(comparison);
    // A 2 x 2's title has said the rest, and so has a bound.
    const bool isTold = comparison.twoByTwo
        || (finding.kind == Finding::Kind::Bounded && !finding.tradeoff && comparison.fleets.isEmpty());
    QStringList sentences{whatWasMeasured(comparison), withFullStop(answer.title),
                          isTold ? QString() : answer.gist.others};
    sentences << forecastSentences(comparison, finding.side) << answer.gist.cause;
    if (finding.isProvisional() && finding.isJudged()) {
        sentences << Text::tr("One side was booted only once, so take this as a first result.");
    }
    return joinSentences(sentences);
}

}
