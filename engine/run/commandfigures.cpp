// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandfigures.h"

#include "childprocess.h"
#include "engine/import/tools/loadtools.h"
#include "notices.h"

#include <cmath>

namespace mitibench {
namespace {

Result<QList<CommandFigure>> namedFigure(const UserCommand &command, const QString &output)
{
    const FigurePattern &pattern = *command.figure;
    std::optional<QString> last;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern.expression, QRegularExpression::MultilineOption).globalMatch(output)) {
        last = match.captured(1).trimmed();
    }
    if (!last) {
        constexpr qsizetype shown = 400;
        return notices::figureNotPrinted(output.right(shown).trimmed());
    }
    // It takes commas only where they stand between thousands.
    const double value = QLocale(QLocale::English).toDouble(*last);
    const Unit unit = pattern.isLowerBetter ? Unit::forCost(pattern.unit) : Unit{pattern.unit};
    if (!isPlausibleRate(unit.converted(value))) {
        return notices::figureNotANumber(last->left(100));
    }
    return QList{CommandFigure{command.id(), command.name, unit, unit.converted(value)}};
}

QList<CommandFigure> rowsOf(const UserCommand &command, const QList<LoadFigure> &printed)
{
    QList<CommandFigure> figures;
    QHash<QString, int> namesakes;
    for (const LoadFigure &figure : printed) {
        const int number = ++namesakes[figure.part];
        const QString part = printed.size() == 1
            ? QString()
            : QString(figure.part + u' ' + (number > 1 ? QString::number(number) : QString())).trimmed();
        const QString id =
            figures.isEmpty() ? command.id() : command.id() + u'.' + (part.isEmpty() ? idOf(figure.tool) : part);
        const QString name = part.isEmpty() ? command.name : command.name + u' ' + part;
        const bool hasRate = !figure.isThrottled && !asksForRate(figure.tool, command.text);
        if (hasRate) {
            figures << CommandFigure{id, name, {figure.unit}, figure.rate};
        }
        // ab's percentile is fine enough only in some samples, and all must have the same figure.
        if (const auto &latency = figure.tool == LogFormat::ApacheBench ? figure.meanLatency : figure.latency) {
            const Unit unit = Unit::forCost(u"ms"_s);
            figures << CommandFigure{hasRate ? id + latencySuffix : id,
                                     QString(name + u' ' + latency->percentile).trimmed(), unit,
                                     unit.converted(latency->milliseconds)};
        }
    }
    return figures;
}

Result<QList<CommandFigure>> figuresOfOne(const UserCommand &command, const QString &output)
{
    const QList<LoadFigure> printed =
        loadFiguresIn(CleanText(output, CleanText::BrokenWords::Leave)) + loadFiguresInJson(output);
    for (const LoadFigure &figure : printed) {
        if (figure.failure) {
            return *figure.failure;
        }
    }
    return command.figure ? namedFigure(command, readableOutput(QString(output).replace(u'\r', u'\n')))
                          : rowsOf(command, printed);
}

}

Result<QList<CommandFigure>> figuresPrintedBy(const UserCommand &command, const QStringList &outputs)
{
    Result<QList<CommandFigure>> all = figuresOfOne(command, outputs.first());
    for (qsizetype copy = 1; all && copy < outputs.size(); ++copy) {
        const Result<QList<CommandFigure>> own = figuresOfOne(command, outputs[copy]);
        if (!own || !std::ranges::equal(*all, *own, {}, &CommandFigure::name, &CommandFigure::name)) {
            return own ? notices::figuresChanged() : own.error();
        }
        for (qsizetype i = 0; i < own->size(); ++i) {
            // The copies' rates add up. Of their times, the geometric mean counts.
            double &rate = (*all)[i].rate;
            const CommandFigure &added = own->at(i);
            rate = added.unit.ofCost ? rate * std::pow(added.rate / rate, 1 / static_cast<double>(copy + 1))
                                     : rate + added.rate;
        }
    }
    return all;
}

Status checkPattern(const QString &expression)
{
    const QRegularExpression pattern(expression);
    if (!pattern.isValid()) {
        return notices::badPattern(expression, pattern.errorString());
    }
    return pattern.captureCount() > 0 ? Status() : notices::patternWithoutGroup(expression);
}

}
