// SPDX-License-Identifier: GPL-3.0-or-later
#include "unixbenchblock.h"

#include "warnings.h"

namespace mitibench {

bool UnixBenchBlock::takesResult(const QString &test) const
{
    // Graphics results follow the score of the system tests.
    return !m_positions.contains(test) && (m_scores.isEmpty() || findIndexTest(test) == nullptr);
}

bool UnixBenchBlock::takesIndexRow(const QString &test) const
{
    return m_positions.contains(test) ? !m_entries[m_positions[test]].indexRow : takesResult(test);
}

UnixBenchBlock::Entry &UnixBenchBlock::entryFor(const TestResult &named, int line)
{
    if (!m_positions.contains(named.key.test)) {
        m_positions[named.key.test] = m_entries.size();
        m_entries << Entry{named, line};
    }
    return m_entries[m_positions[named.key.test]];
}

void UnixBenchBlock::addIndexRow(const TestResult &named, const IndexRow &row)
{
    Entry &entry = entryFor(named, row.line);
    entry.indexRow = row;
    entry.table = m_scores.size();
    m_openTableLine = row.line;
    m_hasIndexRows = true;
}

void UnixBenchBlock::addScore(const ScoreLine &score)
{
    m_scores << score;
    m_openTableLine.reset();
}

TestResult UnixBenchBlock::checked(const Entry &entry, Run &run, const Source &source) const
{
    TestResult result = entry.result;
    result.key.copies = copies;
    const IndexRow row = entry.indexRow.value_or(IndexRow());
    if (!entry.hasResultLine) {
        result.value = row.result;
    } else if (entry.indexRow && std::abs(row.result - result.value.value_or(0)) > 0.051) {
        addWarning(run, notices::resultMismatch(result.name, {row.result}, {result.value.value_or(0)}).at(row.line));
    }
    if (source.isLegacy() || findIndexTest(result.key.test) == nullptr) {
        result.baseline = row.baseline;
    }
    if (!isPlausibleRate(result.value.value_or(0))) {
        result.value.reset();
        result.failure = notices::zeroResult(result.name).at(entry.line);
        addWarning(run, *result.failure);
    } else if (row.baseline) {
        checkPrintedIndex(run, result, row.index, row.line);
    }
    return result;
}

void UnixBenchBlock::finishInto(Run &run, Source &source) const
{
    const auto warnOfGap = [&](const Notice &warning) {
        addWarning(run, warning);
        run.complete = false;
    };
    if (m_entries.isEmpty() && m_scores.size() == 1 && m_scores.first().isWhole
        && isPlausibleRate(m_scores.first().value)) {
        run.results << TestResult::ofPrintedScore(m_scores.first().value, copies);
        return;
    }
    if (m_entries.isEmpty()) {
        return warnOfGap(notices::emptyBlock(copies ? QString::number(*copies) : u"?"_s).at(m_line));
    }
    QHash<qsizetype, QList<TestResult>> tables;
    QList<TestResult> systemTests;
    for (const Entry &entry : m_entries) {
        const TestResult &result = run.results.emplace_back(checked(entry, run, source));
        if (entry.indexRow) {
            tables[entry.table] << result;
        }
        if (result.countsInScore(source.isLegacy())) {
            systemTests << result;
        }
    }
    for (qsizetype i = 0; i < m_scores.size(); ++i) {
        const ScoreLine &score = m_scores[i];
        source.printedScores << PrintedScore{copies, score.group, score.value};
        checkPrintedScore(run, score.group == "system"_L1 ? systemTests : tables.value(i), score.value, score.line);
    }
    if (m_openTableLine) {
        warnOfGap(notices::cutOff().at(m_openTableLine));
    } else if (!m_hasIndexRows && m_scores.isEmpty() && !systemTests.isEmpty()
               && systemTests.size() < indexTests().size()) {
        warnOfGap(notices::cutOff().at(m_entries.last().line));
    }
}

}
