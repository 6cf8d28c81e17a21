// SPDX-License-Identifier: GPL-3.0-or-later
#include "costs.h"

#include "billtable.h"
#include "comparisontables.h"
#include "engine/wording/explanation.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "suspecttables.h"

namespace mitibench {
namespace {

/// A rate of a busy server, for turning nanoseconds into a share of a CPU.
constexpr double exampleRate = 100'000;

QString operationName(Operation operation)
{
    const std::array names{Text::tr("System call"), Text::tr("Context switch"), Text::tr("Page fault")};
    return names[static_cast<std::size_t>(operation)];
}

QString signedTimeText(Seconds time)
{
    return (time < Seconds(0) ? u'−' : u'+')
        + timeText(Seconds(QString::number(std::abs(time.count()), 'g', 3).toDouble()));
}

Table::Row addedTimeRow(const AddedTime &time)
{
    QStringList tests;
    std::ranges::transform(time.explained, std::back_inserter(tests), [](const QString &id) { return nameOfTest(id); });
    return {{operationName(time.operation),
             signedTimeText(time.added),
             Text::tr("%1 to %2").arg(signedTimeText(time.interval.first), signedTimeText(time.interval.second)),
             {verdictText(time.change), toneOf(time.change.verdict)},
             // No forecast from what may be noise.
             time.change.verdict == Verdict::Unclear
                 ? u"–"_s
                 : QString::asprintf("%+.2f%%", 100 * exampleRate * time.added.count()).replace("-0.00"_L1, "+0.00"_L1),
             tests.isEmpty() ? u"–"_s : shortList(tests)}};
}

}

QString describe(const Cause &cause, const Comparison &comparison)
{
    QStringList names;
    QStringList mechanisms;
    QStringList tests;
    for (const QString &file : cause.files) {
        names << commonNameOf(file);
    }
    for (const Mechanism mechanism : cause.mechanisms) {
        mechanisms << nameOf(mechanism);
    }
    for (const QString &test : cause.movedTests) {
        tests << nameOfTest(test);
    }
    const QString subject =
        (names.size() > 1 ? Text::tr("the mitigation that %1 share (%2)") : Text::tr("the mitigation for %1 (%2)"))
            .arg(joinList(names), joinList(mechanisms));
    const QString &side = comparison.configurations[cause.side].name;
    const QString change =
        (cause.wasTurnedOn ? Text::tr("Turned on in “%1”: %2.") : Text::tr("Turned off in “%1”: %2."))
            .arg(side, subject);
    if (!cause.wasTested) {
        return Text::tr("%1 No test that would show it was run, such as %2.")
            .arg(change, nameOfTest(testsShowing(cause.mechanisms.first()).constFirst()));
    }
    if (tests.isEmpty()) {
        return Text::tr("%1 No test that would show it has clearly moved that way.").arg(change);
    }
    return (cause.wasTurnedOn ? Text::tr("%1 That may explain the slowdown of %2.")
                              : Text::tr("%1 That may explain the gain of %2."))
        .arg(change, shortList(tests));
}

QString priceSentence(const Comparison &comparison, const Finding &finding)
{
    const bool isSlower = finding.kind != Finding::Kind::Faster;
    QList<AddedTime> prices = comparison.addedTimes;
    prices.removeIf([&](const AddedTime &time) {
        return time.side != finding.side || time.explained.isEmpty() || (time.added > Seconds(0)) != isSlower;
    });
    if (prices.isEmpty()) {
        return {};
    }
    QList<Line> moved = isSlower ? finding.slower : finding.faster;
    moved.removeIf([](const Line &row) { return row.name.key.isOverall(); });
    const AddedTime price = std::ranges::max(prices, {}, [&](const AddedTime &time) {
        double change = 0;
        for (const Line &row : std::as_const(moved)) {
            change += time.explained.contains(row.name.key.test) ? std::abs(row.estimate.logRatio) : 0;
        }
        return change;
    });
    const auto explained =
        std::ranges::count_if(moved, [&](const Line &row) { return price.explained.contains(row.name.key.test); });
    const std::array subjects{Text::tr("Each system call"), Text::tr("Each context switch"),
                              Text::tr("Each page fault")};
    const QString &subject = subjects[static_cast<std::size_t>(price.operation)];
    // A fit supports two digits.
    const QString time = withDigits(1e9 * std::abs(price.added.count()), 2) + " ns"_L1;
    if (moved.size() == 1) {
        return (isSlower ? Text::tr("%1 costs %2 more.") : Text::tr("%1 costs %2 less.")).arg(subject, time);
    }
    return (isSlower ? Text::tr("%1 costs %2 more, which explains %3 of the %4 slower tests.")
                     : Text::tr("%1 costs %2 less, which explains %3 of the %4 faster tests."))
        .arg(subject, time, QString::number(explained), QString::number(moved.size()));
}

Document costDocument(const Comparison &comparison)
{
    if (comparison.bill) {
        return {.tables = {billTable(comparison)}, .footnotes = {billNote()}};
    }
    Document document;
    for (const Cause &cause : comparison.causes) {
        document.summary << describe(cause, comparison);
    }
    qsizetype side = 0;
    for (const AddedTime &time : comparison.addedTimes) {
        if (std::exchange(side, time.side) != time.side) {
            const QString &name = comparison.configurations[side].name;
            document.tables << Table{Text::tr("Time added per operation in “%1”").arg(name),
                                     {{Text::tr("Operation")},
                                      {Text::tr("Added"), true},
                                      {Text::tr("95% interval"), true},
                                      {Text::tr("Verdict")},
                                      {Text::tr("CPU at 100,000/s"), true},
                                      {Text::tr("Explains")}}};
        }
        document.tables.last().rows << addedTimeRow(time);
    }
    if (!document.tables.isEmpty()) {
        document.footnotes << Text::tr(
            "“mitibench-cli watch” turns these times into a forecast for a running program.");
    }
    const Document suspects = suspectDocument(comparison);
    document.tables = suspects.tables + document.tables;
    document.footnotes << suspects.footnotes;
    return document;
}

}
