// SPDX-License-Identifier: GPL-3.0-or-later
#include "messages.h"

#include "engine/storage/plausibility.h"
#include "notices.h"

namespace mitibench {
namespace {

constexpr qsizetype mostEntries = 1000;
constexpr qsizetype longestSmallMessage = qsizetype{4} << 20;

bool isPlausibleTime(Seconds time)
{
    return time >= Seconds() && time <= std::chrono::years(30);
}

bool isPlausible(const SystemInfo &system)
{
    return !implausiblePartOf({.id = u"any"_s, .system = system});
}

bool isPlausible(const MachineView &view)
{
    const auto isCount = [](int count) { return count >= 1 && count <= mostCopies; };
    return isPlausible(view.system) && isCount(view.capacity.usableCpus) && isCount(view.capacity.mostBlasThreads)
        && view.capacity.freeBytes.value_or(0) >= 0 && view.boots.kernels.size() <= mostEntries
        && std::ranges::all_of(view.boots.kernels, isKernelRelease) && view.boots.check(BootWay::Guided);
}

bool isPlausible(const Progress &progress)
{
    const auto isRow = [](const RowProgress &row) {
        return mitibench::isPlausible(TestResult{.key = row.key, .value = row.value, .baseline = row.valueSwitchedOn})
            && row.taken >= 0 && row.taken <= mostSamples && row.planned >= 0 && row.planned <= mostSamples;
    };
    return progress.runIds.size() <= mostRunsOfAMessage && std::ranges::all_of(progress.runIds, isValidRunId)
        && progress.rows.size() <= 10 * mostEntries && std::ranges::all_of(progress.rows, isRow)
        && progress.warnings.size() <= mostEntries && isPlausibleTime(progress.elapsed)
        && isPlausibleTime(progress.remaining);
}

bool isPlausible(const Standing &standing)
{
    const Experiment &experiment = standing.experiment;
    return mitibench::isPlausible(experiment) && isPlausible(experiment.normal) && standing.side.value_or(0) >= 0
        && standing.side.value_or(0) < experiment.sides.size()
        && isPlausibleTime(standing.untilReboot.value_or(Seconds())) && standing.turnedOff.size() <= mostEntries
        && std::ranges::all_of(experiment.measured, isValidRunId, &MeasuredBoot::run);
}

template<typename Message>
Result<Message> messageIn(const QByteArray &line)
{
    Message message;
    const json::Fault fault = json::read(QJsonDocument::fromJson(line).object(), message);
    return fault ? Result<Message>(notices::badMessage(fault->path.left(100))) : message;
}

}

Result<Request> requestIn(const QByteArray &line)
{
    const Result<Request> request = messageIn<Request>(line);
    if (!request) {
        return request;
    }
    const auto isKnown = [](const QString &test) { return allTests().contains(test); };
    const RunPlan plan = request->job ? request->job->plan : request->experiment.value_or(Experiment()).plan;
    if (!std::ranges::all_of(plan.tests, isKnown)) {
        return notices::badMessage(u"tests"_s);
    }
    const QStringList ids = request->ids.value_or(QStringList());
    const bool isWhole = request->job.has_value() == (request->ask == Ask::Measure)
        && request->known.has_value() == (request->ask == Ask::AwaitExperiment)
        && request->experiment.has_value() == (request->ask == Ask::StartExperiment);
    const bool isWithinLimits = mitibench::isPlausible(plan) && ids.size() <= mostRunsOfAMessage
        && std::ranges::all_of(ids, isValidRunId)
        && isValidRunId(request->job.value_or(Job()).resumedId.value_or(u"any"_s))
        && (!request->experiment
            || (mitibench::isPlausible(*request->experiment) && !request->experiment->isInGuests()));
    return isWhole && isWithinLimits ? request : notices::badMessage(idOf(request->ask));
}

Result<Reply> replyIn(const QByteArray &line)
{
    const Result<Reply> reply = messageIn<Reply>(line);
    if (!reply) {
        return reply;
    }
    const std::array<std::pair<const char *, bool>, 5> checks{{
        {"size",
         line.size() <= longestSmallMessage
             || (!reply->runs.isEmpty() && !reply->view && !reply->standing && !reply->progress)},
        {"progress", !reply->progress || isPlausible(*reply->progress)},
        {"view", !reply->view || isPlausible(*reply->view)},
        {"standing", !reply->standing || isPlausible(*reply->standing)},
        {"runs", reply->runs.size() <= mostRunsOfAMessage},
    }};
    const auto *failed = std::ranges::find(checks, false, &std::pair<const char *, bool>::second);
    return failed == checks.end() ? reply : notices::badMessage(QString::fromLatin1(failed->first));
}

}
