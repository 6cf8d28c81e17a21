// SPDX-License-Identifier: GPL-3.0-or-later
// benchmark-verdicts FOLDER: precision, false alarms and detection on real quick runs. Takes half an hour, on an
// otherwise idle machine. Runs that are in the folder already are used again.
// benchmark-verdicts --replay [RUN FILE...]: the same for runs of one unchanged boot, or for the recorded figures.
#include "engine/run/processexecutor.h"
#include "engine/run/runner.h"
#include "engine/wording/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/replay.h"

#include <QFile>
#include <QProcess>

#include <csignal>
#include <map>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

const QStringList slowedTests{"syscall", "pipe", "app.web", "app.database"};
constexpr double wantedCost = 0.03;

/// Sends the samples of some tests through benchmark-filter .
class SlowingExecutor : public ProcessExecutor
{
public:
    explicit SlowingExecutor(const QMap<QString, int> &amounts)
    {
        for (const auto &[test, amount] : amounts.asKeyValueRange()) {
            for (const QString &program : {u"mitibench-workload"_s, u"mitibench-apps"_s}) {
                m_programs.writeProgram(
                    test + u'/' + program,
                    u"exec '%1' %2 '%3' \"$@\""_s
                        .arg(companionPath("benchmark-filter"), QString::number(amount), companionPath(program))
                        .toUtf8());
            }
            m_slowed.try_emplace(test, m_programs.path(test));
        }
    }

    Result<Setting> prepare(const RunPlan &plan) override
    {
        for (auto &[test, executor] : m_slowed) {
            if (const Result<Setting> setting = executor.prepare(plan); !setting) {
                return setting.error();
            }
        }
        return ProcessExecutor::prepare(plan);
    }

    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override
    {
        const auto slowed = m_slowed.find(step.row.test);
        return slowed == m_slowed.end() ? ProcessExecutor::measure(step, keepGoing)
                                        : slowed->second.measure(step, keepGoing);
    }

private:
    Folder m_programs;
    std::map<QString, ProcessExecutor> m_slowed;
};

/// Keeps one compiler at work while it lives.
class Compiler : public QProcess
{
public:
    Compiler()
    {
        setChildProcessModifier([] { setpgid(0, 0); });
        start("/bin/sh",
              {"-c",
               "while echo '#include <regex>\nstd::regex r(\"a\");' | c++ -O2 -xc++ -S -o /dev/null -; do :; done"});
        waitForStarted();
    }

    ~Compiler() override
    {
        if (state() == Running) {
            ::kill(-static_cast<pid_t>(processId()), SIGTERM);
        }
        waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Compiler)
};

/// The runs of the folder, which measures what it lacks.
class Runs
{
public:
    explicit Runs(const QString &folder)
        : m_store(folder)
        , m_saved(loadAll(m_store).runs)
    {
    }

    Run whole(const QString &label, bool isBesideCompiler = false)
    {
        if (const std::optional<Run> run = saved(label)) {
            return *run;
        }
        const auto compiler = isBesideCompiler ? std::make_unique<Compiler>() : nullptr;
        ProcessExecutor executor;
        return measure(executor, {.preset = Preset::Quick, .label = label});
    }

    /// Of the slowed tests, and of one that is left alone.
    Run part(const QString &label, const QMap<QString, int> &amounts)
    {
        if (const std::optional<Run> run = saved(label)) {
            return *run;
        }
        SlowingExecutor executor(amounts);
        return measure(executor,
                       {.preset = Preset::Quick,
                        .tests = slowedTests + QStringList{"kernel.registers"},
                        .copies = {1},
                        .label = label});
    }

private:
    [[nodiscard]] std::optional<Run> saved(const QString &label) const
    {
        const auto found =
            std::ranges::find_if(m_saved, [&](const Run &run) { return run.label == label && run.complete; });
        return found == m_saved.end() ? std::nullopt : std::optional(*found);
    }

    Run measure(Executor &executor, const RunPlan &plan)
    {
        const std::atomic<bool> never = false;
        const RunOutcome outcome = Runner(executor, m_store, never, [](const Progress &) {}).run(plan);
        if (outcome.error || outcome.run->hasFailure()) {
            qFatal("The run %s failed", qPrintable(plan.label));
        }
        return *outcome.run;
    }

