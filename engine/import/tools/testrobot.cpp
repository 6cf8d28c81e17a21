// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/labelledruns.h"
#include "engine/import/readers.h"
#include "engine/import/testnames.h"
#include "figures.h"

namespace mitibench {
namespace {

class RobotReader
{
public:
    QList<FoundRun> read(const CleanText &text);

private:
    void startTable(const Record &record);
    void readRow(const Record &record);
    void finishTable();

    LabelledRuns m_runs;
    QList<Span> m_spans;
    QHash<QString, QString> m_parameters;
    QList<Run> m_columns;
    QStringList m_monitors;
    int m_line = 0;
};

QList<FoundRun> RobotReader::read(const CleanText &text)
{
    const QString figure = uR"(\d[\d.]*(?:e[-+]\d+)?(?:\x20?\S{1,2}\x20?\d+%)?)"_s;
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(uR"(^((?:[\w-]+/){1,30}[\w-]+):\n(\S+)$)"_s, [this](const Record &record) {
        const QStringList keys = record.text(1).toLower().split(u'/');
        const QStringList values = record.text(2).split(u'/');
        m_parameters.clear();
        for (qsizetype i = 0; i < keys.size() && keys.size() == values.size(); ++i) {
            m_parameters[keys[i]] = values[i];
        }
    });
    scanner.on(uR"(^(test|mode|nr_task|nr_threads):\x20(\S{1,60})$)"_s,
               [this](const Record &record) { m_parameters[record.text(1).toLower()] = record.text(2); });
    scanner.on(uR"(^(\S{1,60}(?:\x20\S{1,60}){1,9})\n-{8,}(?:\x20-{8,})+$)"_s,
               [this](const Record &record) { startTable(record); });
    scanner.on(u"^("_s + figure + uR"((?:\x20[-+][\d.]+%?\x20)"_s + figure
                   + uR"(){1,9}) ([a-z][^\s.]*)\.(\S{1,200})$)"_s,
               [this](const Record &record) { readRow(record); });
    scanner.scan(text);
    finishTable();
    return m_runs.finish(m_spans);
}

void RobotReader::startTable(const Record &record)
{
    constexpr qsizetype usualHashLength = 12;
    static const QRegularExpression hash(u"^[0-9a-f]+$"_s, QRegularExpression::CaseInsensitiveOption);
    finishTable();
    m_runs.startTable(record.offset());
    m_spans << record.span();
    m_line = record.line;
    for (const QString &commit : record.text(1).split(u' ')) {
        m_columns << emptyRunOf(LogFormat::TestRobot, commit.contains(hash) ? commit.left(usualHashLength) : commit);
    }
}

void RobotReader::readRow(const Record &record)
{
    static const QRegularExpression figure(uR"((?:^|[-+][\d.]+%? )(\d[\d.]*(?:e[-+]\d+)?))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression monitor(
        uR"(^(?:vmstat|perf-|proc-vmstat|meminfo|numa-|sched_debug|interrupts|softirqs|turbostat|cpuidle|mpstat|iostat|slabinfo|uptime|boot-time|latency_stats|time\.|pmeter|dmesg|kmsg)|\.time\.|\.workload$|_idle$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString metric = record.text(2) + u'.' + record.text(3);
    QList<double> values;
    for (const auto &match : figure.globalMatch(record.text(1))) {
        values << match.captured(1).toDouble();
    }
    if (values.size() != m_columns.size()) {
        return m_columns.isEmpty() ? void() : addWarning(m_columns.first(), skippedLine(record.text(0), record.line));
    }
    m_spans.last().end = record.span().end;
    if (metric.contains(monitor)) {
        m_monitors << (metric.contains(".time."_L1)                              ? record.text(2) + ".time"_L1
                           : record.text(2) == m_parameters.value(u"testcase"_s) ? metric
                                                                                 : record.text(2));
        return;
    }
    QStringList settings{m_parameters.value(u"test"_s), m_parameters.value(u"mode"_s), m_parameters.value(u"nr_task"_s),
                         m_parameters.value(u"nr_threads"_s)};
    settings.removeAll(QString());
    const QString name = metric + (settings.isEmpty() ? QString() : u" (%1)"_s.arg(settings.join(", "_L1)));
    // Its score is the index of the one test that it ran. A share of the CPUs is no copy count.
    const TestSpec *test =
        metric.toLower() == "unixbench.score"_L1 ? indexTestNamed(m_parameters.value(u"test"_s)) : nullptr;
    const int copies = m_parameters.value(u"nr_task"_s).toInt();
    static const QRegularExpression total(uR"(^will-it-scale\.\d+\.(?:threads|processes)$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const std::optional<Better> better = metric.contains(total) ? Better::Higher : directionOf(record.text(3));
    const RowKey key{test != nullptr ? test->id : QString(),
                     copies > 0 && copies <= mostCopies ? std::optional(copies) : std::nullopt};
    for (qsizetype column = 0; column < values.size(); ++column) {
        if (!addUnixBenchResult(m_columns[column], key, rateOfIndex(values[column], key.spec().baseline.value_or(0)))) {
            addFigure(m_columns[column], {name, {}, better, {values[column]}}, record.line);
        }
    }
}

void RobotReader::finishTable()
{
    for (Run &run : m_columns) {
        if (!m_monitors.isEmpty()) {
            run.warnings << (run.results.isEmpty() && run.warnings.isEmpty() ? notices::onlyMonitors().at(m_line)
                                                                             : otherRowsLeftOut(m_monitors, m_line));
        }
        m_runs.add(run);
    }
    m_columns.clear();
    m_monitors.clear();
}

}

QList<FoundRun> readTestRobot(const CleanText &text)
{
    return text.mentionsAny({u"%stddev"}) ? RobotReader().read(text) : QList<FoundRun>();
}

}
