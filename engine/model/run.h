// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalogue.h"
#include "plan.h"
#include "rates.h"
#include "switches.h"
#include "units.h"

#include <QDateTime>
#include <QSet>

#include <memory>

namespace mitibench {

/// The slices of a sample that ran at the lowest level of sharing that it saw. Whether that is an unshared core shows
/// only beside the run's other samples.
struct QuietSlices {
    double sharing = 0;
    double megahertz = 0;
    QList<double> cycles; ///< For each process that had such slices: their lower quartile, for one unit of work.
    QList<double> meanCycles;
    UnknownMembers unknown;
};

/// What the reference loops saw during one sample.
struct ReferenceReading {
    double megahertz = 0;
    double sharing = 0; ///< The time of the wide loop over that of the chain. It rises while the core is shared.
    std::optional<Seconds> stalled; ///< Only where the slices were short.
    std::optional<Seconds> queued; ///< Waiting for a CPU, by the kernel's count.
    std::optional<QuietSlices> quiet;
    std::optional<double> memoryNanoseconds; ///< Of one load. Only for tests that follow the shared cache.
    UnknownMembers unknown;
};

/// What else went on during one sample.
struct Conditions {
    Seconds length{}; ///< The timed part.
    Seconds watched{}; ///< With the set-up: the span that the next two cover.
    std::optional<Seconds> foreignCpuTime;
    std::optional<Seconds> stealTime;
    std::optional<int> watchedCpus; ///< What those two are summed over. Under a quota it exceeds the usable CPUs.
    std::optional<double> clockMegahertz;
    std::optional<double> temperatureCelsius;
    std::optional<Seconds> userTime; ///< Of the copies, the children that they waited for, and a command's servers.
    std::optional<Seconds> systemTime;
    std::optional<ReferenceReading> references;
    std::optional<Seconds> serverTime; ///< The part of the user and system time that a command's servers used.
    std::optional<double> joules; ///< Within `watched`: of the CPU packages, or else drawn from the battery.
    UnknownMembers unknown;
};

/// Other work during some samples, in CPUs.
struct Disturbance {
    double foreign = 0;
    double stolen = 0;
};

/// None where they were watched for no longer than `shortestSpan`.
Disturbance disturbanceOf(const QList<Conditions> &samples, Seconds shortestSpan = {});
/// Whether that many CPUs' worth of other work disturbs a measurement.
bool isBusy(double busyCpus, int cpus);
bool wereBusy(const QList<Conditions> &samples);

struct LinpackTrial {
    std::optional<int> leadingDimension;
    std::optional<int> alignmentKib;
    Seconds time{};
    double gflops = 0;
    std::optional<double> residual;
    std::optional<double> normalizedResidual;
    std::optional<bool> passed; ///< Absent where a log does not say.
    UnknownMembers unknown;
};

struct TestResult {
    RowKey key;
    QString name;
    QString unit;
    std::optional<QString> costUnit; ///< Where another tool printed a figure of which lower is better.
    std::optional<double> value; ///< A rate. Absent when the test failed.
    std::optional<double> baseline; ///< Absent for tests outside any index.
    QList<double> samples;
    QList<Conditions> conditions; ///< One for each sample of a measured run.
    QList<LinpackTrial> trials; ///< Failed ones too, which have no sample.
    std::optional<Notice> failure; ///< Or why it was skipped.
    std::optional<UserCommand> command; ///< It may come from anyone's file: never run it unasked.
    std::optional<int> workloadVersion; ///< Absent for logs.
    std::optional<int> printedSampleCount;
    std::optional<Seconds> printedLength;
    UnknownMembers unknown;

    /// For a test that Mitibench can run.
    static TestResult emptyFor(const RowKey &key);
    /// For a table that has UnixBench's overall score, and none of its tests.
    static TestResult ofPrintedScore(double score, std::optional<int> copies);
    [[nodiscard]] std::optional<double> index() const;
    /// Since version 5, UnixBench scores other tests with a baseline apart.
    [[nodiscard]] bool countsInScore(bool isLegacy) const;
    [[nodiscard]] TestName testName() const { return {key, name}; }
    /// A command that is timed is shown in seconds.
    [[nodiscard]] Unit units() const;
    /// Whether it was printed by the executions that another result stands for.
    [[nodiscard]] bool isFurtherFigure() const { return command && key.test != command->id(); }
};

struct Method {
    std::optional<Preset> preset;
    std::optional<Seconds> sampleLength; ///< Only where the user set it.
    std::optional<QString> application;
    std::optional<QString> variant; ///< The instruction set that Dhrystone and Whetstone were built for.
    std::optional<QString> compiler;
    std::optional<QString> flags;
    std::optional<QString> libc;
    std::optional<QString> shell;
    std::optional<QString> utilities; ///< Empty unless one program, such as BusyBox, provides them.
    std::optional<QString> locale;
    std::optional<QString> scratchFileSystem;
    std::optional<QString> blas;
    std::optional<QString> blasKernel;
    std::optional<QString> sqlite;
    std::optional<QString> zstd;
    UnknownMembers unknown;
};

/// The logs of our own tests come before the typed table, and other tools after it.
enum class LogFormat {
    UnixBench,
    IntelLinpack,
    Hpl,
    Table,
    Lmbench,
    Sysbench,
    Phoronix,
    StressNg,
    Hackbench,
    PerfBench,
    Hyperfine,
    GoogleBenchmark,
    Mmtests,
    TestRobot,
    Pgbench,
    Wrk,
    ApacheBench,
    RedisBenchmark,
    Memtier,
    Fio,
    Iperf3,
    Unknown
};

constexpr auto idsOf(LogFormat /*overload*/)
{
    return std::array{"unixbench",         "intel-linpack", "hpl",       "table",      "lmbench",   "sysbench",
                      "phoronix",          "stress-ng",     "hackbench", "perf-bench", "hyperfine", "google-benchmark",
                      "mmtests",           "lkp",           "pgbench",   "wrk",        "ab",        "redis-benchmark",
                      "memtier_benchmark", "fio",           "iperf3",    "unknown"};
}

/// A score as a log printed it. Comparisons use the recomputed one.
struct PrintedScore {
    std::optional<int> copies;
    QString group; ///< "system", "2d" or "3d"
    double value = 0;
    UnknownMembers unknown;
};

/// Where an imported run came from.
struct Source {
    LogFormat format = LogFormat::Unknown;
    std::optional<QString> version;
    QString fileName;
    QList<PrintedScore> printedScores;
    std::optional<qint64> order; ///< Of a run without a date: it rises from one imported run to the next.
    UnknownMembers unknown;