    RunStore m_store;
    QList<Run> m_saved;
};

/// As if the machine had been rebooted between the two of each, several times over.
Pairs acrossBoots(const Pairs &pairs, int times = 1)
{
    std::mt19937 random(1);
    Pairs rebooted;
    while (rebooted.size() < times * pairs.size()) {
        for (const auto &[before, after] : pairs) {
            rebooted.emplace_back(inAnotherBoot(before, random), inAnotherBoot(after, random));
        }
    }
    return rebooted;
}

double percentOf(const QList<Change> &changes, bool (*counts)(const Change &))
{
    return 100.0 * static_cast<double>(std::ranges::count_if(changes, counts)) / static_cast<double>(changes.size());
}

double medianWidth(const QList<Change> &changes)
{
    QList<double> widths;
    std::ranges::transform(changes, std::back_inserter(widths), &Change::halfWidth);
    return widths.isEmpty() ? std::nan("") : 100 * median(widths);
}

void reportUnchanged(const QString &name, const Pairs &pairs)
{
    const Quality quality = qualityOf(pairs);
    std::printf(
        "%s, %lld pairs:\n  false alarms %.1f%%, bounded %.1f%%, a gate of 5%% passes %.1f%%, areas cover %.1f%%\n"
        "  median intervals: kernel %.2f%%, applications %.2f%%, computation %.2f%%, rows of the core %.2f%%\n",
        qPrintable(name), pairs.size(), 100 * quality.falseAlarms, 100 * quality.bounded, 100 * quality.passed,
        100 * quality.covered, 100 * quality.halfWidths[Area::Kernel], 100 * quality.halfWidths[Area::Applications],
        100 * quality.halfWidths[Area::Compute], 100 * quality.coreHalfWidth);
    for (const double loss : {0.04, 0.05, 0.08}) {
        const Detection detection = detectionOf(pairs, 1 - loss);
        std::printf("  a loss of %.0f%% in all that enters the kernel: found %.1f%%, in the kernel area %.1f%%, passes "
                    "%.1f%%\n",
                    100 * loss, 100 * detection.found, 100 * detection.foundInKernel, 100 * detection.passed);
    }
}

/// Each run is replayed in six boots that agree within 0.1%, with each test that is bound by the core slowed in turn.
void reportAgreeingBoots(const QList<Run> &runs)
{
    std::mt19937 random(1);
    QList<Change> changes;
    for (const Run &run : runs) {
        for (const RowKey &row : referencesOf(run).figures.keys()) {
            if (row.spec().bound > Bound::Mixture) {
                continue;
            }
            QList<Configuration> sides{{"before"}, {"after"}};
            for (int boot = 0; boot < 6; ++boot) {
                scale(sides[boot % 2].runs.emplace_back(inAnotherBoot(run, random, 0.1)), boot % 2 == 0 ? 1 : 0.975,
                      [&](const RowKey &key) { return key == row; });
            }
            changes << changeOf(*compare(sides), row);
        }
    }
    std::printf("Three boots a side that agree, %lld trials: 2.5%% in one test is found in %.1f%%\n", changes.size(),
                percentOf(changes, [](const Change &c) { return c.verdict == Verdict::Slower; }));
}

void reportRuns(const QList<Run> &runs)
{
    reportUnchanged("Idle, one boot", pairsOf(runs));
    reportUnchanged("Idle, across simulated boots", acrossBoots(pairsOf(runs), 5));
    reportAgreeingBoots(runs);
}

void reportRecorded()
{
    for (const auto &[machine, runs] : recordedRuns().toStdMap()) {
        QMap<bool, Pairs> pairs;
        for (const auto &pair : pairsOf(runs)) {
            pairs[pair.first.system.bootId != pair.second.system.bootId] << pair;
        }
        for (const auto &[areApart, some] : pairs.asKeyValueRange()) {
            reportUnchanged(machine + (areApart ? ", between sets" : ", within a set"), some);
        }
    }
}

