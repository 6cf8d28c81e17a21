// SPDX-License-Identifier: GPL-3.0-or-later
#include "table.h"

#include "tablenumbers.h"
#include "testnames.h"

#include <cmath>
#include <set>

namespace mitibench {
namespace {

bool mentions(const QString &text, const QString &pattern)
{
    static thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) {
        compiled[pattern] = QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    }
    return compiled[pattern].match(text).hasMatch();
}

std::optional<int> statedCopies(const QString &heading)
{
    static const QRegularExpression copies(uR"((\d{1,5}) ?(?:parallel )?(?:cop(?:y|ies)|並列))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const int count = copies.match(heading).captured(1).toInt();
    return count > 0 ? std::optional(count) : std::nullopt;
}

double variance(const QList<double> &values)
{
    const double mean = arithmeticMean(values);
    QList<double> squares;
    for (const double value : values) {
        squares << (value - mean) * (value - mean);
    }
    return arithmeticMean(squares);
}

class TableReader
{
public:
    explicit TableReader(const Grid &grid)
        : m_grid(grid)
        , m_numbers(grid)
    {
    }

    Result<QList<FoundRun>> read(std::optional<TableValues> values);

private:
    void chooseColumns();
    [[nodiscard]] std::optional<double> valueAt(const Grid::Row &row, qsizetype column) const;
    /// The column's numbers, and the indices that they would give as results.
    [[nodiscard]] std::pair<QList<double>, QList<double>> bothReadings(qsizetype column) const;
    [[nodiscard]] std::optional<TableValues> provenByScore() const;
    [[nodiscard]] std::optional<TableValues> statedByWords() const;
    [[nodiscard]] std::optional<TableValues> shownByMagnitudes() const;
    [[nodiscard]] Run readColumn(qsizetype column, TableValues values) const;
    void readCell(Run &run, const Grid::Row &row, qsizetype column, TableValues values) const;
    [[nodiscard]] QList<FoundRun> readUnixBenchCsv() const;

    const Grid &m_grid;
    TableNumbers m_numbers;
    QList<qsizetype> m_columns;
    QList<Notice> m_warnings;
};

Result<QList<FoundRun>> TableReader::read(std::optional<TableValues> values)
{
    if (m_grid.header.name == concurrencyHeader) {
        return readUnixBenchCsv();
    }
    chooseColumns();
    for (const Grid::Row &row : m_grid.rows) {
        for (const qsizetype column : std::as_const(m_columns)) {
            if (m_numbers.isAmbiguous(row.cells.value(column))) {
                return Notice{NoticeCode::AmbiguousNumber, {row.cells[column]}, row.line};
            }
        }
    }
    values = values ? values : provenByScore();
    if (!values && !m_columns.isEmpty()) {
        const auto stated = statedByWords();
        const auto shown = shownByMagnitudes();
        if ((!stated && !shown) || (stated && shown && stated != shown)) {
            return Notice{NoticeCode::AmbiguousTable, {}, m_grid.rows.first().line};
        }
        if (!stated) {
            m_warnings << Notice{shown == TableValues::Results ? NoticeCode::TakenAsResults
                                                               : NoticeCode::TakenAsIndices,
                                 {},
                                 m_grid.rows.first().line};
        }
        values = stated ? stated : shown;
    }
    QList<FoundRun> found;
    for (const qsizetype column : std::as_const(m_columns)) {
        found << FoundRun{readColumn(column, values.value_or(TableValues::Results)), m_grid.offset};
    }
    return found;
}

void TableReader::chooseColumns()
{
    const QStringList &headings = m_grid.header.cells;
    const bool isIndexTable =
        headings.contains("RESULT"_L1, Qt::CaseInsensitive) && headings.contains("INDEX"_L1, Qt::CaseInsensitive);
    qsizetype width = headings.size();
    for (const Grid::Row &row : m_grid.rows) {
        width = headings.isEmpty() ? std::max(width, row.cells.size()) : width;
    }
    for (qsizetype column = 0; column < width; ++column) {
        const QString heading = headings.value(column);
        const auto [numbers, indices] = bothReadings(column);
        const bool hasPercent = std::ranges::any_of(
            m_grid.rows, [&](const Grid::Row &row) { return row.cells.value(column).endsWith(u'%'); });
        const bool areBaselines =
            !indices.isEmpty() && std::ranges::all_of(indices, [](double index) { return qFuzzyCompare(index, 10); });
        const bool areRatios = !numbers.isEmpty() && std::ranges::max(numbers) < 5;
        if (hasPercent || areRatios
            || mentions(
                heading,
                uR"(%|\b(?:ratio|relative|diff|difference|delta|change)\b|比率?$|前後比|相対|割合|率$|差分?$)"_s)) {
            m_warnings << Notice{NoticeCode::DerivedColumn, {heading}, m_grid.header.line};
        } else if (!numbers.isEmpty() && !areBaselines
                   && (!isIndexTable || heading.compare("RESULT"_L1, Qt::CaseInsensitive) == 0)) {
            m_columns << column;
        }
    }
}

std::optional<double> TableReader::valueAt(const Grid::Row &row, qsizetype column) const
{
    // Surplus cells mean that a number was split, as by a decimal comma, and the columns no longer line up.
    const bool isTooLong =
        !m_grid.header.cells.isEmpty() && !row.cells.mid(m_grid.header.cells.size()).join(QString()).isEmpty();
    return isTooLong ? std::nullopt : m_numbers.valueOf(row.cells.value(column));
}

std::pair<QList<double>, QList<double>> TableReader::bothReadings(qsizetype column) const
{
    QList<double> numbers;
    QList<double> indices;
    for (const Grid::Row &row : m_grid.rows) {
        const IndexTest *test = testOfCell(row.name);
        if (const auto value = test != nullptr ? valueAt(row, column) : std::nullopt) {
            numbers << *value;
            indices << 10 * *value / test->baseline;
        }
    }
    return {numbers, indices};
}

std::optional<TableValues> TableReader::provenByScore() const
{
    const auto scores = std::ranges::find_if(m_grid.rows, [](const Grid::Row &row) { return isScoreName(row.name); });
    for (const qsizetype column : scores == m_grid.rows.end() ? QList<qsizetype>() : m_columns) {
        const auto [numbers, indices] = bothReadings(column);
        const auto agrees = [&](const QList<double> &values) {
            return std::abs(valueAt(*scores, column).value_or(0) / geometricMean(values) - 1) < 0.02;
        };
        if (agrees(numbers) != agrees(indices)) {
            return agrees(numbers) ? TableValues::Indices : TableValues::Results;
        }
    }
    return std::nullopt;
}

std::optional<TableValues> TableReader::statedByWords() const
{
    const bool hasUnits = std::ranges::any_of(m_grid.rows, [](const Grid::Row &row) {
        return mentions(row.name + row.cells.join(u' '), u"lps|lpm|KBps|MWIPS"_s);
    });
    if (mentions(m_grid.header.name, u"index|インデックス|指数"_s)) {
        return TableValues::Indices;
    }
    const bool isHeadedResult = m_grid.header.cells.contains("RESULT"_L1, Qt::CaseInsensitive)
        || mentions(m_grid.header.name, u"result|測定値"_s);
    return hasUnits || isHeadedResult ? std::optional(TableValues::Results) : std::nullopt;
}

/// A machine's indices lie within a factor of some tens; the baselines span a factor of 20000.
std::optional<TableValues> TableReader::shownByMagnitudes() const
{
    auto [numbers, indices] = bothReadings(m_columns.first());
    if (numbers.size() < 6) {
        return std::nullopt;
    }
    for (QList<double> *values : {&numbers, &indices}) {
        std::ranges::transform(*values, values->begin(), [](double value) { return std::log(value); });
    }
    if (std::min(variance(numbers), variance(indices)) > 1.5 || std::max(variance(numbers), variance(indices)) < 6) {
        return std::nullopt;
    }
    return variance(numbers) < variance(indices) ? TableValues::Indices : TableValues::Results;
}

Run TableReader::readColumn(qsizetype column, TableValues values) const
{
    Run run{.label = m_grid.header.cells.value(column),
            .complete = true,
            .source = Source{LogFormat::Table},
            .warnings = m_warnings};
    const auto copies = statedCopies(run.label + u' ' + m_grid.header.name);
    for (const Grid::Row &row : m_grid.rows) {
        if (!isScoreName(row.name) || !valueAt(row, column)) {
            readCell(run, row, column, values);
        }
    }
    for (TestResult &result : run.results) {
        result.key.copies = copies;
    }
    for (const Grid::Row &row : m_grid.rows) {
        if (const auto score = isScoreName(row.name) ? valueAt(row, column) : std::nullopt) {
            run.source->printedScores << PrintedScore{copies, u"system"_s, *score};
            const bool areWhole = std::ranges::all_of(bothReadings(column).first << *score,
                                                      [](double value) { return value == std::floor(value); });
            checkPrintedScore(run, run.results, *score, row.line, areWhole ? 0.5 : 0.05);
            break;
        }
    }
    return run;
}

void TableReader::readCell(Run &run, const Grid::Row &row, qsizetype column, TableValues values) const
{
    const IndexTest *test = testOfCell(row.name);
    const std::optional<double> value = valueAt(row, column);
    if (test != nullptr && value) {
        TestResult &result = run.results.emplace_back(TestResult::emptyFor({test->id}));
        result.value = values == TableValues::Indices ? *value * test->baseline / 10 : *value;
    } else if (column >= row.cells.size() || !isBlankCell(row.cells[column])) {
        addWarning(run,
                   {NoticeCode::SkippedLine, {QString(row.name + u' ' + row.cells.value(column)).left(80)}, row.line});
    }
}

QList<FoundRun> TableReader::readUnixBenchCsv() const
{
    QList<FoundRun> found;
    std::set<RowKey> seen;
    for (qsizetype column = 0; column < m_grid.header.cells.size(); ++column) {
        const int copies = m_grid.header.cells[column].toInt();
        for (const Grid::Row &row : m_grid.rows) {
            TestResult result = resultNamed(row.name);
            result.key.copies = copies;
            result.value = m_numbers.valueOf(row.cells[column]);
            if (found.isEmpty() || seen.contains(result.key)) {
                found << FoundRun{{.complete = true, .source = Source{LogFormat::UnixBench}}, m_grid.offset};
                seen.clear();
            }
            if (copies > 0 && result.value) {
                seen.insert(result.key);
                found.last().run.results << result;
            } else if (!isBlankCell(row.cells[column])) {
                addWarning(found.last().run,
                           {NoticeCode::SkippedLine,
                            {QString(row.name + u' ' + row.cells[column]).left(80)},
                            m_grid.header.line + 1 + static_cast<int>(column)});
            }
        }
    }
    return found;
}

}

Result<QList<FoundRun>> readTables(const CleanText &text, std::optional<TableValues> values)
{
    QList<FoundRun> found;
    for (const Grid &grid : findGrids(text)) {
        auto runs = TableReader(grid).read(values);
        if (!runs) {
            return runs;
        }
        found << *runs;
    }
    return found;
}

}
