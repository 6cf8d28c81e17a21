// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "comparisonoutput.h"
#include "engine/library/references.h"
#include "engine/report/text.h"

namespace mitibench::cli {
namespace {

Result<Comparison> compareReferences(References &references, const QStringList &names, Design design)
{
    QList<Configuration> configurations;
    for (const QString &name : names) {
        const auto found = references.configurations(name);
        if (!found) {
            return found.error();
        }
        configurations << *found;
    }
    warn(references.unreadable());
    return compare(configurations, design);
}

}

ExitStatus compareCommand(Arguments &arguments)
{
    ComparisonOutput::define(arguments);
    arguments.define({u"fail-on-slowdown"_s}, u"PERCENT"_s,
                     Text::tr("Exit with 3 if some row is confirmed slower and has lost at least this much."));
    arguments.define({u"two-by-two"_s}, {},
                     Text::tr("The four configurations are, in order, the baseline, one change, another, and both."));
    arguments.defineOpenOptions();
    arguments.parse(1);
    const ComparisonOutput output(arguments);
    const auto tolerated = arguments.number(u"fail-on-slowdown"_s, 0, 100);
    References references(RunStore(), arguments.openOptions());
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }

    auto comparison = compareReferences(references, arguments.operands(),
                                        arguments.has(u"two-by-two"_s) ? Design::TwoByTwo : Design::Detect);
    if (!comparison) {
        const NoticeCode code = comparison.error().code;
        return code == NoticeCode::NeedsTwo || code == NoticeCode::NeedsFour ? failUsage(describe(comparison.error()))
                                                                             : fail(comparison.error());
    }
    const bool trips = tolerated && comparison->hasConfirmedSlowdown(*tolerated / 100);
    QList<Notice> ofGate;
    if (tolerated && !trips && comparison->mayHideSlowdown(*tolerated / 100)) {
        ofGate << Notice{NoticeCode::GateUndecided, {percentText(*tolerated / 100)}};
    }
    // A script has to see it, but it is nothing to publish.
    if (output.isJson()) {
        comparison->warnings << std::exchange(ofGate, {});
    }
    const ExitStatus status = output.show(*comparison);
    warn(ofGate);
    if (trips) {
        tell(Text::tr("A slowdown of %1% or more is confirmed.").arg(*tolerated));
        return ExitStatus::Slowdown;
    }
    return status;
}

}
