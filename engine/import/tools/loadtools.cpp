// SPDX-License-Identifier: GPL-3.0-or-later
#include "loadtools.h"

#include "engine/import/jsonobjects.h"
#include "engine/model/notices.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mitibench {
namespace {

/// Patterns for the clean text. A figure is the group `value`, in milliseconds or a second unless `scale` has a prefix
/// or a unit.
struct LoadTool {
    LogFormat tool;
    QString unit;
    QString heading; ///< Starts an output, or a part of it that has its own rate.
    QString rate; ///< It may name a `part`.
    QString p99;
    QString p95;
    QString mean;
    QString failure;
    QString throttle;
    QString throttleOption; ///< In the command, where the output does not tell.
    QString ending; ///< The last line of an output, where it can follow all figures.
};

const QList<LoadTool> &loadTools()
{
    using enum LogFormat;
    // clang-format off
    static const QList<LoadTool> table{
    {.tool = Pgbench, .unit = u"tps"_s, .heading = u"^transaction type: "_s,
     .rate = uR"(^tps = (?<value>[\d.]+) \((?:without initial|excluding conn|including reconn))"_s,
     .mean = uR"(^latency average ?[=:] (?<value>[\d.]+) ms)"_s,
     .failure = uR"(^number of failed transactions: [1-9].*|^number of transactions skipped: [1-9].*|^.*(?:Run was aborted|client \d+ (?:script \d+ )?aborted).*)"_s,
     .throttle = u"^rate limit schedule lag"_s, .ending = uR"(^(?:-.*\n|SQL script.*\n)*statement latencies.*(?:\n\d+\.\d+ .*)+)"_s},
    {.tool = Wrk, .unit = u"req/s"_s, .heading = uR"(^Running \d+\w+ test @)"_s,
     .rate = uR"(^Requests/sec: (?<value>[\d.]+)(?=\nTransfer/sec))"_s,
     .p99 = uR"(^99(?:\.0+)?% (?<value>[\d.]+)(?<scale>us|ms|s|m)$)"_s, .mean = uR"(^Latency (?<value>[\d.]+)(?<scale>us|ms|s|m) )"_s,
     .failure = u"^(?:Non-2xx or 3xx responses|Socket errors): .*"_s,
     .throttle = u"^Thread calibration|HdrHistogram"_s, .ending = u"^Transfer/sec.*"_s},
    {.tool = ApacheBench, .unit = u"req/s"_s, .heading = u"^Server Software:"_s,
     .rate = uR"(^Requests per second: (?<value>[\d.]+) \[#/sec\])"_s,
     // Whole milliseconds, which are too coarse below ten.
     .p99 = uR"(^99% (?<value>\d\d+)$)"_s, .mean = uR"(^Time per request: (?<value>[\d.]+) \[ms\] \(mean\))"_s,
     .failure = u"^(?:Failed requests|Non-2xx responses|Write errors): [1-9].*"_s, .ending = uR"(^.*\(longest request\))"_s},
    {.tool = RedisBenchmark, .unit = u"req/s"_s,
     .heading = uR"re(^====== (?<part>.{1,200}?) ======$|^(?<part>(?!throughput s).{1,200}?): (?=[\d.]+ requests per second)|^(?:"test","rps",.*\n)?"(?<part>(?:PING|[GSM]S?ET|INCR|[LR]PUSH|[LRS]POP|[SZX]ADD|HSET|ZPOP|LRANGE)[^"\n]{0,200}|[^"\n]{1,200}(?="(?:,"\d[^"\n]*"){7}$))",(?="\d[^"\n]*"$|"[^"\n]*"(?:,"[^"\n]*"){5},"\d[^"\n]*"$))re"_s,
     .rate = uR"re((?<![\d.])(?<value>[\d.]+) requests per second|(?<=",")(?<value>[^"\n]*)"(?=(?:,"[^"\n]*"){6}$)|^"[^"\n]*","(?<value>[^"\n]*)"$)re"_s,
     .p99 = uR"re(^avg min p50 p95 p99 max\n(?:[\d.]+ ){4}(?<value>[\d.]+) .*|(?:,"[^"\n]*"){5},"(?<value>\d[^"\n]*)","[^"\n]*"$)re"_s,
     .failure = u"^Error(?: from server)?: .*"_s},
    {.tool = Memtier, .unit = u"ops/s"_s, .heading = uR"(^(?:ALL STATS|(?<part>BEST|WORST) RUN RESULTS|AGGREGATED AVERAGE RESULTS))"_s,
     .rate = uR"(^Totals (?<value>[\d.]+) .*)"_s,
     // The last column is always KB/sec, so the columns are counted from there.
     .p99 = uR"(p99 Latency (?:p[\d.]+ Latency (?<a>))?(?:p[\d.]+ Latency (?<b>))?(?:p[\d.]+ Latency (?<c>))?KB/sec\n(?:.*\n){1,99}?Totals .* (?<value>[\d.]+)(?(<a>) \S+)(?(<b>) \S+)(?(<c>) \S+) \S+$)"_s,
     .mean = uR"((?<!\d) Latency KB/sec\n(?:.*\n){1,99}?Totals .* (?<value>[\d.]+) \S+$|Misses/sec Avg\. Latency.*\n(?:.*\n){1,99}?Totals (?:\S+ ){3}(?<value>[\d.]+))"_s,
     .failure = u"^.*(?:handle error response|[Cc]onnection error:|[Cc]onnection dropped).*"_s, .throttleOption = u"--rate-limiting"_s},
    {.tool = Fio, .unit = u"IOPS"_s, .heading = uR"(^(?<part>read|write|trim) ?: (?=IOPS=[\d.]+[kM]?, BW=))"_s,
     .rate = uR"(IOPS=(?<value>[\d.]+)(?<scale>[kM]?), BW=)"_s,
     .p99 = uR"(^c?lat percentiles \((?<scale>[num]sec)\):(?:\n.*){1,9}? ?99\.00th=\[ ?(?<value>\d+)\])"_s,
     .mean = uR"(^lat \((?<scale>[num]sec)\): min=.*?avg= ?(?<value>[\d.]+))"_s,
     .failure = uR"(^.*\): err= ?[1-9].*|^fio: io_u error.*)"_s, .throttleOption = u"--rate(?:_iops)?[ =]"_s,
     .ending = u"^Run status group.*(?:\n(?:READ|WRITE|TRIM): .*)*"_s},
    {.tool = Iperf3, .unit = u"bit/s"_s, .heading = u"^Connecting to host "_s,
     // With several streams their sum comes last.
     .rate = uR"(^\[(?: ?\d+|SUM)\](?:\[(?<part>[RT]X)-C\])? .* (?<value>[\d.]+) (?<scale>[KMGT]?)bits/sec .*receiver$)"_s,
     .failure = u"^iperf3: error.*"_s,
     .throttleOption = uR"(\s(?:-b|--bitrate|--bandwidth)[ =]?[1-9]|^(?!.*\s(?:-b|--bitrate)[ =]?0).*\s(?:-u|--udp)\b)"_s, .ending = u"^iperf Done."_s},
    {.tool = Sysbench, .unit = u"events/s"_s, .heading = uR"(^Number of threads: \d+$)"_s,
     .rate = uR"(^(?:events per second: |Total operations: \d+ \( ?|transactions: \d+ \(|(?<part>read|write|fsync)(?:s/s: |: IOPS=(?=[\d.]+ [\d.]+ MiB|[\d.]+$)))(?<value>[\d.]+))"_s,
     .p99 = uR"(^99th percentile: (?<value>[\d.]+))"_s, .p95 = uR"(^95th percentile: (?<value>[\d.]+))"_s,
     .mean = uR"(^avg: (?<value>[\d.]+))"_s, .failure = u"^FATAL: .*"_s, .throttle = u"^Target transaction rate"_s},
    };
    // clang-format on
    return table;
}

