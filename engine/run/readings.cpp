// SPDX-License-Identifier: GPL-3.0-or-later
#include "readings.h"

#include "notices.h"

#include <cmath>

namespace mitibench {
namespace {

/// Empty unless the line is there, with that many numbers that a run could be saved with.
QList<double> checkedNumbers(const Readings &readings, const char *keyword, qsizetype count, bool (*isSound)(double))
{
    const QList<double> numbers = numbersOf(readings, keyword);
    return numbers.size() == count && std::ranges::all_of(numbers, isSound) ? numbers : QList<double>();
}

bool isFinite(double number)
{
    return std::isfinite(number);
}

}

Result<Readings> readingsFrom(const ChildCommand &command, const KeepGoing &keepGoing, const char *keyword, int count)
{
    const auto lines = runChild(command, keepGoing);
    if (!lines) {
        return lines.error();
    }
    Readings readings;
    for (const auto &[name, rest] : *lines) {
        QList<double> &numbers = readings[name] = {};
        for (const QString &field : rest.split(u' ')) {
            bool isNumber = false;
            const double number = field.toDouble(&isNumber);
            numbers << (isNumber ? number : std::nan(""));
        }
    }
    const auto &[found, rest] = lines->last();
    if (found != QLatin1StringView(keyword) || readings[found].size() != count) {
        return notices::noResult(command.program.section(u'/', -1), found + u' ' + rest);
    }
    return readings;
}

QList<double> numbersOf(const Readings &readings, const char *keyword)
{
    return readings.value(QString::fromLatin1(keyword));
}

void addReadings(Conditions &conditions, const Readings &readings)
{
    if (const QList<double> cpu = checkedNumbers(readings, protocol::cpuLine, 2, isFinite); !cpu.isEmpty()) {
        conditions.userTime = Seconds(cpu[0]);
        conditions.systemTime = Seconds(cpu[1]);
    }
    const QList<double> loops = checkedNumbers(readings, protocol::referencesLine, 2, isPlausibleRate);
    if (loops.isEmpty()) {
        return;
    }
    ReferenceReading &references = conditions.references.emplace(ReferenceReading{loops[0], loops[1]});
    if (const QList<double> stalls = checkedNumbers(readings, protocol::stalledLine, 2, isFinite); !stalls.isEmpty()) {
        references.stalled = Seconds(stalls[0]);
        references.queued = stalls[1] < 0 ? std::nullopt : std::optional(Seconds(stalls[1]));
    }
    if (const QList<double> load = checkedNumbers(readings, protocol::memoryLine, 1, isPlausibleRate);
        !load.isEmpty()) {
        references.memoryNanoseconds = load[0];
    }
    if (const QList<double> quiet = checkedNumbers(readings, protocol::quietLine, 4, isPlausibleRate);
        !quiet.isEmpty()) {
        references.quiet = {quiet[0], quiet[1], {quiet[2]}, {quiet[3]}};
    }
}

}
