// SPDX-License-Identifier: GPL-3.0-or-later
// Saved outputs of the tools in loadtools.cpp.
#include "engine/import/readers.h"
#include "loadtools.h"

namespace mitibench {
namespace {

void addTo(Run &run, const LoadFigure &figure, std::optional<int> line)
{
    const QString name = QString(run.programName() + u' ' + figure.part).trimmed();
    if (figure.failure) {
        TestResult &result = run.results.emplace_back(resultOf(figure.tool, {name, figure.unit}));
        result.failure = figure.failure;
        // It tells this output from others, as in a measured run that failed.
        result.samples = isPlausibleRate(figure.rate) ? QList{figure.rate} : QList<double>();
        addWarning(run, figure.failure->at(line));
        return;
    }
    addFigure(run, {name, figure.unit, Better::Higher, {figure.rate}}, line);
    if (figure.latency) {
        addFigure(run, latencyFigureOf(name, *figure.latency), line);
    }
}

/// A figure that comes again starts another run: nothing says whether the machine was changed in between.
QList<FoundRun> runsOf(const QList<LoadFigure> &figures, const CleanText *text)
{
    QList<FoundRun> runs;
    QSet<QString> parts;
    for (const LoadFigure &figure : figures) {
        if (runs.isEmpty() || runs.last().run.source->format != figure.tool || parts.contains(figure.part)) {
            runs << FoundRun{emptyRunOf(figure.tool), figure.span.start};
            parts.clear();
        }
        parts << figure.part;
        addTo(runs.last().run, figure, text != nullptr ? std::optional(text->lineAt(figure.span.start)) : std::nullopt);
        runs.last().spans << figure.span;
    }
    return runs;
}

}

ToolFigure latencyFigureOf(const QString &name, const Latency &latency)
{
    return {
        QStringList{name, latency.percentile, u"latency"_s}.join(u' '), u"ms"_s, Better::Lower, {latency.milliseconds}};
}

QList<FoundRun> readLoadLogs(const CleanText &text)
{
    QList<LoadFigure> figures = loadFiguresIn(text);
    // Its own reader names the tests after their settings.
    figures.removeIf([](const LoadFigure &figure) { return figure.tool == LogFormat::Sysbench; });
    return runsOf(figures, &text);
}

QList<FoundRun> readLoadJson(const QString &text)
{
    return runsOf(loadFiguresInJson(text), nullptr);
}

}