    [[nodiscard]] QString programName() const;
    /// Whether its runs are named by headings of the source, and not after the file.
    [[nodiscard]] bool hasHeadings() const;
    /// UnixBench before 5, whose index has other tests.
    [[nodiscard]] bool isLegacy() const;
};

struct Score {
    std::optional<int> copies;
    double index = 0;
    int tests = 0;
};

/// Links the two runs of a toggle, whose samples were taken in pairs.
struct Pairing {
    SwitchSetting setting;
    QString partner; ///< The other run's id.
    UnknownMembers unknown;
};

struct RunDigest;

struct Run {
    QString id;
    QString label;
    bool complete = false;
    std::optional<QDateTime> started;
    std::optional<QDateTime> finished;
    std::optional<QDateTime> notBefore; ///< Where the clock was behind a run that had been saved already.
    SystemInfo system;
    Method method;
    std::optional<Source> source; ///< Absent for a run that Mitibench measured.
    std::optional<Pairing> pairing;
    std::optional<RunPlan> plan; ///< Absent for logs, and for runs of the first release.
    QMap<QString, QString> notes;
    std::optional<QString> comment; ///< Unlike a note, it is no fact: comparisons ignore it.
    QList<TestResult> results;
    QList<Notice> warnings;
    UnknownMembers unknown;
    std::shared_ptr<const RunDigest> digest; ///< Only of a run that is being compared, and so changes no more.

    [[nodiscard]] const TestResult *find(const RowKey &key) const;
    /// In the order of `results`.
    [[nodiscard]] QList<std::optional<int>> copyCounts(TestGroup group = TestGroup::UnixBench) const;
    [[nodiscard]] QList<Score> scores() const;
    [[nodiscard]] bool isLegacy() const { return source && source->isLegacy(); }
    /// What measured it.
    [[nodiscard]] QString programName() const { return source ? source->programName() : u"Mitibench"_s; }
    /// By its samples. An interrupted run can end hours after it began.
    [[nodiscard]] Seconds timeSpent() const;
    [[nodiscard]] bool hasFailure() const;
    [[nodiscard]] bool hasUnknownCopies() const;
    /// What the samples of one of its results give.
    [[nodiscard]] std::optional<double> valueOf(const TestResult &result) const;
    /// Into the order of reports.
    void sortResults();
};

/// Each once, for display: what is invisible in them is replaced, so that they say all that they would do.
QList<UserCommand> commandsIn(const Run &run);

/// Of runs or of their summaries.
template<typename AnyRun = Run>
QStringList idsOfRuns(const QList<AnyRun> &runs)
{
    QStringList ids;
    for (const AnyRun &run : runs) {
        ids << run.id;
    }
    return ids;
}

inline std::optional<qint64> importOrderOf(const Run &run)
{
    return run.source ? run.source->order : std::nullopt;
}

/// Of a run or its summary. It is when it started, unless the clock had been set back.
std::optional<QDateTime> placeInTimeOf(const auto &run)
{
    return run.notBefore ? run.notBefore : run.started;
}

/// Those without a date come first, in the order of their import.
template<typename AnyRun>
bool isEarlier(const AnyRun &a, const AnyRun &b)
{
    return std::forward_as_tuple(placeInTimeOf(a), importOrderOf(a), a.id)
        < std::forward_as_tuple(placeInTimeOf(b), importOrderOf(b), b.id);
}

/// The oldest first. The order that they come in has no say.
template<typename AnyRun>
void sortByDate(QList<AnyRun> &runs)
{
    std::sort(runs.begin(), runs.end(), isEarlier<AnyRun>);
}

/// The value of a measured test: the geometric mean, in the classic preset without the lowest third.
std::optional<double> valueOfSamples(QList<double> samples, std::optional<Preset> preset);
qsizetype keptSampleCount(qsizetype taken, std::optional<Preset> preset);

}
