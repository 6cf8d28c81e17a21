// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/analysis/audit.h"
#include "engine/report/text.h"
#include "engine/run/processexecutor.h"
#include "engine/run/runner.h"
#include "engine/system/sensors.h"

#include <csignal>
#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isInterrupted = false;

/// The tests are in process groups of their own, which the terminal's signals do not reach.
void cancelOnSignals()
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before = std::signal(number, [](int) { isInterrupted = true; });
        // As under nohup.
        if (number == SIGHUP && before == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

RunPlan readPlan(Arguments &arguments)
{
    arguments.define({u"preset"_s}, u"quick|standard|classic"_s,
                     Text::tr("quick: at most 90 s; standard (the default): 5 minutes; classic: UnixBench's lengths."));
    arguments.define({u"c"_s, u"copies"_s}, u"N"_s,
                     Text::tr("Parallel copies. Repeatable; by default 1 and all usable CPUs."));
    arguments.define({u"i"_s, u"samples"_s}, u"N"_s, Text::tr("Samples of each test, and LINPACK's trials."));
    arguments.define({u"seconds"_s}, u"S"_s, Text::tr("The length of a sample."));
    arguments.define({u"sizes"_s}, u"N,N..."_s, Text::tr("LINPACK's problem sizes."));
    arguments.define({u"label"_s}, u"TEXT"_s, Text::tr("A name, such as “before”. Runs with one label are pooled."));
    arguments.defineNotes();
    arguments.define({u"scratch"_s}, u"DIR"_s, Text::tr("The folder for the tests' files."));
    arguments.parse(0);

    constexpr int mostSamples = 10000;
    constexpr int largestSize = 100'000'000;
    RunPlan plan{
        .preset = arguments.choice<Preset>(u"preset"_s).value_or(Preset::Standard),
        .copies = arguments.counts(u"c"_s, mostCopies),
        .samples = arguments.count(u"i"_s, mostSamples),
        .sampleLength = std::optional<Seconds>(arguments.number(u"seconds"_s, 0.001, 86400)),
        .sizes = arguments.counts(u"sizes"_s, largestSize),
        .label = arguments.text(u"label"_s),
        .notes = arguments.notes(),
        .scratchFolder = arguments.text(u"scratch"_s),
    };
    for (const QString &name : arguments.operands()) {
        plan.tests << expandTests(name);
        if (expandTests(name).isEmpty()) {
            arguments.reject(Text::tr("Unknown test “%1”. Choose from: %2.")
                                 .arg(name, joinList(allTestIds() << indexId << u"all"_s)));
        }
    }
    if (!plan.sizes.isEmpty() && !plan.tests.isEmpty() && !plan.tests.contains(linpackId)) {
        arguments.reject(Text::tr("--sizes is for linpack, which is not among the tests."));
    }
    return plan;
}

class ProgressPrinter
{
public:
    void operator()(const Progress &progress)
    {
        warn(progress.warnings.mid(m_warningsTold));
        m_warningsTold = progress.warnings.size();
        QString current;
        for (const RowProgress &row : progress.rows) {
            if (row.failure && !m_failuresTold.contains(row.key)) {
                m_failuresTold << row.key;
                tell(failureText(row.key, *row.failure));
            }
            if (row.key == progress.current) {
                current = u"%1, %2, %3/%4"_s.arg(TestResult::emptyFor(row.key).displayName(), panelName(row.key),
                                                 QString::number(row.taken + 1), QString::number(row.planned));
            }
        }
        const QString line = Text::tr("%1% done, %2 left: %3")
                                 .arg(QString::number(progress.percent()), durationText(progress.remaining), current);
        if (progress.current && hasTerminal()) {
            showStatus(line);
        } else if (progress.current && progress.elapsed >= m_nextLogLine) {
            // Sparse, because this goes into somebody's log.
            m_nextLogLine = progress.elapsed + std::max(Seconds(10), (progress.elapsed + progress.remaining) / 10);
            tell(line);
        }
    }

private:
    qsizetype m_warningsTold = 0;
    QList<RowKey> m_failuresTold;
    Seconds m_nextLogLine{};
};

}

ExitStatus runCommand(Arguments &arguments)
{
    const RunPlan plan = readPlan(arguments);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    cancelOnSignals();
    const StartGuard guard;
    std::this_thread::sleep_for(StartGuard::watchTime);

    ProcessExecutor executor;
    const RunOutcome outcome =
        Runner(executor, RunStore(), isInterrupted, ProgressPrinter()).run(plan, guard.objections());
    if (outcome.run) {
        printRunReports({*outcome.run}, arguments.wantsJson());
        warn(auditRun(*outcome.run).mid(outcome.run->warnings.size()));
    } else if (outcome.wasCancelled) {
        printRunReports({}, arguments.wantsJson());
    }
    if (outcome.error) {
        return fail(*outcome.error);
    }
    if (!outcome.run) {
        tell(Text::tr("Cancelled before the first sample. Nothing was saved."));
        return ExitStatus::Interrupted;
    }
    tell((outcome.wasCancelled ? Text::tr("Cancelled. What was finished is saved as “%1” (%2).")
                               : Text::tr("Saved as “%1” (%2)."))
             .arg(outcome.run->label, outcome.run->id));
    if (outcome.wasCancelled) {
        return ExitStatus::Interrupted;
    }
    return outcome.run->hasFailure() ? ExitStatus::Failed : ExitStatus::Done;
}

}
