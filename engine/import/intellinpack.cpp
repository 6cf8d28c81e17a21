// SPDX-License-Identifier: GPL-3.0-or-later
#include "dates.h"
#include "linpacklog.h"
#include "readers.h"

#include <cmath>

namespace mitibench {
namespace {

class IntelLinpackReader
{
public:
    QList<FoundRun> read(const CleanText &text);

private:
    Run &header(const Record &record);
    void readMachine(const Record &record);
    void readTrial(const Record &record);
    void readSummaryRow(const Record &record);

    LinpackLog m_log{LogFormat::IntelLinpack};
    bool m_isInTrials = false;
    bool m_isInSummary = false;
};

QList<FoundRun> IntelLinpackReader::read(const CleanText &text)
{
    const QString shape = uR"((?<![\d.:])(\d{1,9}) (\d{1,9}) (\d{1,6}) (\d{1,9}[.,]\d{1,9}) (\d{1,9}[.,]\d{1,9}))"_s;
    const QString residual = uR"( (\d[.,]\d{1,12}[eE][-+]\d{2,3}|-?(?i:nan|inf)))"_s;
    Scanner scanner;
    scanner.on(uR"(Current date/time: (.{1,60}))"_s,
               [this](const Record &record) { header(record).started = parseLogDate(record.text(1)); });
    scanner.on(uR"(Number of (CPUs|cores|threads) ?: ?(\d{1,6}))"_s,
               [this](const Record &record) { readMachine(record); });
    scanner.on(uR"(Size LDA Align\.? Time\(s\) GFlops)"_s, [this](const Record &record) {
        header(record);
        m_isInTrials = true;
    });
    scanner.on(uR"(Size LDA Align\.? Average Maximal)"_s, [this](const Record &record) {
        if (m_isInSummary) {
            header(record);
        }
        m_isInSummary = true;
    });
    scanner.on(shape + residual + residual + uR"((?: ?((?i:pass|fail))\w{0,2}\b)?)"_s,
               [this](const Record &record) { readTrial(record); });
    scanner.on(shape + u'$', [this](const Record &record) { readSummaryRow(record); });
    scanner.on(uR"(^\d{2,9} \d{2,9} \d{1,4}\b.{0,100})"_s, [this](const Record &record) {
        if (m_isInTrials || m_isInSummary) {
            m_log.skip(record);
        }
    });
    scanner.on(u"End of tests"_s, [this](const Record & /*record*/) {
        m_log.markEnd();
        m_log.finishRun();
        m_isInTrials = m_isInSummary = false;
    });
    scanner.scan(text);
    return m_log.finish();
}

Run &IntelLinpackReader::header(const Record &record)
{
    if (m_log.hasResults()) {
        m_log.finishRun();
    }
    m_isInTrials = m_isInSummary = false;
    return m_log.run(record);
}

void IntelLinpackReader::readMachine(const Record &record)
{
    CpuInfo &cpu = header(record).system.cpu;
    if (record.text(1) == "threads"_L1) {
        m_log.setThreads(record.count(2));
    } else {
        (record.text(1) == "cores"_L1 ? cpu.cores : cpu.sockets) = record.count(2);
    }
}

void IntelLinpackReader::readTrial(const Record &record)
{
    if (m_isInSummary) {
        header(record);
    }
    m_isInTrials = true;
    const auto finite = [&](int group) {
        return record.text(group).front().isDigit() ? ifFinite(record.number(group)) : std::nullopt;
    };
    m_log.addTrial(
        record, record.count(1).value_or(0),
        {record.count(2), record.count(3), Seconds(record.number(4)), record.number(5), finite(6), finite(7)},
        Seconds(0.0006));
    // Old versions print no verdict, so HPL's limit stands in for it.
    const bool isSmall = finite(7) && *finite(7) < protocol::linpackResidualLimit;
    if (record.has(8) || !isSmall) {
        m_log.checkLastTrial(record, record.text(8).startsWith(u'p', Qt::CaseInsensitive), finite(7));
    }
}

void IntelLinpackReader::readSummaryRow(const Record &record)
{
    const double average = record.number(4);
    if (!m_isInSummary || !record.count(1) || !isPlausibleRate(average)) {
        return m_isInTrials || m_isInSummary ? m_log.skip(record) : void();
    }
    m_log.markEnd();
    TestResult &result = m_log.result(record, record.count(1).value_or(1));
    result.value = average;
    double sum = 0;
    // Bounded, so that a log of nothing but one size still takes linear time.
    constexpr qsizetype mostTrialsChecked = 1000;
    if (result.trials.isEmpty() || result.trials.size() > mostTrialsChecked) {
        return;
    }
    for (const LinpackTrial &trial : std::as_const(result.trials)) {
        sum += trial.gflops;
    }
    const double recomputed = sum / static_cast<double>(result.trials.size());
    if (std::abs(recomputed - average) > 0.00011 + 1e-5 * average) {
        addWarning(m_log.run(record),
                   notices::rateMismatch(record.text(1), record.text(4), QString::number(recomputed)).at(record.line));
    }
}

}

QList<FoundRun> readIntelLinpack(const CleanText &text)
{
    return text.mentionsAny({u"LDA", u"date/time", u"e-0"}) ? IntelLinpackReader().read(text) : QList<FoundRun>();
}

}
