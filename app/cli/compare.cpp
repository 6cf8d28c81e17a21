// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/library/references.h"
#include "engine/report/chartspec.h"
#include "engine/report/comparisonformats.h"
#include "engine/report/text.h"

#include <QProcess>

namespace mitibench::cli {
namespace {

ExitStatus renderChart(const ChartSpec &chart, const QString &path)
{
    QProcess desktop;
    desktop.start(QCoreApplication::applicationDirPath() + "/mitibench"_L1, {renderChartOption, path});
    if (!desktop.waitForStarted()) {
        return fail({NoticeCode::ChartNeedsDesktop, {desktop.program(), desktop.errorString()}});
    }
    desktop.write(serialized(chart));
    desktop.closeWriteChannel();
    desktop.waitForFinished(-1);
    // Its standard error may hold the chatter of graphics libraries, so its own messages come on standard output.
    const QString message = QString::fromUtf8(desktop.readAllStandardOutput()).trimmed();
    const bool succeeded = desktop.exitStatus() == QProcess::NormalExit && desktop.exitCode() == 0;
    if (!succeeded && message.isEmpty()) {
        return fail({NoticeCode::ChartNeedsDesktop,
                     {desktop.program(), QString::fromLocal8Bit(desktop.readAllStandardError()).simplified()}});
    }
    if (!message.isEmpty()) {
        tell(succeeded ? message : QString("mitibench-cli: "_L1 + message));
    }
    return succeeded ? ExitStatus::Done : ExitStatus::Failed;
}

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
    return compare(configurations, design);
}

}

ExitStatus compareCommand(Arguments &arguments)
{
    arguments.define({u"format"_s}, u"text|markdown|csv|html|json"_s, Text::tr("The format of the output."));
    arguments.define({u"chart"_s}, u"FILE.png|FILE.svg"_s,
                     Text::tr("Also draw a chart. Needs the desktop program, but no display."));
    arguments.define({u"fail-on-slowdown"_s}, u"PERCENT"_s,
                     Text::tr("Exit with 3 if some row is confirmed slower and has lost at least this much."));
    arguments.define({u"two-by-two"_s}, {},
                     Text::tr("The four configurations are, in order, the baseline, one change, another, and both."));
    arguments.defineOpenOptions();
    arguments.parse(1);
    const auto format = arguments.choice<OutputFormat>(u"format"_s)
                            .value_or(arguments.wantsJson() ? OutputFormat::Json : OutputFormat::Text);
    const QString chartPath = arguments.text(u"chart"_s);
    const auto tolerated = arguments.number(u"fail-on-slowdown"_s, 0, 100);
    References references(RunStore(), arguments.openOptions());
    if (arguments.wantsJson() && format != OutputFormat::Json) {
        arguments.reject(Text::tr("--json and --format contradict each other."));
    }
    if (!chartPath.isEmpty() && !imageFormatOf(chartPath)) {
        arguments.reject(Text::tr("--chart needs a file name that ends in .png or .svg, not “%1”.").arg(chartPath));
    }
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }

    const auto comparison = compareReferences(references, arguments.operands(),
                                              arguments.has(u"two-by-two"_s) ? Design::TwoByTwo : Design::Detect);
    if (!comparison) {
        const NoticeCode code = comparison.error().code;
        return code == NoticeCode::NeedsTwo || code == NoticeCode::NeedsFour ? failUsage(describe(comparison.error()))
                                                                             : fail(comparison.error());
    }
    print(formatted(*comparison, format));
    warn(comparison->warnings);
    const ExitStatus status = chartPath.isEmpty() ? ExitStatus::Done : renderChart(chartOf(*comparison), chartPath);
    if (tolerated && comparison->hasConfirmedSlowdown(*tolerated / 100)) {
        tell(Text::tr("A slowdown of %1% or more is confirmed.").arg(*tolerated));
        return ExitStatus::Slowdown;
    }
    if (tolerated && comparison->mayHideSlowdown(*tolerated / 100)) {
        warn({{NoticeCode::GateUndecided, {percentText(*tolerated / 100)}}});
    }
    return status;
}

}