/// Its alternatives share their groups.
QRegularExpression compiled(const QString &pattern)
{
    return QRegularExpression(pattern.isEmpty() ? u"(*FAIL)"_s : "(?|"_L1 + pattern + u')',
                              QRegularExpression::MultilineOption);
}

double figureOf(const QRegularExpressionMatch &match)
{
    static const QHash<QString, double> scales{{u"k"_s, 1e3},  {u"K"_s, 1e3},     {u"M"_s, 1e6},     {u"G"_s, 1e9},
                                               {u"T"_s, 1e12}, {u"nsec"_s, 1e-6}, {u"usec"_s, 1e-3}, {u"us"_s, 1e-3},
                                               {u"s"_s, 1e3},  {u"m"_s, 6e4}};
    return match.captured(u"value").toDouble() * scales.value(match.captured(u"scale"), 1);
}

/// Reads one tool's outputs.
class LoadReader
{
public:
    LoadReader(const LoadTool &tool, const QString &text)
        : m_tool(tool)
        , m_text(text)
    {
    }

    QList<LoadFigure> read()
    {
        QRegularExpressionMatchIterator headings = compiled(m_tool.heading).globalMatch(m_text);
        while (headings.hasNext() && m_figures.size() <= mostRuns) {
            const QRegularExpressionMatch heading = headings.next();
            const qsizetype start = heading.capturedStart();
            readSection(heading.captured(u"part"),
                        {start, headings.hasNext() ? headings.peekNext().capturedStart() : m_text.size()});
        }
        // A failure can be told before its output's heading, or after its last line.
        const QRegularExpression failure = compiled(m_tool.failure);
        auto next = m_figures.begin();
        for (auto matches = failure.globalMatch(m_figures.isEmpty() ? QString() : m_text); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            next = std::find_if(next, m_figures.end() - 1,
                                [&](const LoadFigure &figure) { return figure.span.end >= match.capturedStart(); });
            next->failure = next->failure.value_or(notices::failedRequests(match.captured().left(200)));
        }
        return m_figures;
    }

private:
    void readSection(const QString &part, Span span)
    {
        const QString section = m_text.sliced(span.start, span.end - span.start);
        LoadFigure figure{.tool = m_tool.tool, .unit = m_tool.unit, .isThrottled = section.contains(m_throttle)};
        qsizetype end = std::max<qsizetype>(0, m_ending.match(section).capturedEnd());
        for (const auto &[pattern, percentile] : m_latencies) {
            // A latency that is rounded to nothing is none.
            if (const auto match = pattern.match(section); !figure.latency && match.hasMatch() && figureOf(match) > 0) {
                figure.latency = {figureOf(match), percentile};
                end = std::max(end, match.capturedEnd());
            }
        }
        if (const double mean = figureOf(m_latencies.back().first.match(section)); mean > 0) {
            figure.meanLatency = {mean};
        }
        QList<LoadFigure> figures;
        for (const QRegularExpressionMatch &match : m_rate.globalMatch(section)) {
            figure.part = part + match.captured(u"part");
            figure.rate = figureOf(match);
            figures.removeIf([&](const LoadFigure &earlier) { return earlier.part == figure.part; });
            end = std::max(end, match.capturedEnd());
            // The tools print a zero for what they did not do.
            const bool isIdle = figure.rate == 0 && match.captured(u"value").startsWith(u'0') && !figure.part.isEmpty();
            figures << (isIdle ? QList<LoadFigure>() : QList{figure});
        }
        for (LoadFigure &own : figures) {
            own.span = {span.start, span.start + end};
        }
        m_figures << figures;
    }

