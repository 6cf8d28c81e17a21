// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/labelledruns.h"
#include "engine/import/readers.h"
#include "engine/import/tables/alignedrows.h"
#include "engine/import/tables/cells.h"
#include "engine/import/tables/textrows.h"
#include "engine/import/testnames.h"
#include "figures.h"

namespace mitibench {
namespace {

/// A figure, and its gain over the first column in brackets, or between stars where that is significant.
const QString gainCell = uR"((-?\d+\.\d+) ?[(*] ?(-?\d+\.\d+)%[)*])"_s;

struct StatisticRow {
    QString statistic;
    QString name;
    QList<double> values;
    std::optional<Better> better;
    int line = 0;
};

StatisticRow statisticRowOf(const Record &record)
{
    static const QRegularExpression cell(gainCell);
    StatisticRow row{record.text(1), record.text(2), {}, {}, record.line};
    for (const auto &match : cell.globalMatch(record.text(3))) {
        row.values << match.captured(1).toDouble();
        // A gain is positive whichever way the figure moved.
        if (const double gain = match.captured(2).toDouble(); gain != 0 && row.values.last() != row.values.first()) {
            row.better = (gain > 0) == (row.values.last() > row.values.first()) ? Better::Higher : Better::Lower;
        }
    }
    return row;
}

/// Where its own gains do not show it, another row of its kind may.
std::optional<Better> directionIn(const StatisticRow &row, const QList<StatisticRow> &table)
{
    const auto alike = std::ranges::find_if(
        table, [&](const StatisticRow &other) { return other.better && other.statistic == row.statistic; });
    if (row.better || alike != table.end()) {
        return row.better ? row.better : alike->better;
    }
    // It takes the harmonic mean of rates, and the arithmetic one of times.
    const QString statistic = row.statistic.toLower();
    if (statistic == "hmean"_L1 || statistic == "amean"_L1) {
        return statistic == "hmean"_L1 ? Better::Higher : Better::Lower;
    }
    return std::nullopt;
}

class MmtestsReader
{
public:
    explicit MmtestsReader(const CleanText &text)
        : m_text(text)
    {
    }

    void addRow(const Record &record);
    QList<FoundRun> finish();

private:
    void finishTable();
    /// Of the columns. It leaves `line` on the first line that is no heading.
    [[nodiscard]] QStringList labelsAbove(qsizetype &line) const;
    [[nodiscard]] Run runOf(qsizetype column, const QString &label, const QString &title) const;

