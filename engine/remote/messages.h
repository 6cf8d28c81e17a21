// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experimentfields.h"
#include "engine/run/executorfields.h"
#include "engine/workflow/machine.h"

/// What the two ends say to each other: JSON, one object on each line. The server greets, reads one request, and sends
/// any number of progress messages and then an answer or an error. Closing its input cancels. Members may be added
/// within a version if they are optional.
namespace mitibench {

inline constexpr int remoteProtocol = 1;
inline constexpr qsizetype longestMessage = qsizetype{64} << 20;
inline constexpr qsizetype mostRunsOfAMessage = 2;

enum class Ask { View, Measure, Runs, Experiment, AwaitExperiment, StartExperiment, CancelExperiment };
constexpr auto idsOf(Ask /*overload*/)
{
    return std::array{
        "view", "measure", "runs", "experiment", "await-experiment", "start-experiment", "cancel-experiment"};
}

struct Greeting {
    int protocol = remoteProtocol;
    QString version;
    bool takesWorkloads = false; ///< Without this it would leave a command's options out in silence.
};

struct Request {
    Ask ask = Ask::View;
    std::optional<Job> job;
    std::optional<QStringList> ids;
    std::optional<Look> look;
    std::optional<Standing> known;
    std::optional<Experiment> experiment;
    std::optional<AfterCancel> afterCancel;
};

/// A run as a file holds it, so that it is read with the checks that any file gets.
struct SentRun {
    QString id;
    std::optional<QString> text; ///< Absent if it is not there.
    bool isAtRest = true; ///< Nobody is measuring it.
};

/// An error may come with runs: those that were measured before it.
struct Reply {
    std::optional<Progress> progress; ///< With this, more replies follow.
    std::optional<Notice> error;
    std::optional<MachineView> view;
    std::optional<Standing> standing;
    QList<SentRun> runs;
    bool wasCancelled = false;
};

void fields(auto &field, Greeting &greeting)
{
    field("mitibenchProtocol", greeting.protocol);
    field("version", greeting.version);
    field.ifSet("workloads", greeting.takesWorkloads);
}

void fields(auto &field, Job &job)
{
    field("plan", job.plan);
    field("label", job.plan.label);
    field("notes", job.plan.notes);
    field("resume", job.resumedId);
}

void fields(auto &field, Request &request)
{
    field("ask", request.ask);
    field.ifSet("job", request.job);
    field.ifSet("ids", request.ids);
    field.ifSet("look", request.look);
    field.ifSet("known", request.known);
    field.ifSet("experiment", request.experiment);
    field.ifSet("afterCancel", request.afterCancel);
}

void fields(auto &field, MachineView &view)
{
    field("system", view.system);
    field("capacity", view.capacity);
    field("controlBits", view.controlBits);
    field("boots", view.boots);
}

void fields(auto &field, RowProgress &row)
{
    fields(field, row.key);
    field("taken", row.taken);
    field("planned", row.planned);
    field.ifSet("value", row.value);
    field.ifSet("valueSwitchedOn", row.valueSwitchedOn);
    field.ifSet("failure", row.failure);
    field.ifSet("unit", row.unit.ofRate);
    field.ifSet("costUnit", row.unit.ofCost);
    field.ifSet("warmUpSeconds", row.warmUp);
}

void fields(auto &field, Progress &progress)
{
    field("runs", progress.runIds);
    field("rows", progress.rows);
    field("current", progress.current);
    field("warnings", progress.warnings);
    field("elapsedSeconds", progress.elapsed);
    field("remainingSeconds", progress.remaining);
}

void fields(auto &field, SentRun &run)
{
    field("id", run.id);
    field("text", run.text);
    field("atRest", run.isAtRest);
}

void fields(auto &field, Reply &reply)
{
    field.ifSet("progress", reply.progress);
    field.ifSet("error", reply.error);
    field.ifSet("view", reply.view);
    field.ifSet("standing", reply.standing);
    field("runs", reply.runs);
    field("cancelled", reply.wasCancelled);
}

/// These refuse what is beyond the limits, since neither end trusts the other.
Result<Request> requestIn(const QByteArray &line);
Result<Reply> replyIn(const QByteArray &line);

}
