// SPDX-License-Identifier: GPL-3.0-or-later
#include "arithmetic.h"

#include "cells.h"
#include "engine/import/notices.h"
#include "engine/model/catalogue.h"
#include "engine/model/rates.h"

#include <QRegularExpression>

namespace mitibench {
namespace {

/// Trying every pair takes long, and nobody adds ratios to a table of more runs.
constexpr qsizetype mostRunsPaired = 10;

struct PrintedFigure {
    QString test;
    Decimal size; ///< Without its sign, since writers differ on which way is positive.
};

/// Its numbers, or the percentages that stand behind them.
QList<PrintedFigure> figuresOf(const TableColumn &column, bool wantsRemarks)
{
    static const QRegularExpression number(uR"(^\D{0,2}(\d{1,9}(?:[.,](\d{1,6}))?)(?![\d.,]))"_s);
    static const QRegularExpression percent(uR"(^[^±]*?(\d{1,9}(?:[.,](\d{1,6}))?) ?%)"_s);
    QList<PrintedFigure> figures;
    for (const auto &[test, entry] : column.entries.asKeyValueRange()) {
        const auto match =
            wantsRemarks ? percent.match(entry.text.mid(withoutRemark(entry.text).size())) : number.match(entry.text);
        if (match.hasMatch()) {
            const double size = match.captured(1).replace(u',', u'.').toDouble();
            figures << PrintedFigure{
                test, {wantsRemarks ? size : entry.value.value_or(size), static_cast<int>(match.capturedLength(2))}};
        }
    }
    return figures;
}

using Formula = double (*)(double, double);
constexpr std::array<Formula, 5> formulas{
    [](double a, double b) { return a / b; }, [](double a, double b) { return 100 * a / b; },
    [](double a, double b) { return 100 * std::abs(a / b - 1); },
    [](double a, double b) { return std::abs(a / b - 1); }, [](double a, double b) { return std::abs(a - b); }};

struct Explanation {
    qsizetype agreeing = 0;
    QList<std::pair<PrintedFigure, double>> others; ///< With what they should be.
};

/// Empty unless most figures agree. Not all need: these are the figures that people mistype.
Explanation explain(const QList<PrintedFigure> &figures, const TableColumn &first, const TableColumn &second,
                    Formula formula)
{
    Explanation explanation;
    for (qsizetype i = 0; i < figures.size() && 3 * explanation.others.size() <= figures.size(); ++i) {
        const auto &[test, size] = figures[i];
        const auto a = first.valueOf(test);
        const auto b = second.valueOf(test);
        // Some cut the last digit off instead of rounding it.
        if (a && b
            && std::abs(formula(*a, *b) - size.value) <= 1.01 * std::pow(10, -size.places) + 0.001 * size.value) {
            ++explanation.agreeing;
        } else if (a && b) {
            explanation.others.emplace_back(figures[i], formula(*a, *b));
        }
    }
    return explanation.agreeing > 1 && explanation.agreeing >= 3 * explanation.others.size() ? explanation
                                                                                             : Explanation();
}

Explanation bestExplanation(const QList<PrintedFigure> &figures, const TypedTable &table, const TableColumn *without)
{
    QList<const TableColumn *> runs;
    for (qsizetype i = 0; i < table.columns.size() && runs.size() <= mostRunsPaired; ++i) {
        if (table.columns[i].mayBeRun() && &table.columns[i] != without) {
            runs << &table.columns[i];
        }
    }
    Explanation best;
    for (const TableColumn *first : runs.size() > mostRunsPaired || figures.size() < 2 ? decltype(runs)() : runs) {
        for (const TableColumn *second : std::as_const(runs)) {
            for (const Formula formula : formulas) {
                const Explanation explanation =
                    first == second ? Explanation() : explain(figures, *first, *second, formula);
                best = explanation.agreeing > best.agreeing ? explanation : best;
            }
        }
    }
    return best;
}

double varianceOfLogs(QList<double> values)
{
    const double mean = std::log(geometricMean(values));
    std::ranges::transform(values, values.begin(),
                           [mean](double value) { return std::pow(std::log(value) - mean, 2); });
    return arithmeticMean(values);
}

}

bool isIndexOf(const TableColumn &indices, const TableColumn &results)
{
    int tried = 0;
    int agreeing = 0;
    for (const auto &[test, entry] : indices.entries.asKeyValueRange()) {
        const auto result = test == printedScoreId || !entry.value ? std::nullopt : results.valueOf(test);
        if (result) {
            const double rounding = *entry.value == std::floor(*entry.value) ? 0.51 : 0.051;
            const double index = indexOf(*result, specOf(test).baseline.value_or(1));
            ++tried;
            agreeing += std::abs(index - *entry.value) <= rounding + 0.001 * index ? 1 : 0;
        }
    }
    // Among many columns of one number, two fit by chance.
    const bool isLikely =
        tried > 1 || indices.heading.says == Heading::Says::Indices || indices.heading.label == results.heading.label;
    return agreeing > 0 && 3 * agreeing >= 2 * tried && isLikely
        && (!indices.heading.copies || !results.heading.copies || indices.heading.copies == results.heading.copies);
}

bool isRatioOfRuns(const TypedTable &table, qsizetype column)
{
    return bestExplanation(figuresOf(table.columns[column], false), table, &table.columns[column]).agreeing > 0;
}

std::optional<TableValues> valuesByScore(const TableColumn &column)
{
    for (const TableValues values : {TableValues::Indices, TableValues::Results}) {
        const QList<double> indices = column.indices(values);
        if (!indices.isEmpty()
            && std::abs(column.valueOf(printedScoreId).value_or(0) / geometricMean(indices) - 1) < 0.02) {
            return values;
        }
    }
    return std::nullopt;
}

std::optional<TableValues> valuesBySizes(const TableColumn &column)
{
    // Dhrystone on a thousand of today's cores stays below this.
    constexpr double largestIndex = 1e7;
    const QList<double> numbers = column.numbers();
    if (numbers.size() < 6) {
        return std::ranges::max(numbers) > largestIndex ? std::optional(TableValues::Results) : std::nullopt;
    }
    // A machine's indices lie within a factor of some tens; the baselines span a factor of 20000.
    const double asIndices = varianceOfLogs(numbers);
    const double asResults = varianceOfLogs(column.indices(TableValues::Results));
    if (std::min(asIndices, asResults) > 2 || std::abs(asIndices - asResults) < 3.5) {
        return std::nullopt;
    }
    return asIndices < asResults ? TableValues::Indices : TableValues::Results;
}

QList<Notice> checkRatios(const TypedTable &table)
{
    QList<Notice> warnings;
    for (const TableColumn &column : table.columns) {
        if (column.role != PartRole::Ratio && !column.mayBeRun()) {
            continue;
        }
        const Explanation explanation = bestExplanation(figuresOf(column, column.mayBeRun()), table, nullptr);
        for (const auto &[figure, computed] : explanation.others) {
            const TableColumn::Entry entry = column.entries[figure.test];
            warnings << notices::ratioMismatch(entry.name, figure.size, {computed, figure.size.places}).at(entry.line);
        }
    }
    return warnings;
}

}
