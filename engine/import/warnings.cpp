// SPDX-License-Identifier: GPL-3.0-or-later
#include "warnings.h"

namespace mitibench {

Notice skippedLine(const QString &text, int line)
{
    return notices::skippedLine(text.left(80)).at(line);
}

void addWarning(Run &run, const Notice &warning)
{
    if (run.warnings.contains(warning)) {
        return;
    }
    if (std::ranges::count(run.warnings, warning.code, &Notice::code) < mostWarningsOfAKind) {
        run.warnings << warning;
        return;
    }
    const auto count = std::ranges::find(run.warnings, notices::moreWarnings.code, &Notice::code);
    if (count == run.warnings.end()) {
        run.warnings << notices::moreWarnings(1);
    } else {
        *count = notices::moreWarnings(std::get<qint64>(count->arguments.first()) + 1);
    }
}

void checkPrintedIndex(Run &run, const TestResult &result, double printed, int line)
{
    const double index = result.index().value_or(0);
    if (std::abs(index - printed) > 0.0501 + 0.5 / result.baseline.value_or(1)) {
        addWarning(run, notices::indexMismatch(result.name, {printed}, {index}).at(line));
    }
}

void checkPrintedScore(Run &run, const QList<TestResult> &scored, double printed, int line, double rounding)
{
    QList<double> indices;
    QList<double> roundingShares;
    for (const TestResult &result : scored) {
        if (const auto index = result.index()) {
            indices << *index;
            roundingShares << std::min(0.01, rounding / std::min(*index, result.value.value_or(1)));
        }
    }
    const double score = indices.isEmpty() ? 0 : geometricMean(indices);
    if (indices.isEmpty() || std::abs(score - printed) > 1.002 * rounding + score * arithmeticMean(roundingShares)) {
        addWarning(run, notices::scoreMismatch({printed}, {score}).at(line));
    }
}

}