    const LoadTool &m_tool;
    const QString &m_text;
    QRegularExpression m_rate = compiled(m_tool.rate);
    QRegularExpression m_throttle = compiled(m_tool.throttle);
    QRegularExpression m_ending = compiled(m_tool.ending);
    std::array<std::pair<QRegularExpression, QString>, 3> m_latencies{
        {{compiled(m_tool.p99), u"p99"_s}, {compiled(m_tool.p95), u"p95"_s}, {compiled(m_tool.mean), {}}}};
    QList<LoadFigure> m_figures;
};

/// fio's groups run one after the other.
QString partOfGroup(const QString &direction, int group)
{
    return group == 0 ? direction : u"%1 #%2"_s.arg(direction).arg(group + 1);
}

/// fio reports each job by itself. Those of a group ran together, so their rates add up, and the worst latency stands
/// for all.
void addJob(QList<LoadFigure> &jobs, const LoadFigure &job)
{
    const auto sum = std::ranges::find(jobs, job.part, &LoadFigure::part);
    if (sum == jobs.end()) {
        jobs << job;
        return;
    }
    sum->rate += job.rate;
    sum->failure = sum->failure ? sum->failure : job.failure;
    sum->span.end = job.span.end;
    if (sum->latency && job.latency) {
        sum->latency->milliseconds = std::max(sum->latency->milliseconds, job.latency->milliseconds);
    }
}