    const CleanText &m_text;
    LabelledRuns m_runs;
    QList<Span> m_spans;
    QList<StatisticRow> m_rows;
    QStringList m_labels;
};

void MmtestsReader::addRow(const Record &record)
{
    const StatisticRow row = statisticRowOf(record);
    if (m_rows.isEmpty() || record.offset() > m_spans.last().end + 1
        || row.values.size() != m_rows.first().values.size()) {
        finishTable();
        m_spans << record.span();
    }
    m_spans.last().end = record.span().end;
    m_rows << row;
}

QStringList MmtestsReader::labelsAbove(qsizetype &line) const
{
    const qsizetype width = m_rows.first().values.size();
    QStringList labels(width);
    for (const qsizetype top = line - 2; line > std::max<qsizetype>(top, -1); --line) {
        const QString heading = tableLine(m_text, line);
        static const QRegularExpression legend(uR"(^\s*\w+:\s)"_s);
        const QString names = QString(heading).remove(legend);
        QStringList words = textsOf(piecesOf(names, piecesOf(names).size() > width ? 2 : 1));
        // Long names run into each other. They end where their columns do.
        const QString row = tableLine(m_text, m_text.lineIndexAt(m_spans.last().start));
        if (words.size() < width && std::abs(heading.size() - row.size()) < 2 && heading.front().isSpace()) {
            static const QRegularExpression lastButOne(uR"(%[)*](?=[^%]*%[)*]\s*$))"_s);
            const qsizetype each = row.size() - lastButOne.match(row).capturedEnd();
            words.clear();
            for (qsizetype column = 0; column < width; ++column) {
                words.prepend(
                    heading.left(std::max<qsizetype>(0, heading.size() - column * each)).right(each).trimmed());
            }
        }
        if (words.size() != width || heading.contains("%)"_L1)) {
            break;
        }
        for (qsizetype column = 0; column < width; ++column) {
            labels[column] = QString(words[column] + u' ' + labels[column]).trimmed();
        }
    }
    return labels;
}

Run MmtestsReader::runOf(qsizetype column, const QString &label, const QString &title) const
{
    static const QRegularExpression spread(u"^(?:min|max|stddev|coeffvar|b[ahg]mean|1st-|2nd-|3rd-|best|range)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofUnixBench(uR"(^unixbench-(.+)-(\d{1,4})$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    Run run = emptyRunOf(LogFormat::Mmtests, label);
    QStringList others;
    for (const StatisticRow &row : m_rows) {
        const QString statistic = row.statistic.toLower();
        const QString name = QStringList{title, statistic.endsWith("mean"_L1) ? QString() : row.statistic, row.name}
                                 .join(u' ')
                                 .simplified();
        const auto parts = ofUnixBench.match(row.name);
        const TestSpec *test = statistic.endsWith("mean"_L1) ? indexTestNamed(parts.capturedView(1)) : nullptr;
        const RowKey key{test != nullptr ? test->id : QString(), parts.captured(2).toInt()};
        if (statistic.contains(spread)) {
            others << row.statistic;
        } else if (key.copies <= 0 || !addUnixBenchResult(run, key, row.values[column])) {
            addFigure(run, {name, {}, directionIn(row, m_rows), {row.values[column]}}, row.line);
        }
    }
    if (!others.isEmpty()) {
        run.warnings << otherRowsLeftOut(others, m_rows.first().line);
    }
    return run;
}

void MmtestsReader::finishTable()
{
    constexpr qsizetype longestTitle = 60;
    if (m_rows.isEmpty()) {
        return;
    }
    qsizetype line = m_text.lineIndexAt(m_spans.last().start) - 1;
    const QStringList labels = labelsAbove(line);
    // A second table in a mail often goes without its headings.
    m_labels = labels.first().isEmpty() && m_labels.size() == labels.size() ? m_labels : labels;
    while (line >= 0 && isRule(tableLine(m_text, line))) {
        --line;
    }
    const QString above = line < 0 ? QString() : tableLine(m_text, line).simplified();
    const QString title =
        above.size() > longestTitle || above.contains(u'%') || above.endsWith(u'.') ? u"mmtests"_s : above;
    m_runs.startTable(m_spans.last().start, title);
    for (qsizetype column = 0; column < m_labels.size(); ++column) {
        const bool isDistinct = !m_labels[column].isEmpty() && m_labels.count(m_labels[column]) == 1;
        m_runs.add(runOf(column,
                         isDistinct ? m_labels[column] : u"%1 #%2"_s.arg(m_labels[column]).arg(column + 1).trimmed(),
                         title));
    }
    m_rows.clear();
}

QList<FoundRun> MmtestsReader::finish()
{
    finishTable();
    return m_runs.finish(m_spans);
}

}

QList<FoundRun> readMmtests(const CleanText &text)
{
    if (!text.mentionsAny({u"0.00%)"})) {
        return {};
    }
    MmtestsReader reader(text);
    Scanner scanner;
    scanner.on(uR"(^([A-Za-z0-9][\w-]{0,20})\x20((?:\S{1,80}\x20){1,3}?)(-?\d+\.\d+ ?\( ?-?0\.00%\)(?: )"_s + gainCell
                   + uR"(){1,30})(?:\x20[^\d\n][^%\n]{0,80})?$)"_s,
               [&](const Record &record) { reader.addRow(record); });
    Run unread;
    scanner.on(uR"(^.{0,400}\( ?-?0\.00%\).*)"_s,
               [&](const Record &record) { addWarning(unread, skippedLine(record.text(0), record.line)); });
    scanner.scan(text);
    QList<FoundRun> runs = reader.finish();
    return runs.isEmpty() ? runs : runs << FoundRun{unread, runs.first().offset};
}

}
