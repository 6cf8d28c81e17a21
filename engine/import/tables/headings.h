// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>

/// What the words above a table or a column say of its numbers.
namespace mitibench {

/// The first cell of the CSV files that UnixBench writes.
inline constexpr QLatin1StringView concurrencyHeading{"Concurrency"};

struct Heading {
    enum class Says { Nothing, Results, Indices, Baseline, Ratio, Detail };

    QString label; ///< What is left for the name of a run.
    Says says = Says::Nothing;
    bool hasUnit = false;
    std::optional<int> copies;
    bool hasManyCopies = false; ///< It says "multi", and not how many.

    [[nodiscard]] bool statesCopies() const { return copies || hasManyCopies; }
};

/// Whether "4 cores" within a longer heading is a copy count. It may just as well describe a machine.
enum class Cores { OnlyAlone, AreCopies };
/// They are where several headings have each of several counts, as in "old, 1 core" to "new, 4 cores".
Cores coresAmong(const QList<QStringList> &headings);

/// Takes the headings of one column, from the top down.
Heading readHeading(const QStringList &parts, Cores cores = Cores::OnlyAlone);
/// Of the nearest line that states any. "1 copy and 4 copies" says nothing about the table below.
std::optional<int> copiesInCaption(const QStringList &lines, Cores cores = Cores::OnlyAlone);
/// The id of the test that a line above a table names, as for a cell.
QString testOfCaption(const QString &line);

bool mentionsUnixBench(const QString &text);
bool mentionsAnotherTool(const QString &text);
bool hasUnit(const QString &text);
/// One that UnixBench does not print, such as MB/s or a time. The figures may have been converted in any way.
bool hasForeignUnit(const QString &text);
/// It heads copy counts.
bool isCopiesWord(const QString &heading);
/// It heads the tests' names.
bool isCornerWord(const QString &heading);

}
