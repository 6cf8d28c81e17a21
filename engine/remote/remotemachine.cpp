// SPDX-License-Identifier: GPL-3.0-or-later
#include "remotemachine.h"

#include "engine/library/importing.h"
#include "engine/system/virtualization.h"
#include "messages.h"
#include "notices.h"
#include "sshlink.h"

namespace mitibench {
namespace {

Status openLink(SshLink &link, const Request &request, Seconds patience)
{
    const bool isSandboxed = SystemInfo{.sandbox = readSandbox(SystemRoot())}.isInFlatpak();
    return isSandboxed ? notices::remoteInSandbox() : link.open(request, patience);
}

Result<Reply> nextReply(SshLink &link, Seconds patience)
{
    const Result<QByteArray> line = link.readLine(patience);
    return line ? replyIn(*line) : line.error();
}

/// The link is silent during a sample, so a dead one shows only when the sample is long overdue.
Seconds longestSilence(const RunPlan &plan, const Progress &progress)
{
    const RowKey row = progress.current.value_or(RowKey());
    const auto command = std::ranges::find(plan.commands, row.test, &UserCommand::id);
    if (command != plan.commands.end()) {
        // With its set-up, preparation and cleanup, on both sides of a toggle.
        return 8 * (command->timeLimit + plan.sampleLength.value_or(Seconds(10)));
    }
    // Within a second, it may have gone on to a row of many copies, which are slow to start.
    int mostCopiesPlanned = 1;
    for (const RowProgress &planned : progress.rows) {
        mostCopiesPlanned = std::max(mostCopiesPlanned, planned.key.copies.value_or(1));
    }
    const Seconds ofTrial = row.size ? 4 * progress.remaining + std::chrono::minutes(10) : Seconds();
    // The cleanups follow the last sample.
    Seconds ofCleanups{};
    for (const UserCommand &own : progress.current ? QList<UserCommand>() : plan.commands) {
        ofCleanups += own.timeLimit;
    }
    return 4 * plan.sampleLength.value_or(Seconds(plan.preset == Preset::Classic ? 60 : 5))
        + Seconds(2 * mostCopiesPlanned) + ofTrial + ofCleanups;
}

RunOutcome outcomeOf(const QList<Run> &runs, bool wasCancelled, const std::optional<Notice> &error)
{
    return {runs.isEmpty() ? std::nullopt : std::optional(runs.first()),
            runs.size() < 2 ? std::nullopt : std::optional(runs.last()), wasCancelled, error};
}

}

RemoteMachine::RemoteMachine(const RunStore &store, const QString &destination, Seconds patience)
    : m_store(store)
    , m_destination(destination)
    , m_patience(patience)
    , m_awaited(store, destination)
{
}

Result<Reply> RemoteMachine::ask(const Request &request, const std::atomic<bool> &cancelled, Seconds work) const
{
    SshLink link(m_destination, cancelled);
    const Status opened = openLink(link, request, m_patience);
    const Result<Reply> reply = opened ? nextReply(link, m_patience + work) : opened.error();
    return reply && reply->error ? reply->error->about(m_destination) : reply;
}

Result<QList<Run>> RemoteMachine::keep(const QList<SentRun> &runs, const QStringList &expectedIds,
                                       const RunStore &store) const
{
    QList<Run> kept;
    for (const SentRun &sent : runs) {
        const QByteArray bytes = sent.text.value_or(QString()).toUtf8();
        const Result<QList<Run>> read = sent.text ? runsFromJson(bytes, m_destination) : QList<Run>();
        if (!read) {
            return read.error();
        }
        const bool isThatRun = read->size() == 1 && read->first().id == sent.id && !read->first().source;
        if (!expectedIds.contains(sent.id) || (sent.text && !isThatRun)) {
            return notices::badMessage(u"runs"_s);
        }
        // An unfinished run is imported as any file is, which adds samples and replaces none.
        const QList<Run> saved = store.loadReadable({sent.id});
        const bool isFinal = !saved.isEmpty() && saved.first().complete;
        const ImportOutcome imported = !sent.text ? ImportOutcome()
            : isFinal                             ? ImportOutcome{saved}
                                                  : importInto(store, {.inputs = {{m_destination, bytes}}});
        if (!imported.errors.isEmpty()) {
            return imported.errors.first();
        }
        kept << imported.runs;
        if (sent.isAtRest) {
            m_awaited.remove(sent.id);
        }
    }
    return kept;
}

Status RemoteMachine::fetch(const QStringList &ids, const RunStore &store, const std::atomic<bool> &cancelled) const
{
    for (qsizetype first = 0; first < ids.size(); first += mostRunsOfAMessage) {
        const QStringList some = ids.mid(first, mostRunsOfAMessage);
        const Result<Reply> reply = ask({.ask = Ask::Runs, .ids = some}, cancelled);
        if (const Result<QList<Run>> kept = reply ? keep(reply->runs, some, store) : reply.error(); !kept) {
            return kept.error();
        }
    }
    return {};
}

Result<MachineView> RemoteMachine::view() const
{
    const Result<Reply> reply = ask({Ask::View}, m_isHungUp);
    if (!reply || !reply->view) {
        return reply ? notices::badMessage(u"view"_s) : reply.error();
    }
    MachineView view = *reply->view;
    if (const Status fetched = fetch(m_awaited.ids(), m_store, m_isHungUp); !fetched) {
        view.warnings << fetched.error();
    }
    return view;
}

Status RemoteMachine::expect(const QStringList &ids, const Job &job, const RunStore &store) const
{
    for (const QString &id : ids) {
        if (!job.resumedId && store.contains(id)) {
            return notices::badMessage(u"runs"_s);
        }
        if (const Status noted = m_awaited.add(id); !noted && store.folder() == m_store.folder()) {
            return noted;
        }
    }
    return {};
}

RunOutcome RemoteMachine::measure(const Job &job, const QList<Notice> & /*startWarnings*/, const RunStore &store,
                                  const std::atomic<bool> &cancelled, const Runner::Listener &listener)
{
    if (const Status prepared = store.prepare(); !prepared) {
        return {.error = prepared.error(), .isStoreAtFault = true};
    }
    QStringList ids;
    {
        SshLink link(m_destination, cancelled, Seconds(15));
        if (const Status opened = openLink(link, {Ask::Measure, job}, m_patience); !opened) {
            return cancelled ? RunOutcome{.wasCancelled = true} : RunOutcome{.error = opened.error()};
        }
        Result<Reply> reply = nextReply(link, 2 * m_patience);
        for (; reply && reply->progress;
             reply = nextReply(link, m_patience + longestSilence(job.plan, *reply->progress))) {
            if (const Status noted = ids.isEmpty() ? expect(ids = reply->progress->runIds, job, store) : Status();
                !noted) {
                return {.error = noted.error()};
            }
            listener(*reply->progress);
        }
        if (reply) {
            const Result<QList<Run>> kept = keep(reply->runs, ids, store);
            const auto error = reply->error ? std::optional(reply->error->about(m_destination)) : std::nullopt;
            return kept ? outcomeOf(*kept, reply->wasCancelled, error) : RunOutcome{.error = kept.error()};
        }
        if (ids.isEmpty() || reply.error().is(notices::badMessage)) {
            return {.error = reply.error()};
        }
    }
    return afterLostLink(ids, store, cancelled);
}

RunOutcome RemoteMachine::afterLostLink(const QStringList &ids, const RunStore &store,
                                        const std::atomic<bool> &cancelled) const
{
    // The link may be back already. If not, the runs stay awaited.
    static_cast<void>(fetch(ids, store, cancelled));
    const QList<Run> runs = store.loadReadable(ids);
    const bool isWhole = runs.size() == ids.size() && runs.first().complete;
    return outcomeOf(runs, !isWhole,
                     isWhole ? std::nullopt : std::optional(notices::linkLostInRun(m_destination, ids.first())));
}

ExperimentState RemoteMachine::stateIn(const Result<Reply> &reply) const
{
    if (!reply) {
        return reply.error();
    }
    QStringList missing;
    for (const MeasuredBoot &boot : reply->standing.value_or(Standing()).experiment.measured) {
        missing << (m_store.contains(boot.run) ? QStringList() : QStringList{boot.run});
    }
    const Status fetched = fetch(missing, m_store, m_isHungUp);
    // Until the end, the next look tries again.
    return fetched || reply->standing.value_or(Standing()).mayReboot ? Result(reply->standing) : fetched.error();
}

ExperimentState RemoteMachine::experiment(Look look) const
{
    return stateIn(ask({.ask = Ask::Experiment, .look = look}, m_isHungUp));
}

ExperimentState RemoteMachine::awaitExperiment(const Standing &known, const std::atomic<bool> &calledOff) const
{
    // A reboot may drop the link without a word. Only a boot that is being measured keeps quiet for long.
    const Seconds quiet = known.phase == Phase::Measuring ? Seconds(longestBoot) : known.experiment.pause;
    return stateIn(ask({.ask = Ask::AwaitExperiment, .known = known}, calledOff, quiet));
}

Status RemoteMachine::startExperiment(const Experiment &experiment, Prompt /*prompt*/) const
{
    Seconds work = std::chrono::minutes(5);
    for (const UserCommand &tried : experiment.plan.commands) {
        work += 8 * tried.timeLimit;
    }
    const Result<Reply> reply = ask({.ask = Ask::StartExperiment, .experiment = experiment}, m_isHungUp, work);
    return reply ? Status() : reply.error();
}

Status RemoteMachine::cancelExperiment(Prompt /*prompt*/, AfterCancel after) const
{
    const Result<Reply> reply =
        ask({.ask = Ask::CancelExperiment, .afterCancel = after}, m_isHungUp, std::chrono::minutes(2));
    return reply ? Status() : reply.error();
}

}
