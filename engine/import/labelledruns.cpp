// SPDX-License-Identifier: GPL-3.0-or-later
#include "labelledruns.h"

#include "engine/model/annotations.h"

#include <QRegularExpression>

namespace mitibench {

namespace {

/// The last of several tables may hold the score of those before it.
bool isScoreOf(const Run &run, const TestResult &printed)
{
    return printed.key.test == printedScoreId && run.find(printed.key) == nullptr
        && std::ranges::any_of(run.scores(), [&](const Score &score) {
               return score.copies == printed.key.copies
                   && std::abs(score.index / printed.value.value_or(1) - 1) < 0.002;
           });
}

}

void LabelledRuns::startTable(qsizetype offset, const QString &caption, const QString &subject)
{
    constexpr qsizetype longestCaption = 40;
    static const QRegularExpression marks(uR"(^[#*=\s-]+|[:#*=\s-]+$)"_s);
    m_offset = offset;
    if (!subject.isEmpty() && !m_subject.isEmpty() && subject != m_subject) {
        m_latest.clear();
    }
    m_subject = subject.isEmpty() ? m_subject : subject;
    m_caption = !subject.isEmpty() || caption.size() > longestCaption ? subject : QString(caption).remove(marks);
}

bool LabelledRuns::takes(const Growing &growing, const Run &column)
{
    const RowKey &first = column.results.first().key;
    const auto isOfSamePanel = [&](const RowKey &key) { return key.panel() == first.panel(); };
    // A score alone stands for all the tests of its copy count.
    const bool hidesTests = (first.test == printedScoreId || growing.keys.contains({printedScoreId, first.copies}))
        && std::ranges::any_of(growing.keys, isOfSamePanel);
    return !hidesTests && std::ranges::none_of(column.results, [&](const TestResult &result) {
        return growing.keys.contains(result.key);
    });
}

void LabelledRuns::add(const Run &column, Copies copies)
{
    // It is kept for its warnings.
    if (column.results.isEmpty()) {
        m_runs << Growing{{{.warnings = column.warnings}, m_offset}};
        return;
    }
    const qsizetype latest = m_latest.value(column.label, -1);
    if (latest >= 0 && isScoreOf(m_runs[latest].found.run, column.results.first())) {
        return;
    }
    if (latest < 0 || m_runs[latest].copies != copies || !takes(m_runs[latest], column)) {
        m_latest[column.label] = m_runs.size();
        m_runs << Growing{
            {{.label = column.label, .complete = true, .source = column.source}, m_offset}, {}, m_caption, copies};
    } else if (std::optional<Source> &source = m_runs[latest].found.run.source; source && column.source) {
        source->printedScores << column.source->printedScores;
    }
    Growing &growing = m_runs[m_latest[column.label]];
    for (const TestResult &result : column.results) {
        growing.keys.insert(result.key);
        growing.found.run.results << result;
    }
    for (const Notice &warning : column.warnings) {
        addWarning(growing.found.run, warning);
    }
}

QList<FoundRun> LabelledRuns::finish(const QList<Span> &spans)
{
    // Runs of one label are pooled. That suits repeats within a table, but not the "before" of two machines.
    QHash<QString, QSet<qsizetype>> tablesByLabel;
    for (const Growing &growing : std::as_const(m_runs)) {
        tablesByLabel[growing.found.run.label] << growing.found.offset;
    }
    QHash<std::pair<QString, qsizetype>, QString> labels;
    QSet<QString> taken;
    QList<FoundRun> runs;
    for (Growing &growing : m_runs) {
        QString &label = growing.found.run.label;
        const std::pair key(label, growing.found.offset);
        if (tablesByLabel[label].size() > 1 && !labels.contains(key)) {
            QStringList parts{growing.caption, label};
            parts.removeAll(QString());
            labels[key] = parts.isEmpty() ? QString() : claimLabel(parts.join(": "_L1), taken);
        }
        label = labels.value(key, label);
        growing.found.spans = runs.isEmpty() ? spans : QList<Span>();
        runs << std::move(growing.found);
    }
    return runs;
}

}
