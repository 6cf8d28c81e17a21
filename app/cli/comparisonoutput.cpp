// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisonoutput.h"

#include "engine/report/chartspec.h"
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

}

void ComparisonOutput::define(Arguments &arguments)
{
    arguments.define({u"format"_s}, u"text|markdown|csv|html|json"_s, Text::tr("The format of the output."));
    arguments.define({u"chart"_s}, u"FILE.png|FILE.svg"_s,
                     Text::tr("Also draw a chart. Needs the desktop program, but no display."));
}

ComparisonOutput::ComparisonOutput(Arguments &arguments)
    : m_format(arguments.choice<OutputFormat>(u"format"_s)
                   .value_or(arguments.wantsJson() ? OutputFormat::Json : OutputFormat::Text))
    , m_chartPath(arguments.text(u"chart"_s))
{
    if (arguments.wantsJson() && m_format != OutputFormat::Json) {
        arguments.reject(Text::tr("--json and --format contradict each other."));
    }
    if (!m_chartPath.isEmpty() && !imageFormatOf(m_chartPath)) {
        arguments.reject(Text::tr("--chart needs a file name that ends in .png or .svg, not “%1”.").arg(m_chartPath));
    }
}

ExitStatus ComparisonOutput::show(const Comparison &comparison, const QList<Notice> &told) const
{
    print(formatted(comparison, m_format));
    QList<Notice> warnings = comparison.warnings;
    warnings.removeIf([&](const Notice &warning) { return std::ranges::count(told, warning.code, &Notice::code) > 0; });
    warn(warnings);
    return m_chartPath.isEmpty() ? ExitStatus::Done : renderChart(chartOf(comparison), m_chartPath);
}

}