QList<LoadFigure> withJobsAddedUp(const QList<LoadFigure> &jobs, const QString &text)
{
    QList<LoadFigure> sums;
    QList<LoadFigure> ofOutput;
    for (LoadFigure job : jobs) {
        constexpr qsizetype longestJob = 20'000;
        const QString before = QStringView(text).first(job.span.start).right(longestJob).toString();
        job.part = partOfGroup(job.part, before.section("(groupid="_L1, -1).section(u',', 0, 0).toInt());
        addJob(ofOutput, job);
        if (QStringView(text).sliced(job.span.start, job.span.end - job.span.start).contains(u"\nRun status group")) {
            sums << std::exchange(ofOutput, {});
        }
    }
    return sums + ofOutput;
}

QList<LoadFigure> figuresOfFio(const QJsonArray &jobs)
{
    QList<LoadFigure> sums;
    for (const QJsonValue job : jobs) {
        for (const QString &part : {u"read"_s, u"write"_s, u"trim"_s}) {
            LoadFigure figure{LogFormat::Fio, partOfGroup(part, job["groupid"_L1].toInt()), u"IOPS"_s,
                              job[part]["iops"_L1].toDouble()};
            const double p99 = job[part]["clat_ns"_L1]["percentile"_L1]["99.000000"_L1].toDouble();
            if (const double nanoseconds = p99 > 0 ? p99 : job[part]["lat_ns"_L1]["mean"_L1].toDouble();
                nanoseconds > 0) {
                figure.latency = {nanoseconds / 1e6, p99 > 0 ? u"p99"_s : QString()};
            }
            if (const int error = job["error"_L1].toInt(); error != 0) {
                figure.failure = notices::failedRequests(u"err=%1"_s.arg(error));
            }
            if (figure.rate > 0 || figure.failure) {
                addJob(sums, figure);
            }
        }
    }
    return sums;
}

}

QList<LoadFigure> loadFiguresIn(const CleanText &text)
{
    QList<LoadFigure> figures;
    if (!text.mentionsAny({u"tps = ", u"Requests/sec", u"equests per second", u"\",\"", u"Ops/sec", u"IOPS=",
                           u"bits/sec", u"Number of threads"})) {
        return figures;
    }
    for (const LoadTool &tool : loadTools()) {
        const QList<LoadFigure> own = LoadReader(tool, text.words()).read();
        figures << (tool.tool == LogFormat::Fio ? withJobsAddedUp(own, text.words()) : own);
    }
    std::ranges::stable_sort(figures, {}, [](const LoadFigure &figure) { return figure.span.start; });
    return figures;
}

bool asksForRate(LogFormat tool, const QString &command)
{
    return command.contains(compiled(std::ranges::find(loadTools(), tool, &LoadTool::tool)->throttleOption));
}

QList<LoadFigure> loadFiguresInJson(const QString &text)
{
    QList<LoadFigure> figures;
    if (!text.contains("\"fio version\""_L1) && !text.contains("\"sum_received\""_L1)) {
        return figures;
    }
    forEachJsonPiece(text.toUtf8(), [&](const JsonPiece &piece) {
        const QJsonDocument &output = piece.document;
        if (output["fio version"_L1].isString()) {
            figures << figuresOfFio(output["jobs"_L1].toArray());
        } else if (const QJsonValue sum = output["end"_L1]["sum_received"_L1]; sum.isObject()) {
            figures << LoadFigure{LogFormat::Iperf3, {}, u"bit/s"_s, sum["bits_per_second"_L1].toDouble()};
            if (const QJsonValue error = output["error"_L1]; error.isString()) {
                figures.last().failure = notices::failedRequests(error.toString().left(200));
            }
        }
        return figures.size() <= mostRuns;
    });
    return figures;
}

}
