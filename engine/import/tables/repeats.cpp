// SPDX-License-Identifier: GPL-3.0-or-later
#include "roles.h"

#include <QMultiHash>

namespace mitibench {
namespace {

/// The columns that have been seen. Each figure is found by its test and its whole part.
class SeenColumns
{
public:
    /// With the indices and the score that follow from it.
    void add(const TableColumn &column, const TypedTable *table)
    {
        m_owners.emplace_back(column.heading, table);
        const bool areResults = column.role == PartRole::Results;
        for (const auto &[test, entry] : column.entries.asKeyValueRange()) {
            add(test, entry.value.value_or(0));
            add(test,
                areResults && test != printedScoreId
                    ? indexOf(entry.value.value_or(0), specOf(test).baseline.value_or(1))
                    : 0);
        }
        const QList<double> indices = column.indices(areResults ? TableValues::Results : TableValues::Indices);
        add(printedScoreId, indices.isEmpty() || column.role == PartRole::Unclear ? 0 : geometricMean(indices));
    }

    [[nodiscard]] bool areRepeatedBy(const TableColumn &column, const TypedTable *table) const
    {
        const auto mayRepeat = [&own = column.heading, table](const Heading &other, const TypedTable *otherTable) {
            return otherTable != table && (!own.copies || !other.copies || own.copies == other.copies)
                && (own.label.isEmpty() || other.label.isEmpty() || own.label == other.label);
        };
        QHash<qsizetype, QSet<QString>> shared;
        for (const auto &[test, entry] : column.entries.asKeyValueRange()) {
            const double value = entry.value.value_or(-2);
            const auto whole = static_cast<qint64>(value);
            for (const auto &[seen, owner] : m_figures.values({test, whole}) + m_figures.values({test, whole - 1})) {
                if (std::abs(seen - value) < (value == std::floor(value) ? 1 : 0.11)
                    && std::apply(mayRepeat, m_owners[owner])) {
                    shared[owner] << test;
                }
            }
        }
        const qsizetype figures = column.numbers().size() + (column.valueOf(printedScoreId) ? 1 : 0);
        return std::ranges::any_of(shared, [&](const QSet<QString> &tests) { return 3 * tests.size() >= 2 * figures; });
    }

private:
    void add(const QString &test, double value)
    {
        // Thousands of equal logs would make looking them up slow, and one of them is enough.
        constexpr qsizetype mostAlike = 16;
        if (const std::pair key(test, static_cast<qint64>(value)); value > 0 && m_figures.count(key) < mostAlike) {
            m_figures.insert(key, {value, m_owners.size() - 1});
        }
    }

    QList<std::pair<Heading, const TypedTable *>> m_owners;
    QMultiHash<std::pair<QString, qint64>, std::pair<double, qsizetype>> m_figures;
};

}

void markRepeats(QList<TypedTable> &tables, const QList<FoundRun> &logs)
{
    // The longest go first, and results before their indices, which have fewer digits.
    std::multimap<std::pair<qsizetype, PartRole>, std::pair<TableColumn *, const TypedTable *>> columns;
    for (TypedTable &table : tables) {
        for (TableColumn &column : table.columns) {
            columns.emplace(std::pair(-column.numbers().size(), column.role), std::pair(&column, &table));
        }
    }
    SeenColumns seen;
    for (const FoundRun &log : columns.empty() ? QList<FoundRun>() : logs) {
        for (const Score &score : log.spans.isEmpty() ? QList<Score>() : log.run.scores()) {
            TableColumn column{.heading = {.copies = score.copies}, .role = PartRole::Results};
            for (const TestResult &result : log.run.results) {
                if (result.key.copies == score.copies && findIndexTest(result.key.test) != nullptr) {
                    column.entries[result.key.test].value = result.value;
                }
            }
            column.entries[printedScoreId].value = score.index;
            seen.add(column, nullptr);
        }
    }
    for (const auto &[rank, place] : columns) {
        const auto [column, table] = place;
        if (column->mayBeRun() && seen.areRepeatedBy(*column, table)) {
            column->role = PartRole::Repeat;
        } else if (column->mayBeRun()) {
            seen.add(*column, table);
        }
    }
}

}
