// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

#include <QHash>

namespace mitibench {

/// The results and index tables of one copy count, while they are being read.
class UnixBenchBlock
{
public:
    struct IndexRow {
        std::optional<double> baseline;
        double result = 0;
        double index = 0;
        int line = 0;
    };

    struct ScoreLine {
        QString group;
        double value = 0;
        int line = 0;
        bool isWhole = false; ///< Of the twelve tests of version 5.
    };

    explicit UnixBenchBlock(int line)
        : m_line(line)
    {
    }

    std::optional<int> copies;

    [[nodiscard]] bool isEmpty() const { return m_entries.isEmpty() && m_scores.isEmpty(); }
    [[nodiscard]] bool hasTests() const { return !m_entries.isEmpty(); }
    /// False when the row cannot belong here, so that another block must have begun without a heading.
    [[nodiscard]] bool takesResult(const QString &test) const;
    [[nodiscard]] bool takesIndexRow(const QString &test) const;
    [[nodiscard]] bool isInTable() const { return m_openTableLine.has_value(); }

    void addResult(const TestResult &result, int line) { entryFor(result, line).hasResultLine = true; }
    void openTable(int line) { m_openTableLine = line; }
    void addIndexRow(const TestResult &named, const IndexRow &row);
    void addScore(const ScoreLine &score);

    /// Checks every printed figure and moves the results into the run.
    void finishInto(Run &run, Source &source) const;

private:
    struct Entry {
        TestResult result;
        int line = 0;
        bool hasResultLine = false;
        std::optional<IndexRow> indexRow;
        qsizetype table = 0; ///< The number of scores before its index row.
    };

    Entry &entryFor(const TestResult &named, int line);
    [[nodiscard]] TestResult checked(const Entry &entry, Run &run, const Source &source) const;

    int m_line;
    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_positions;
    QList<ScoreLine> m_scores;
    std::optional<int> m_openTableLine;
    bool m_hasIndexRows = false;
};

}
