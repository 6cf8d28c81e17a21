// SPDX-License-Identifier: GPL-3.0-or-later
#include "dates.h"
#include "readers.h"
#include "testnames.h"
#include "unixbenchblock.h"

#include <set>

namespace mitibench {
namespace {

class UnixBenchReader
{
public:
    QList<FoundRun> read(const CleanText &text);

private:
    void addHeaderRules();
    void addBlockRules();
    void addRowRules();

    /// A header line after results belongs to the next report.
    Run &header(const Record &record);
    UnixBenchBlock &block(const Record &record);
    void startBlock(const Record &record, const std::optional<QDateTime> &started = std::nullopt);
    void finishBlock();
    void finishReport();

    void readResult(const Record &record);
    void readIndexRow(const Record &record, int baselineGroup, int resultGroup, int indexGroup);
    void skip(const Record &record);

    void take(const Record &record);

    Scanner m_scanner{Qt::CaseInsensitive};
    FoundRuns m_found;
    Run m_run{.complete = true};
    Source m_source{LogFormat::UnixBench};
    std::optional<qsizetype> m_offset;
    std::set<std::optional<int>> m_copyCounts;
    std::optional<UnixBenchBlock> m_block;
    std::optional<QDateTime> m_blockStart;
    qsizetype m_blockOffset = 0;
    std::optional<QDateTime> m_titleDate;
    int m_lastSkippedLine = -2;
    QList<Span> m_spans;
    int m_lastTakenLine = 0;
    bool m_hasIndexBeforeResult = false;
};

QList<FoundRun> UnixBenchReader::read(const CleanText &text)
{
    addHeaderRules();
    addBlockRules();
    addRowRules();
    m_scanner.scan(text, &m_found);
    finishBlock();
    finishReport();
    return m_found.take();
}

void UnixBenchReader::addHeaderRules()
{
    m_scanner.on(
        uR"(BYTE UNIX Benchmarks ?\(Version ?(\d[\w.-]{0,16})( layout)?|Version (\d[\d.]{0,12}) Based on the Byte)"_s,
        [this](const Record &record) {
            header(record);
            m_source.version = record.text(record.has(1) ? 1 : 3) + (record.has(2) ? u" (Mitibench)"_s : QString());
        });
    // Mitibench's own report goes on with tables of other figures, up to the run's id.
    m_scanner.on(uR"(^\S{1,20}\x20\d{8}-\d{6}-[\w-]{4,8}$)"_s, [this](const Record &record) {
        if (!m_spans.isEmpty() && m_source.version.value_or(QString()).endsWith("(Mitibench)"_L1)) {
            m_spans.last().end = record.span().end;
        }
    });
    m_scanner.on(uR"(^Benchmark of \S{1,200} / \S{1,40} on (.{8,40})$)"_s, [this](const Record &record) {
        header(record);
        m_titleDate = parseLogDate(record.text(1));
    });
    m_scanner.on(uR"(^System: (\S{1,200}):|^System -- \w{1,20} (\S{1,200}) (\d\S{1,100}))"_s,
                 [this](const Record &record) {
                     SystemInfo &system = header(record).system;
                     system.host = record.text(record.has(1) ? 1 : 2);
                     system.kernel.release = record.has(3) ? record.text(3) : system.kernel.release;
                 });
    m_scanner.on(uR"(^OS: \S{1,40} -- (\S{1,100}) -- (?|(.{1,200}(?:\n.{1,100}){0,2}?)(?=\nMachine:)|(.{1,200})))"_s,
                 [this](const Record &record) {
                     header(record).system.kernel = {record.text(1), record.text(2)};
                 });
    m_scanner.on(uR"(^Machine: (\w{1,20})(?: \(|:))"_s,
                 [this](const Record &record) { header(record).system.cpu.architecture = record.text(1); });
    m_scanner.on(uR"(^Language: (\S{1,40}) \(charmap)"_s,
                 [this](const Record &record) { header(record).method.locale = record.text(1); });
    m_scanner.on(
        uR"(^(?|(?:CPU |CPUs: )?\d{1,5}: ((?:.{0,150}?(?:\n(?!CPU).{0,80}?)??)??) ?\([\d.]* ?bogomips\)|CPU 0: (.{1,150})))"_s,
        [this](const Record &record) {
            std::optional<QString> &model = header(record).system.cpu.model;
            if (!model.value_or(QString()).contains(record.text(1)) && model.value_or(QString()).size() < 200) {
                model = model ? *model + " + "_L1 + record.text(1) : record.text(1);
            }
        });
    m_scanner.on(uR"(load averages?: ?(\d{1,5}[.,]\d\d)((?:,? [\d.,]{3,9}){2}; ?runlevel)?)"_s,
                 [this](const Record &record) {
                     // Without the run level it may be from any `uptime` in the paste.
                     if (record.has(2)) {
                         header(record).system.loadAverage = record.number(1);
                     } else if (m_offset && m_copyCounts.empty() && !m_run.system.loadAverage
                                && (!m_block || m_block->isEmpty())) {
                         m_run.system.loadAverage = record.number(1);
                     }
                 });
}

void UnixBenchReader::addBlockRules()
{
    const auto readCopies = [this](const Record &record) {
        if (!m_block || !m_block->isEmpty() || m_block->copies) {
            startBlock(record);
        }
        block(record).copies = record.count(2);
        m_run.system.cpu.threads = record.count(1) ? record.count(1) : m_run.system.cpu.threads;
    };
    m_scanner.on(
        uR"((?:Benchmark Run: |^)(\d{1,6}) CPUs?(?: in system)?; (?:running )?(\d{1,6}) parallel (?:cop|process))"_s,
        readCopies);
    m_scanner.on(uR"(()running (\d{1,6}) parallel cop)"_s, readCopies);
    m_scanner.on(uR"((?<!End )Benchmark Run:(?|(.{0,50}\n\d\d:\d\d:\d\d)|(.{0,80})))"_s,
                 [this](const Record &record) { startBlock(record, parseLogDate(record.text(1))); });
    m_scanner.on(uR"(^Time: (\d\d:\d\d:\d\d) -)"_s, [this](const Record &record) {
        if (m_titleDate && m_block) {
            m_blockStart = QDateTime(m_titleDate->date(), QTime::fromString(record.text(1), Qt::ISODate));
        }
    });
    m_scanner.on(
        uR"((?-i)BASELINE (?:RESULT INDEX|(INDEX RESULT))|(?i)(?:Values|Partial Index) BASELINE RESULT INDEX)"_s,
        [this](const Record &record) {
            block(record).openTable(record.line);
            m_hasIndexBeforeResult = record.has(1);
            take(record);
        });
    m_scanner.on(
        uR"((?:(System|2D|3D|Non-Index|Miscellaneous) (?:Graphics )?Benchmarks Index Score(?: \(Partial Only\))?:?|(?-i)FINAL SCORE) ?(\d{1,12}[.,]\d)\b(?!\x20\d+[.,]\d))"_s,
        [this](const Record &record) {
            // Only version 4 words it so, and its baselines may be others.
            if (!record.has(1) && !m_source.version) {
                m_source.version = u"4"_s;
            }
            const QString group = record.has(1) ? record.text(1).toLower() : u"system"_s;
            const bool isWhole = record.has(1) && group == "system"_L1 && !record.text(0).contains(u'(');
            // Scores alone, one after the other, are of one run each.
            if (group == "system"_L1 && m_block && !m_block->hasTests() && !m_block->isEmpty()) {
                startBlock(record);
            }
            block(record).addScore({group, record.number(2), record.line, isWhole});
            if (m_block->hasTests()) {
                take(record);
            }
        });
}

void UnixBenchReader::addRowRules()
{
    const QString name = uR"(^((?:(?!samples\))\S{1,80}+\x20){0,16}?(?!samples\))\S{1,80}+(?<=[\pL)])))"_s;
    const QString rate = uR"((\d{1,15}[.,]\d))"_s;
    const QString unit = uR"( ?(lps|lpm|KBps|MWIPS|fps|score))"_s;
    // The text report, or with baseline and index the HTML one. With a second result it is a row of a typed table.
    m_scanner.on(name + u' ' + rate + unit
                     + uR"((?| ?\( ?([\d.]{1,9}) ?s(?:ecs)?, ?(\d{1,6}) ?samples? ?\)| ([\d.]{1,9}) ?s (\d{1,6})(?: )"_s
                     + rate + u' ' + rate + uR"()?|(?=$| \())(?!.{0,40}\d\x20?(?:lps|lpm|KBps|MWIPS)))"_s,
                 [this](const Record &record) { readResult(record); });
    // A spreadsheet drops the ".0".
    const QString figure = uR"((\d{1,15}(?:[.,]\d)?))"_s;
    m_scanner.on(uR"(^(?!\d+\x20x\x20))"_s + name + uR"( (?:---|)"_s + figure + u") "_s + figure + uR"( (?:---|)"_s
                     + figure + u")$"_s,
                 [this](const Record &record) {
                     readIndexRow(record, 2, m_hasIndexBeforeResult ? 4 : 3, m_hasIndexBeforeResult ? 3 : 4);
                 });
    m_scanner.on(
        uR"((?-i)^(?!\d+ x )(?:(?:\S{1,80}+\x20){0,16}?(?:variables|Whetstone|Throughput|maxblocks|Switching|Creation|concurrent\)|Overhead|Index Score) ?[-\d][^\s%]*+(?!%)|.{1,200}+(?<=samples\))))"_s,
        [this](const Record &record) { skip(record); });
}

Run &UnixBenchReader::header(const Record &record)
{
    if (m_block || !m_copyCounts.empty()) {
        finishBlock();
        finishReport();
    }
    m_offset = m_offset.value_or(record.offset());
    take(record);
    return m_run;
}

UnixBenchBlock &UnixBenchReader::block(const Record &record)
{
    if (!m_block) {
        startBlock(record);
    }
    return m_block.value();
}

void UnixBenchReader::startBlock(const Record &record, const std::optional<QDateTime> &started)
{
    finishBlock();
    m_block.emplace(record.line);
    m_blockStart = started;
    m_blockOffset = record.offset();
}

void UnixBenchReader::finishBlock()
{
    if (!m_block) {
        return;
    }
    // A copy count that comes again is another run, pasted without its header.
    if (!m_block->isEmpty() && m_copyCounts.contains(m_block->copies)) {
        const std::optional<int> cpus = m_run.system.cpu.threads;
        finishReport();
        m_run.system.cpu.threads = cpus;
    }
    m_offset = m_offset.value_or(m_blockOffset);
    m_run.started = m_run.started ? m_run.started : m_blockStart;
    m_copyCounts.insert(m_block->isEmpty() ? 0 : m_block->copies);
    m_block->finishInto(m_run, m_source);
    m_block.reset();
}

void UnixBenchReader::finishReport()
{
    if (m_source.isLegacy()) {
        m_run.warnings.prepend(notices::legacyVersion(m_source.version.value_or(QString())));
    }
    m_run.source = std::exchange(m_source, {LogFormat::UnixBench});
    if (m_offset) {
        m_run.results.squeeze();
        m_found.add({std::move(m_run), *m_offset, std::exchange(m_spans, {})});
    }
    m_run = {.complete = true};
    m_offset.reset();
    m_copyCounts.clear();
}

void UnixBenchReader::readResult(const Record &record)
{
    TestResult result = resultNamed(record.text(1));
    const bool isKnown = !result.unit.isEmpty();
    // Without the bracket, only a known name sets a result apart from prose.
    if (!isKnown && !record.has(4)) {
        return;
    }
    if (isKnown && result.unit.compare(record.text(3), Qt::CaseInsensitive) != 0) {
        return skip(record);
    }
    result.unit = isKnown ? result.unit : record.text(3);
    result.value = record.number(2);
    result.printedLength = record.has(4) ? std::optional(Seconds(record.number(4))) : std::nullopt;
    result.printedSampleCount = record.count(5);
    if (!block(record).takesResult(result.key.test)) {
        startBlock(record);
    }
    block(record).addResult(result, record.line);
    take(record);
    if (record.has(6)) {
        readIndexRow(record, 6, 2, 7);
    }
}

void UnixBenchReader::readIndexRow(const Record &record, int baselineGroup, int resultGroup, int indexGroup)
{
    const TestResult named = resultNamed(record.text(1));
    const double baseline = record.number(baselineGroup);
    // Two rows on one line.
    static const QRegularExpression figure(uR"(\d\.\d )"_s);
    if (!named.baseline && record.text(1).contains(figure)) {
        return skip(record);
    }
    // Outside an index table, three numbers may be three runs that somebody typed.
    const bool addsUp = named.baseline == baseline
        && std::abs(indexOf(record.number(resultGroup), baseline) / record.number(indexGroup) - 1) < 0.05;
    const bool isAsPrinted = record.text(resultGroup).toLongLong() == 0 && record.text(indexGroup).toLongLong() == 0;
    if (!addsUp && !record.has(7) && !(m_block && m_block->isInTable() && isAsPrinted)) {
        return named.baseline ? skip(record) : void();
    }
    if (!block(record).takesIndexRow(named.key.test)) {
        startBlock(record);
    }
    take(record);
    block(record).addIndexRow(named,
                              {isPlausibleRate(baseline) ? std::optional(baseline) : std::nullopt,
                               record.number(resultGroup), record.number(indexGroup), record.line});
}

/// A log's headings and damaged lines between its records are no typed table either.
void UnixBenchReader::take(const Record &record)
{
    constexpr int widestGap = 4;
    if (m_spans.isEmpty() || record.line > m_lastTakenLine + widestGap) {
        m_spans << record.span();
    }
    m_spans.last().end = record.span().end;
    m_lastTakenLine = record.line;
}

void UnixBenchReader::skip(const Record &record)
{
    // One warning for a whole table.
    if (record.line > m_lastSkippedLine + 1) {
        addWarning(m_run, skippedLine(record.text(0), record.line));
    }
    m_lastSkippedLine = record.line;
    m_offset = m_offset.value_or(record.offset());
}

}

QList<FoundRun> readUnixBench(const CleanText &text)
{
    return UnixBenchReader().read(text);
}

}