QList<Change> changesOf(const Pairs &pairs, const QString &test)
{
    QList<Change> changes;
    for (const auto &[before, after] : pairs) {
        changes << changeOf(compared({before, after}), {test, 1});
    }
    return changes;
}

double costOf(const Pairs &pairs, const QString &test)
{
    QList<double> ratios;
    std::ranges::transform(changesOf(pairs, test), std::back_inserter(ratios), &Change::ratio);
    return 1 - median(ratios);
}

void reportDetection(const char *name, const Pairs &pairs)
{
    std::printf("%s, %lld trials:\n", name, pairs.size());
    for (const QString &test : slowedTests) {
        const QList<Change> changes = changesOf(pairs, test);
        std::printf(
            "  %s loses %.1f%%: slower in %.0f%%, same in %.0f%%; median interval %.1f%%\n", qPrintable(test),
            100 * costOf(pairs, test), percentOf(changes, [](const Change &c) { return c.verdict == Verdict::Slower; }),
            percentOf(changes, [](const Change &c) { return c.verdict == Verdict::Same; }), medianWidth(changes));
    }
}

/// In the form of tests/data/steady-figures.csv.
void writeFigures(const QList<Run> &runs, const QString &path)
{
    QString text;
    for (const Run &run : runs) {
        text += figureLinesOf(run);
    }
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0) {
        qFatal("%s cannot be written", qPrintable(path));
    }
}

QMap<QString, int> forEachTest(int amount)
{
    QMap<QString, int> amounts;
    for (const QString &test : slowedTests) {
        amounts[test] = amount;
    }
    return amounts;
}

/// The shortest filter can cost a tenth already, so the baseline has that one.
Pairs trials(Runs &runs, const QString &name, int count, const QMap<QString, int> &amounts)
{
    Pairs pairs;
    for (int i = 0; i < count; ++i) {
        const Run before = runs.part(u"before %1 %2"_s.arg(name).arg(i), forEachTest(1));
        pairs.emplace_back(before, runs.part(u"%1 %2"_s.arg(name).arg(i), amounts));
    }
    return pairs;
}

/// The time that a filter adds grows in a straight line with its steps.
QMap<QString, int> sizeFilters(Runs &runs)
{
    constexpr int many = 60;
    const Pairs longest = trials(runs, "sizing", 3, forEachTest(1 + many));
    const auto added = [](double cost) { return cost / (1 - cost); };
    QMap<QString, int> steps;
    for (const QString &test : slowedTests) {
        steps[test] = 1 + qRound(std::clamp(many * added(wantedCost) / added(costOf(longest, test)), 1.0, 4000.0));
        std::printf("%s gets a filter of %d steps\n", qPrintable(test), steps[test]);
    }
    return steps;
}

}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (arguments.value(0) == "--replay") {
        QList<Run> runs;
        for (const QString &path : arguments.mid(1)) {
            runs << runsIn(readFile(path));
        }
        runs.isEmpty() ? reportRecorded() : reportRuns(runs);
        return 0;
    }
    if (arguments.size() != 1) {
        std::fputs("usage: benchmark-verdicts FOLDER | --replay [RUN FILE...]\n", stderr);
        return 2;
    }
    Runs runs(arguments.first());
    QList<Run> unchanged;
    while (unchanged.size() < 12) {
        unchanged << runs.whole(u"unchanged %1"_s.arg(unchanged.size()));
    }
    Pairs busy;
    for (int i = 0; i < 2; ++i) {
        const Run run = runs.whole(u"beside a compiler %1"_s.arg(i), true);
        for (const Run &earlier : std::as_const(unchanged)) {
            busy.emplace_back(earlier, run);
        }
    }
    reportDetection("Under a filter, one boot", trials(runs, "filtered", 20, sizeFilters(runs)));
    writeFigures(unchanged, arguments.first() + "/steady-figures.csv");
    reportRuns(unchanged);
    reportUnchanged("Beside a compiler, one boot", busy);
    reportUnchanged("Beside a compiler, across simulated boots", acrossBoots(busy, 5));
}
