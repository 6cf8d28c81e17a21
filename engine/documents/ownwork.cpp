// SPDX-License-Identifier: GPL-3.0-or-later
#include "ownwork.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"

#include <cmath>

namespace mitibench {
namespace {

QString forecastSentence(const Forecast &forecast)
{
    const auto [low, high] = forecast.ratio;
    if (high < 1) {
        return Text::tr("The watched “%1” would lose %2 to %3 of its speed.")
            .arg(forecast.name, percentText(1 - high), boundText(1 - low));
    }
    return low > 1
        ? Text::tr("The watched “%1” would gain %2 to %3 in speed.")
              .arg(forecast.name, percentText(low - 1), boundText(high - 1))
        : Text::tr("The watched “%1” would lose at most %2 of its speed.").arg(forecast.name, boundText(1 - low));
}

QString decisionOn(const Line &area, const Comparison &comparison, const Tradeoff &tradeoff)
{
    QStringList flaws;
    std::ranges::transform(tradeoff.openedFiles, std::back_inserter(flaws), shortNameOf);
    const auto gainOf = [&](double ratio) { return (tradeoff.isBaselineOpen ? 1 / ratio : ratio) - 1; };
    const auto [least, most] = std::minmax({gainOf(area.change.interval->low), gainOf(area.change.interval->high)});
    const QString name = nameOf(area, comparison);
    if (!area.change.isConfirmed() || least <= 0) {
        return Text::tr("Turning the mitigations off makes %1 at most %2 faster, and leaves the machine open to %3.")
            .arg(name, boundText(most), shortList(flaws));
    }
    if (area.area != Area::Command || !area.unit) {
        return Text::tr("Turning the mitigations off makes %1 %2 faster, and leaves the machine open to %3.")
            .arg(name, percentText(gainOf(area.change.ratio)), shortList(flaws));
    }
    const double open = area.unit->converted(std::exp(area.estimate.logValues[tradeoff.isBaselineOpen ? 0 : 1]));
    const double safe = area.unit->converted(std::exp(area.estimate.logValues[tradeoff.isBaselineOpen ? 1 : 0]));
    const auto withUnit = [&](const QString &figure) {
        return QString(figure + u' ' + area.unit->printedName()).trimmed();
    };
    return (area.unit->ofCost
                ? Text::tr("Turning the mitigations off saves %1 %2 of its %3, and leaves the machine open to %4.")
                : Text::tr(
                    "Turning the mitigations off gains %1 %2 on top of its %3, and leaves the machine open to %4."))
        .arg(name, withUnit(withDigits(std::abs(open - safe), 2)), withUnit(withDigits(safe, 3)), shortList(flaws));
}

}

QString executionsText(const RunPlan &plan, const UserCommand &command, std::optional<Seconds> each, int runs)
{
    const int count = runs * executionsOf(plan, command);
    const QString text = Text::tr("“%1” runs at least %n time(s), with its warm-up.", nullptr, count).arg(command.name);
    return each ? joinSentences({text,
                                 Text::tr("At %1 s each, that takes about %2.")
                                     .arg(roundedText(each->count()), durationText(count * *each))})
                : text;
}

KnownTimes latestTimesIn(const QList<RunSummary> &saved)
{
    KnownTimes times;
    for (const RunSummary &run : saved) {
        for (const WorkloadFigure &figure : run.workloads) {
            times[figure.name] = figure.time;
        }
    }
    return times;
}

QStringList executionsTexts(const RunPlan &plan, const KnownTimes &times, int runs)
{
    QStringList texts;
    for (const UserCommand &command : plan.commands) {
        texts << executionsText(plan, command, times.value(command.name), runs);
    }
    return texts;
}

QStringList describe(const Trial &trial)
{
    const QString time = roundedText(trial.time.count());
    QStringList lines{trial.figures.isEmpty() ? Text::tr("It took %1 s, and is scored by that time.").arg(time)
                                              : Text::tr("It took %1 s, and is scored by what it printed:").arg(time)};
    for (const CommandFigure &figure : trial.figures) {
        lines << Text::tr("%1: %2").arg(TestName{{figure.id}, figure.name}.text(),
                                        figureText(figure.rate, figure.unit));
    }
    if (trial.seemsOfFixedDuration) {
        lines << Text::tr("That may be a fixed duration, which is not judged. Name its figure, or confirm that its "
                          "time is the work.");
    }
    return lines + describe(trial.warnings);
}

QString describe(const WatchedProgram &program)
{
    const auto count = [](double rate) { return QLocale(QLocale::English).toString(qRound64(rate)); };
    return joinSentences(
        {Text::tr("“%1” kept %2 CPUs busy, and spent %3 of that time in the kernel.")
             .arg(program.name, QString::number(program.busyCpus, 'f', 2), percentText(program.kernelShare)),
         (program.areCallsCounted
              ? Text::tr("Each second it made %1 system calls, %2 context switches and %3 page faults.")
              : Text::tr("Each second it made at least %1 system calls, %2 context switches and %3 page faults."))
             .arg(count(program.systemCalls), count(program.contextSwitches), count(program.pageFaults))});
}

std::optional<std::array<QString, 2>> valuesOf(const Line &command)
{
    if (command.name.key.group() != TestGroup::Command || !command.unit) {
        return std::nullopt;
    }
    const auto textOf = [&](std::size_t term) {
        return figureText(std::exp(command.estimate.logValues[term]), *command.unit);
    };
    return std::array{textOf(0), textOf(1)};
}

QStringList forecastSentences(const Comparison &comparison, qsizetype side)
{
    QStringList sentences;
    for (const Forecast &forecast : comparison.forecasts) {
        sentences << (forecast.side == side ? QStringList{forecastSentence(forecast)} : QStringList());
    }
    return sentences;
}

QString decisionSentence(const Comparison &comparison, const Finding &finding)
{
    QList<Line> areas = finding.areas;
    areas.removeIf([](const Line &area) { return !area.change.interval; });
    // The nearest thing to the user's own work that was measured.
    for (const Area nearest : {Area::Command, Area::Applications, Area::Kernel}) {
        const auto area = std::ranges::find(areas, nearest, &Line::area);
        if (finding.tradeoff && area != areas.end()) {
            return decisionOn(*area, comparison, *finding.tradeoff);
        }
    }
    return {};
}

}
