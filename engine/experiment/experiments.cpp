// SPDX-License-Identifier: GPL-3.0-or-later
#include "experiments.h"

#include "bootways.h"
#include "engine/analysis/settled.h"
#include "engine/boot/ownership.h"
#include "engine/model/annotations.h"
#include "engine/storage/files.h"
#include "engine/storage/plausibility.h"
#include "engine/storage/runindex.h"
#include "engine/system/capacity.h"
#include "engine/system/snapshot.h"
#include "engine/system/virtualization.h"
#include "experimentfields.h"
#include "notices.h"
#include "planning.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStorageInfo>

#include <thread>
#include <unistd.h>

namespace mitibench {
namespace {

/// Such homes are unlocked by the user's password, which an unattended boot does not have.
bool mayBeLocked(const QString &folder)
{
    const QStorageInfo storage(folder);
    return storage.fileSystemType() == "ecryptfs" || storage.fileSystemType().startsWith("fuse")
        || storage.device().startsWith("/dev/mapper/home-");
}

}

Experiments::Experiments(RunStore store, SystemRoot root, std::shared_ptr<const Privileged> privileged)
    : m_store(std::move(store))
    , m_root(std::move(root))
    , m_privileged(std::move(privileged))
{
    // Earlier releases left it open.
    closeToOthers(path());
}

QString Experiments::folder() const
{
    return m_store.parentFolder();
}

QString Experiments::path() const
{
    return folder() + "/experiment.json"_L1;
}

bool Experiments::exists() const
{
    return QFile::exists(path());
}

QByteArray Experiments::stamp() const
{
    const Result<QByteArray> bytes = readRunBytes(path());
    return (bytes ? *bytes : QByteArray()) + (isServiceInstalled() ? '+' : '-');
}

bool Experiments::isServiceInstalled() const
{
    return m_root.exists(bootStateFile);
}

BootSetup Experiments::bootSetup() const
{
    BootSetup setup = readBootSetup(m_root);
    const bool isNative = m_privileged->isInstalled() && !SystemInfo{.sandbox = readSandbox(m_root)}.isInFlatpak();
    for (const BootWay way : automaticWays) {
        if (!isNative || mayBeLocked(folder())) {
            setup.obstacles[idOf(way)] = isNative ? notices::storeNeedsLogin() : notices::needsNativePackage();
        }
    }
    return setup;
}

Status Experiments::checkTrusted() const
{
    const auto open = geteuid() == 0 ? openToOthers(path(), Lasting::ForNow) : std::nullopt;
    return open ? notices::unsafeStore(*open) : Status();
}

Result<std::optional<Experiment>> Experiments::load() const
{
    if (!exists()) {
        return std::optional<Experiment>();
    }
    const Status trusted = checkTrusted();
    const Result<QByteArray> bytes = trusted ? readRunBytes(path()) : trusted.error();
    if (!bytes) {
        return bytes.error();
    }
    Experiment experiment;
    if (json::read(QJsonDocument::fromJson(*bytes).object(), experiment) || !isPlausible(experiment)) {
        return notices::damagedExperiment(path());
    }
    return std::optional(experiment);
}

Status Experiments::save(const Experiment &experiment) const
{
    return writePrivately(path(), QJsonDocument(json::write(experiment).toObject()).toJson());
}

Status Experiments::change(const std::function<void(Experiment &)> &edit) const
{
    const FolderLock lock(folder(), FolderLock::IfHeld::Wait);
    Result<std::optional<Experiment>> saved = load();
    if (!saved || !*saved) {
        return saved ? Status() : saved.error();
    }
    edit(**saved);
    return save(**saved);
}

Result<std::optional<Standing>> Experiments::look() const
{
    // In this order, because the service saves what it did before it goes.
    const bool isInstalled = isServiceInstalled();
    const Result<std::optional<Experiment>> saved = load();
    if (!saved || !*saved) {
        return saved ? Result(std::optional<Standing>()) : saved.error();
    }
    return std::optional(standingOf(**saved, readSystem(m_root), isInstalled));
}

Result<std::optional<Standing>> Experiments::review() const
{
    const Result<std::optional<Standing>> standing = look();
    // An automatic one is the service's to stop, which knows more of the reason.
    if (standing && *standing && (*standing)->phase == Phase::Stopped && !(*standing)->experiment.isAutomatic()) {
        if (const Status saved = stop(*(*standing)->experiment.stopReason); !saved) {
            return saved.error();
        }
    }
    return standing;
}

Status Experiments::checkCanStart(const Experiment &experiment) const
{
    const Status trusted = checkTrusted();
    const Result<std::optional<Standing>> earlier = trusted ? look() : trusted.error();
    if (!earlier) {
        return earlier.error();
    }
    // Guests that were interrupted leave nothing to return from.
    const bool isAbandoned =
        *earlier && (*earlier)->experiment.isInGuests() && !m_store.lockForMeasuring().isHeldElsewhere();
    if (isServiceInstalled() || (*earlier && !(*earlier)->isOver() && !isAbandoned)) {
        return notices::experimentUnderWay();
    }
    if (experiment.isInGuests()) {
        return {};
    }
    if (experiment.normal.bootId != readSystem(m_root).bootId) {
        return notices::plannedInOtherBoot();
    }
    const Notice reason = *earlier ? (*earlier)->experiment.stopReason.value_or(Notice()) : Notice();
    if (reason.is(notices::bootFailed) && reason.texts().value(1) == experiment.question.kernel) {
        return reason;
    }
    return checkWayOf(experiment, bootSetup(), readCapacity(experiment.normal, m_root));
}

Status Experiments::start(Experiment experiment, Prompt prompt) const
{
    Status status = checkCanStart(experiment);
    if (status = status ? m_store.prepare() : status; !status) {
        return status;
    }
    QSet<QString> taken;
    for (const RunSummary &run : RunIndex(m_store).list().runs) {
        taken << run.label;
    }
    for (ExperimentSide &side : experiment.sides) {
        side.label = claimLabel(side.label, taken);
    }
    const Result<QByteArray> earlier = readRunBytes(path());
    if (status = save(experiment); !status || !experiment.isAutomatic()) {
        return status;
    }
    BootRequest request{experiment.way, QFileInfo(folder()).path()};
    for (int boot = 0; boot < experiment.bootCount(); ++boot) {
        request.boots << experiment.sideOf(boot).boot;
    }
    status = m_privileged->call(QStringList{u"begin"_s} + argumentsOf(request), prompt);
    // The earlier experiment still holds its answer, or the kernel that did not come up.
    if (!status && !(earlier && writePrivately(path(), *earlier))) {
        QFile::remove(path());
    }
    return status;
}

Status Experiments::cancel(Prompt prompt, AfterCancel after) const
{
    const bool isUnprotected = !offInOneShotBoot(m_root).isEmpty();
    const bool stays = isUnprotected && after == AfterCancel::Stay;
    // Removing the file starts the countdown, which would run while the password is typed. One that is running already
    // leads to the experiment's next boot, and has to be ended first.
    const Result<std::optional<Standing>> found = look();
    const Standing standing = found ? found->value_or(Standing()) : Standing();
    const bool asksFirst = stays && !standing.untilReboot;
    if (const Status stayed = asksFirst ? m_privileged->call({u"stay"_s}, prompt) : Status(); !stayed) {
        return stayed;
    }
    const bool wasOurs = exists();
    {
        const FolderLock lock(folder(), FolderLock::IfHeld::Wait);
        if (QFile file(path()); wasOurs && !file.remove()) {
            return notices::cannotWrite(path(), file.errorString());
        }
    }
    if (stays) {
        return asksFirst ? Status() : m_privileged->call({u"stay"_s}, prompt);
    }
    // No service looks after a boot that the user made.
    if (!isUnprotected && after == AfterCancel::Return && standing.isUnprotectedBoot()) {
        return m_privileged->scheduleReboot(m_root);
    }
    if (after == AfterCancel::Stay && m_root.field(u"run/systemd/shutdown/scheduled"_s, u"MODE"_s) == "reboot"_L1
        && unprotectedWarning(readSystem(m_root))) {
        return m_privileged->withdrawReboot(m_root);
    }
    // The service cleans up by itself when it finds the file gone, so a password is seldom needed.
    const QDeadlineTimer patience(std::chrono::seconds(wasOurs && m_root.isLive() ? 5 : 0));
    while (isServiceInstalled() && !patience.hasExpired()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    const bool hasService = isServiceInstalled() || m_root.exists("etc/systemd/system/"_L1 + experimentService);
    return hasService || (isUnprotected && !wasOurs) ? m_privileged->call({u"cancel"_s}, prompt) : Status();
}

std::unique_ptr<Way> Experiments::wayOf(const RunPlan &plan, Executor &executor) const
{
    const Result<std::optional<Standing>> standing = look();
    if (!standing || !*standing || (*standing)->isOver() || plan.label != (*standing)->nextSide().label) {
        return nullptr;
    }
    return ((*standing)->experiment.isInGuests() ? makeGuestWay : makeRebootWay)(**standing, executor);
}

bool Experiments::isSettled(const Experiment &experiment) const
{
    QList<Configuration> sides;
    for (const QStringList &ids : experiment.runsBySide()) {
        sides << Configuration{.runs = m_store.loadReadable(ids)};
    }
    return mitibench::isSettled(sides);
}

Status Experiments::record(const Run &run) const
{
    if (!run.complete) {
        return {};
    }
    const bool hasValue = std::ranges::any_of(run.results, [](const TestResult &row) { return row.value.has_value(); });
    const auto failed =
        std::ranges::find_if(run.results, [](const TestResult &row) { return row.command && row.failure; });
    return change([&](Experiment &experiment) {
        const Standing standing = standingOf(experiment, run.system, isServiceInstalled());
        if (standing.phase != Phase::Measuring || run.label != standing.nextSide().label) {
            return;
        }
        // Nobody is there to see that guest after guest would fail.
        if (experiment.isInGuests() && failed != run.results.end() && (!hasValue || experiment.measured.isEmpty())) {
            experiment.stopReason = failed->failure;
        } else if (experiment.isInGuests() && !hasValue) {
            experiment.stopReason = notices::bootNotMeasured();
        } else if (hasValue) {
            experiment.measured << MeasuredBoot{run.id, run.system.bootId, statusLinesOf(experiment, run.system)};
            const auto [rounds, rest] =
                std::div(static_cast<int>(experiment.measured.size()), static_cast<int>(experiment.sides.size()));
            if (experiment.stopsWhenSettled && rest == 0 && isSettled(experiment)) {
                experiment.bootsPerSide = rounds;
            }
        }
    });
}

Status Experiments::stop(const Notice &reason) const
{
    return change([&](Experiment &experiment) {
        if (!experiment.stopReason && experiment.measured.size() < experiment.bootCount()) {
            experiment.stopReason = reason;
        }
    });
}

Status Experiments::announceReboot(const QDateTime &time) const
{
    return change([&](Experiment &experiment) { experiment.rebootTime = time; });
}

bool isPlausible(const Experiment &experiment)
{
    return experiment.sides.size() >= 2 && experiment.sides.size() <= mostSides && experiment.bootsPerSide >= 1
        && experiment.bootsPerSide <= (experiment.isInGuests() ? mostGuestsPerSide : mostBootsPerSide)
        && experiment.measured.size() <= experiment.bootCount() && experiment.pause >= Seconds()
        && experiment.pause <= longestPause && !experiment.plan.toggle && isPlausible(experiment.plan);
}

}
