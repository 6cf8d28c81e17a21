// SPDX-License-Identifier: GPL-3.0-or-later
#include "measuring.h"

#include "engine/report/text.h"
#include "engine/run/interrupts.h"
#include "engine/run/processexecutor.h"
#include "engine/system/sensors.h"

#include <QDir>
#include <QTemporaryDir>
#include <thread>

namespace mitibench::cli {
namespace {

std::atomic<bool> isInterrupted = false;

/// Into a new private folder among the temporary files.
void rescue(const RunOutcome &outcome)
{
    QTemporaryDir folder(QDir::tempPath() + "/mitibench-rescued-XXXXXX"_L1);
    if (folder.isValid() && outcome.saveInto(RunStore(folder.path()))) {
        folder.setAutoRemove(false);
        tell(Text::tr("What was finished is saved in %1 instead. Import it from there.").arg(folder.path()));
    }
}

QList<UserCommand> readCommands(Arguments &arguments)
{
    const auto limit = arguments.count(u"timeout"_s, longestCommand.count());
    QList<UserCommand> commands;
    for (const QString &entry : arguments.texts(u"command"_s)) {
        UserCommand command{entry.section(u'=', 0, 0).trimmed(), entry.section(u'=', 1).trimmed(), QDir::currentPath()};
        command.timeLimit = limit ? Seconds(*limit) : command.timeLimit;
        if (command.name.isEmpty() || command.text.isEmpty()) {
            arguments.reject(Text::tr("--command needs the form NAME=COMMAND, not “%1”.").arg(entry));
        } else if (std::ranges::count(commands, command.name, &UserCommand::name) > 0) {
            arguments.reject(Text::tr("Two commands have the name “%1”.").arg(command.name));
        }
        commands << command;
    }
    if (limit && commands.isEmpty()) {
        arguments.reject(Text::tr("%1 is for %2, which is not given.").arg(u"--timeout"_s, u"--command"_s));
    }
    return commands;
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

void definePlanOptions(Arguments &arguments)
{
    arguments.define({u"c"_s, u"copies"_s}, u"N"_s,
                     Text::tr("Parallel copies. Repeatable; by default 1, and for a run's index all usable CPUs too."));
    arguments.define({u"i"_s, u"samples"_s}, u"N"_s,
                     Text::tr("Samples of each test, LINPACK's trials, and a toggle's pairs."));
    arguments.define({u"seconds"_s}, u"S"_s, Text::tr("The length of a sample."));
    arguments.define({u"sizes"_s}, u"N,N..."_s, Text::tr("LINPACK's problem sizes."));
    arguments.define({u"command"_s}, u"NAME=COMMAND"_s,
                     Text::tr("Time a shell command of your own as a test. Repeatable."));
    arguments.define({u"timeout"_s}, u"S"_s, Text::tr("How long such a command may take; by default 600."));
    arguments.define({u"label"_s}, u"TEXT"_s, Text::tr("A name, such as “before”. Runs with one label are pooled."));
    arguments.defineNotes();
    arguments.define({u"scratch"_s}, u"DIR"_s, Text::tr("The folder for the tests' files."));
}

RunPlan readPlan(Arguments &arguments, const QStringList &tests)
{
    RunPlan plan{
        .copies = arguments.counts(u"c"_s, mostCopies),
        .samples = arguments.count(u"i"_s, mostSamples),
        .sampleLength = std::optional<Seconds>(arguments.number(u"seconds"_s, 0.001, 86400)),
        .sizes = arguments.counts(u"sizes"_s, largestLinpackSize),
        .label = arguments.text(u"label"_s),
        .notes = arguments.notes(),
        .scratchFolder = arguments.text(u"scratch"_s),
        .commands = readCommands(arguments),
    };
    for (const QString &name : tests) {
        plan.tests << expandTests(name);
        if (expandTests(name).isEmpty()) {
            const QStringList groups{indexId, u"kernel"_s, u"sweep"_s, u"all"_s};
            arguments.reject(
                Text::tr("Unknown test “%1”. Choose from: %2.")
                    .arg(name,
                         joinList(groupOf(name) == TestGroup::UnixBench ? defaultTests() + groups
                                                                        : testsOf(groupOf(name)) + groups)));
        }
    }
    if (!plan.sizes.isEmpty() && !plan.chosenTests().contains(linpackId)) {
        arguments.reject(Text::tr("--sizes is for linpack, which is not among the tests."));
    }
    return plan;
}

RunOutcome carryOut(const RunPlan &plan)
{
    handleInterrupts([](int) { isInterrupted = true; });
    const StartGuard guard;
    std::this_thread::sleep_for(StartGuard::watchTime);
    ProcessExecutor executor;
    return Runner(executor, RunStore(), isInterrupted, ProgressPrinter()).run(plan, guard.objections());
}

ExitStatus conclude(const RunOutcome &outcome)
{
    if (outcome.error) {
        const ExitStatus status = fail(*outcome.error);
        if (outcome.run) {
            rescue(outcome);
        }
        return status;
    }
    if (!outcome.run) {
        tell(Text::tr("Cancelled before the first sample. Nothing was saved."));
        return ExitStatus::Interrupted;
    }
    for (const std::optional<Run> &run : {outcome.run, outcome.switchedOn}) {
        if (run) {
            tell((outcome.wasCancelled ? Text::tr("Cancelled. What was finished is saved as “%1” (%2).")
                                       : Text::tr("Saved as “%1” (%2)."))
                     .arg(run->label, run->id));
        }
    }
    if (outcome.wasCancelled) {
        return ExitStatus::Interrupted;
    }
    return outcome.run->hasFailure() ? ExitStatus::Failed : ExitStatus::Done;
}

}
