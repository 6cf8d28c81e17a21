// SPDX-License-Identifier: GPL-3.0-or-later
#include "roles.h"

#include "arithmetic.h"
#include "cells.h"
#include "engine/import/notices.h"

namespace mitibench {
namespace {

using Says = Heading::Says;

bool isBaselineColumn(const TableColumn &column)
{
    const QList<double> indices = column.indices(TableValues::Results);
    const qsizetype baselines = std::ranges::count_if(indices, [](double index) { return qFuzzyCompare(index, 10); });
    return baselines > 0 && (column.heading.says == Says::Baseline || 2 * baselines > indices.size());
}

/// Row numbers, and counts or times that are much the same for every test.
bool isBookkeeping(const TableColumn &column)
{
    QList<double> numbers = column.numbers();
    std::ranges::sort(numbers);
    const bool areSmallAndWhole =
        std::ranges::all_of(numbers, [](double number) { return number <= 30 && number == std::floor(number); });
    return numbers.size() > 2
        && (areSmallAndWhole || (numbers.first() == numbers.last() && column.entries.first().text.toInt() > 0));
}

/// From what the column itself shows.
PartRole ownRoleOf(const TableColumn &column)
{
    qsizetype numbers = 0;
    qsizetype marked = 0;
    double largest = 0;
    for (const TableColumn::Entry &entry : column.entries) {
        const QString bare = withoutRemark(entry.text);
        numbers += looksLikeNumber(bare) ? 1 : 0;
        marked += looksLikeNumber(bare) && (!bare.front().isDigit() || u"%x×倍"_s.contains(bare.back())) ? 1 : 0;
        largest = std::max(largest, entry.value.value_or(0));
    }
    if (2 * marked > numbers || column.heading.says == Says::Ratio) {
        return PartRole::Ratio;
    }
    if (largest == 0 || column.heading.says == Says::Detail || hasForeignUnit(column.title) || isBookkeeping(column)) {
        return PartRole::Other;
    }
    return largest < 5 ? PartRole::Ratio : isBaselineColumn(column) ? PartRole::Baseline : PartRole::Unclear;
}

/// Where one column is 100 throughout, the others are relative to it.
void findPercentages(TypedTable &table)
{
    const bool isRelative = std::ranges::any_of(table.columns, [](const TableColumn &column) {
        const QList<double> numbers = column.numbers();
        return numbers.size() > 1 && numbers.count(100) == numbers.size();
    });
    for (TableColumn &column : table.columns) {
        const QList<double> numbers = column.numbers();
        const bool isNearHundred =
            !numbers.isEmpty() && std::ranges::min(numbers) > 10 && std::ranges::max(numbers) < 300;
        column.role = isRelative && isNearHundred ? PartRole::Ratio : column.role;
    }
}

void pairResultsWithIndices(QList<TableColumn> &columns)
{
    constexpr qsizetype farthest = 8;
    for (qsizetype distance = 1; distance <= farthest; ++distance) {
        for (qsizetype left = 0; left + distance < columns.size(); ++left) {
            for (const auto &[results, indices] :
                 {std::pair(left, left + distance), std::pair(left + distance, left)}) {
                TableColumn &own = columns[results];
                TableColumn &other = columns[indices];
                if (own.role == PartRole::Unclear && other.role == PartRole::Unclear && isIndexOf(other, own)) {
                    own.role = PartRole::Results;
                    own.indexColumn = indices;
                    own.heading.label = own.heading.label.isEmpty() ? other.heading.label : own.heading.label;
                    own.heading.copies = own.heading.copies ? own.heading.copies : other.heading.copies;
                    other.role = PartRole::IndicesOfAnother;
                }
            }
        }
    }
}

/// Of three columns that follow from each other, the one with the smallest numbers is the derived one.
void findUnmarkedRatios(TypedTable &table)
{
    QMultiMap<double, qsizetype> bySize;
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        if (const QList<double> numbers = table.columns[i].numbers();
            table.columns[i].role == PartRole::Unclear && !numbers.isEmpty()) {
            const bool isQuotient = table.columns[i].title.contains(u'/');
            bySize.insert(isQuotient ? 0 : geometricMean(numbers), i);
        }
    }
    for (const qsizetype column : std::as_const(bySize)) {
        table.columns[column].role = isRatioOfRuns(table, column) ? PartRole::Ratio : PartRole::Unclear;
    }
}

std::optional<TableValues> valuesByWords(const TableColumn &column, const TypedTable &table)
{
    const bool saysItself = column.heading.says == Says::Results || column.heading.says == Says::Indices;
    const Says says = saysItself ? column.heading.says : table.heading.says;
    const bool hasUnits = column.heading.hasUnit || table.heading.hasUnit;
    if (says == Says::Indices
        || (says == Says::Nothing && !hasUnits && readHeading(table.caption.mid(0, 1)).says == Says::Indices)) {
        return TableValues::Indices;
    }
    // People call index values results too. As results, those would be slower than the baseline machine of 1995.
    const bool areResults =
        hasUnits || (says == Says::Results && std::ranges::min(column.indices(TableValues::Results)) >= 10);
    return areResults ? std::optional(TableValues::Results) : std::nullopt;
}

/// A printed score settles it. A neighbour's score or the words count only where the sizes do not disagree.
std::optional<TableValues> valuesOf(const TableColumn &column, const TableColumn &pool,
                                    std::optional<TableValues> ofNeighbour, TypedTable &table)
{
    if (const auto proven = column.numbers().isEmpty() ? TableValues::Indices : valuesByScore(column)) {
        return proven;
    }
    const std::optional<TableValues> stated = ofNeighbour ? ofNeighbour : valuesByWords(column, table);
    const std::optional<TableValues> sized = valuesBySizes(stated || valuesBySizes(column) ? column : pool);
    if (sized && !stated) {
        table.warnings
            << (sized == TableValues::Results ? notices::takenAsResults() : notices::takenAsIndices()).at(table.line);
    }
    return !stated ? sized : sized.value_or(*stated) == stated ? stated : std::nullopt;
}

}

void findDerivedColumns(TypedTable &table)
{
    for (TableColumn &column : table.columns) {
        column.role = ownRoleOf(column);
    }
    findPercentages(table);
    pairResultsWithIndices(table.columns);
    findUnmarkedRatios(table);
}

void decideValues(QList<TypedTable> &tables, std::optional<TableValues> values)
{
    // A column that says nothing by its sizes may with the others of its table, or with the other tables of one test.
    QHash<qsizetype, TableColumn> pools;
    QHash<qsizetype, std::optional<TableValues>> proven;
    QList<std::tuple<TableColumn *, TypedTable *, qsizetype>> unclear;
    for (TypedTable &table : tables) {
        for (TableColumn &column : table.columns) {
            if (column.role == PartRole::Unclear) {
                const qsizetype pool = column.entries.size() == 1 ? -1 : table.offset;
                auto entries = column.entries;
                entries.removeIf([](const auto &entry) { return !entry.value().value; });
                pools[pool].entries.insert(entries);
                proven[table.offset] = proven[table.offset] ? proven[table.offset] : valuesByScore(column);
                unclear.emplace_back(&column, &table, pool);
            }
        }
    }
    for (const auto &[column, table, pool] : std::as_const(unclear)) {
        if (const auto decided = values ? values : valuesOf(*column, pools[pool], proven[table->offset], *table)) {
            column->role = decided == TableValues::Results ? PartRole::Results : PartRole::Indices;
        }
    }
}

}
