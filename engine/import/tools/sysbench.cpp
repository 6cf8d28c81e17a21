// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "loadtools.h"
#include "toollog.h"

namespace mitibench {
namespace {

class SysbenchReader
{
public:
    explicit SysbenchReader(const CleanText &text)
        : m_log(text, LogFormat::Sysbench, u"sysbench .*(?:run|prepare|cleanup)|^Running the test with|^WARNING"_s)
        , m_outputs(loadFiguresIn(text))
    {
        m_outputs.removeIf([](const LoadFigure &output) { return output.tool != LogFormat::Sysbench; });
    }

    QList<FoundRun> read(const CleanText &text);

private:
    /// What one start of sysbench has printed so far.
    struct Start {
        QString test;
        QStringList settings;
        std::optional<int> threads;
        std::optional<double> seconds;
        bool hasFigure = false;
        bool hasBegun = false;
    };

    void begin(const Record &record);
    void addSettingRules();
    void addFigureRules();
    /// `usualTest` is for an output without its command.
    void add(const Record &record, const QString &usualTest, const QString &unit, double value);

    ToolLog m_log;
    QList<LoadFigure> m_outputs; ///< For their latencies.
    Scanner m_scanner{Qt::CaseInsensitive};
    Start m_start;
};

QList<FoundRun> SysbenchReader::read(const CleanText &text)
{
    m_scanner.on(
        uR"(sysbench(?:\x20-\S+){0,30}?\x20(?:--test=)?(?:\S*/)?(\w+)(?:\.lua)?(?:\x20\S+){0,30}?\x20run\b.*)"_s,
        [this](const Record &record) {
            m_log.see(record);
            m_start = {.test = record.text(1).toLower()};
            // Its output does not say so.
            if (record.text(0).contains("access-mode=rnd"_L1)) {
                m_start.settings << u"random"_s;
            }
        });
    m_scanner.on(uR"(^sysbench v?(\d+\.\d[\w.-]{0,20}).*)"_s, [this](const Record &record) {
        begin(record);
        m_log.setVersion(record.text(1));
    });
    m_scanner.on(uR"(^Number of threads: (\d{1,5})$)"_s, [this](const Record &record) {
        begin(record);
        m_start.threads = record.count(1);
    });
    m_scanner.on(uR"(execution time \(avg/stddev\):.*)"_s, [this](const Record &record) {
        m_log.goOn(record);
        m_start = {};
    });
    addSettingRules();
    addFigureRules();
    m_scanner.scan(text);
    return m_log.finish();
}

void SysbenchReader::begin(const Record &record)
{
    m_start = m_start.hasFigure || m_start.threads ? Start() : m_start;
    if (std::exchange(m_start.hasBegun, true)) {
        m_log.goOn(record);
    } else {
        m_log.see(record);
    }
}

void SysbenchReader::addSettingRules()
{
    const auto setting = [this](const QString &pattern, const QString &test, const QString &wording) {
        m_scanner.on(pattern, [this, test, wording](const Record &record) {
            m_start = m_start.hasFigure ? Start() : m_start;
            m_start.test = test;
            m_start.settings << (record.has(1) ? QStringList{wording.arg(record.text(1))} : QStringList());
        });
    };
    setting(uR"(^(?:Prime numbers limit|Maximum prime number checked in CPU test): (\d+))"_s, u"cpu"_s,
            u"primes to %1"_s);
    setting(uR"(^(?:Memory )?block size: (\d+\w?)(?:iB)?$)"_s, u"memory"_s, u"%1 blocks"_s);
    setting(uR"(^(?:operation|Memory operations type): (read|write|none)$)"_s, u"memory"_s, u"%1"_s);
    setting(uR"(^Doing ((?:sequential|random) [\w/\x20()]{1,30}) test)"_s, u"fileio"_s, u"%1"_s);
    m_scanner.on(uR"(^write: 0$)"_s, [this](const Record & /*record*/) {
        m_start.test = m_start.test.isEmpty() ? u"oltp_read_only"_s : m_start.test;
    });
    setting(uR"(^Doing thread subsystem performance test)"_s, u"threads"_s, {});
    setting(uR"(^Doing mutex performance test)"_s, u"mutex"_s, {});
}

void SysbenchReader::addFigureRules()
{
    const auto rate = [this](const QString &pattern, const QString &test, const QString &unit) {
        m_scanner.on(pattern, [this, test, unit](const Record &record) {
            // It prints a zero for what the test does not do.
            if (record.number(1) > 0) {
                add(record, test, unit, record.number(1));
            }
        });
    };
    rate(uR"(^events per second: ([\d.]+))"_s, u"cpu"_s, u"events/s"_s);
    rate(uR"(^(?:Total operations|Operations performed): \d+ \( ?([\d.]+) (?:per second|ops/sec))"_s, u"memory"_s,
         u"operations/s"_s);
    rate(uR"(^(?:reads/s: |read: IOPS=)([\d.]+))"_s, u"fileio"_s, u"reads/s"_s);
    rate(uR"(^(?:writes/s: |write: IOPS=)([\d.]+))"_s, u"fileio"_s, u"writes/s"_s);
    rate(uR"(^(?:fsyncs/s: |fsync: IOPS=)([\d.]+))"_s, u"fileio"_s, u"fsyncs/s"_s);
    rate(uR"(^([\d.]+) Requests/sec executed)"_s, u"fileio"_s, u"requests/s"_s);
    rate(uR"(^transactions: \d+ \(([\d.]+) per sec)"_s, u"oltp"_s, u"transactions/s"_s);
    m_scanner.on(uR"(^(?:total time|time elapsed): ([\d.]+)s)"_s, [this](const Record &record) {
        m_start = m_start.seconds ? Start() : m_start;
        m_start.seconds = record.number(1);
    });
    // The other tests print no rate. Of these, only mutex has one event for each thread.
    m_scanner.on(uR"(^total number of events: (\d+))"_s, [this](const Record &record) {
        if (!m_start.hasFigure && m_start.seconds) {
            add(record, record.count(1) == m_start.threads ? u"mutex"_s : u"events"_s, u"events/s"_s,
                record.number(1) / *m_start.seconds);
        }
    });
}

void SysbenchReader::add(const Record &record, const QString &usualTest, const QString &unit, double value)
{
    if (!m_start.hasBegun) {
        m_log.see(record);
    }
    const QString test = m_start.test.isEmpty() ? usualTest : m_start.test;
    const QStringList details =
        m_start.settings + (test == "fileio"_L1 ? QStringList{unit.section(u'/', 0, 0)} : QStringList());
    const QString name =
        "sysbench "_L1 + test + (details.isEmpty() ? QString() : u" (%1)"_s.arg(details.join(", "_L1)));
    m_log.add(record, {name, unit, Better::Higher, {value}, m_start.threads});
    m_start.hasFigure = true;
    const auto output =
        std::ranges::lower_bound(m_outputs, record.offset(), {}, [](const LoadFigure &one) { return one.span.end; });
    if (output != m_outputs.end() && output->span.start <= record.offset() && output->latency) {
        ToolFigure latency = latencyFigureOf(name, *output->latency);
        latency.copies = m_start.threads;
        m_log.add(record, latency);
    }
}

}

QList<FoundRun> readSysbench(const CleanText &text)
{
    return text.mentionsAny({u"sysbench", u"total number of events"}) ? SysbenchReader(text).read(text)
                                                                      : QList<FoundRun>();
}

}
