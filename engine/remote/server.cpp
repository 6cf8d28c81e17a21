// SPDX-License-Identifier: GPL-3.0-or-later
#include "server.h"

#include "engine/run/interrupts.h"
#include "engine/run/rescue.h"
#include "engine/storage/inprogress.h"
#include "engine/system/startguard.h"
#include "engine/workflow/workflow.h"
#include "messages.h"
#include "notices.h"

#include <QDir>
#include <QFile>

#include <thread>
#include <unistd.h>

namespace mitibench {
namespace {

std::atomic<bool> isClientGone = false;

void send(const QByteArray &line)
{
    if (std::fwrite(line.constData(), line.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        isClientGone = true;
    }
}

/// It sleeps in the kernel, and so takes nothing from a sample.
void watchForEndOfInput()
{
    std::thread([] {
        std::array<char, 256> ignored{};
        while (read(STDIN_FILENO, ignored.data(), ignored.size()) > 0) { }
        isClientGone = true;
    }).detach();
}

/// The login itself keeps a machine busy for a moment.
QList<Notice> lastingObjections()
{
    constexpr int looks = 4;
    QList<Notice> objections;
    for (int look = 0; look < looks && (look == 0 || !objections.isEmpty()); ++look) {
        objections = watchForObjections();
    }
    return objections;
}

/// The other end does not know this one's home, which a relative folder starts from.
void settleFolders(RunPlan &plan)
{
    if (!plan.scratchFolder.isEmpty()) {
        plan.scratchFolder = QDir::home().absoluteFilePath(plan.scratchFolder);
    }
    if (plan.switchCommands) {
        plan.switchCommands->folder = QDir::homePath();
    }
    for (UserCommand &command : plan.commands) {
        command.folder = QDir::cleanPath(QDir::home().absoluteFilePath(command.folder));
    }
}

SentRun toSend(const Run &run)
{
    return {run.id, QString::fromUtf8(savedForm(run))};
}

Reply measureForClient(Workflow &workflow, Job job)
{
    settleFolders(job.plan);
    if (const Status free = workflow.checkNobodyMeasures(); !free) {
        return {.error = free.error()};
    }
    QStringList ids;
    Seconds nextReport{};
    const RunOutcome outcome = workflow.carryOut(job, lastingObjections(), isClientGone, [&](const Progress &progress) {
        // The other end has to know when a long silence begins.
        const bool isDue = progress.elapsed >= nextReport || !progress.current || isOpenEnded(*progress.current);
        if (progress.isWithinSample || !isDue) {
            return;
        }
        ids = progress.runIds;
        nextReport = progress.elapsed + Seconds(1);
        send(lineOf(Reply{progress}));
        // For sshd to pass it on before the next sample begins.
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    });
    if (outcome.run && outcome.isStoreAtFault && isClientGone) {
        static_cast<void>(rescue(outcome));
    }
    Reply reply{.error = outcome.error, .wasCancelled = outcome.wasCancelled};
    std::ranges::transform(outcome.runs(), std::back_inserter(reply.runs), toSend);
    for (const QString &id : outcome.run ? QStringList() : ids) {
        reply.runs << SentRun{id};
    }
    return reply;
}

Reply runsForClient(const RunStore &store, const QStringList &ids)
{
    Reply reply;
    for (const QString &id : ids) {
        // Asked first, so that a run which ends in between is fetched once more.
        const bool isAtRest = !InProgressMark(store.folder(), {}).isMarkedElsewhere(id);
        const Result<Run> run = store.load(id);
        if (!run && store.contains(id)) {
            return {.error = run.error()};
        }
        reply.runs << (run ? toSend(*run) : SentRun{id});
        reply.runs.last().isAtRest = isAtRest;
    }
    return reply;
}

Reply replyWith(const ExperimentState &state)
{
    return state ? Reply{.standing = *state} : Reply{.error = state.error()};
}

Reply replyWith(const Status &status)
{
    return status ? Reply() : Reply{.error = status.error()};
}

Reply answer(Request request)
{
    Workflow workflow;
    const Machine &machine = *workflow.machine();
    switch (request.ask) {
    case Ask::View:
        return {.view = *machine.view()};
    case Ask::Measure:
        return measureForClient(workflow, request.job.value());
    case Ask::Runs:
        return runsForClient(workflow.store(), request.ids.value_or(QStringList()));
    case Ask::Experiment:
        return replyWith(machine.experiment(request.look.value_or(Look::Only)));
    case Ask::AwaitExperiment:
        return replyWith(machine.awaitExperiment(request.known.value(), isClientGone));
    case Ask::StartExperiment:
        settleFolders(request.experiment.value().plan);
        return replyWith(machine.startExperiment(request.experiment.value(), Prompt::Terminal));
    case Ask::CancelExperiment:
        break;
    }
    return replyWith(machine.cancelExperiment(Prompt::Terminal, request.afterCancel.value_or(AfterCancel::Return)));
}

}

Status serve()
{
    constexpr qint64 longestRequest = 4 << 20;
    send(lineOf(Greeting{remoteProtocol, QStringLiteral(MITIBENCH_VERSION), true}));
    QFile input;
    const bool isOpen = input.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered);
    const Result<Request> request = requestIn(isOpen ? input.readLine(longestRequest) : QByteArray());
    if (!request) {
        send(lineOf(Reply{.error = request.error()}));
        return request.error();
    }
    handleInterrupts([](int) { isClientGone = true; });
    watchForEndOfInput();
    send(lineOf(answer(*request)));
    return {};
}

}
