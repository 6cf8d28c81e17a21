// SPDX-License-Identifier: GPL-3.0-or-later
#include "sequence.h"

#include "engine/boot/bootfields.h"
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "engine/storage/folderlock.h"
#include "loader.h"
#include "service.h"

#include <QDir>
#include <QJsonDocument>

#include <thread>
#include <unistd.h>

namespace mitibench::boot {
namespace {

struct Sequence {
    BootRequest request;
    qint64 user = 0;
    QString normalCommandLine;
    QString bootId; ///< Of the boot that last worked on it.
    int stagedBoots = 0;
    bool isStaged = false; ///< The last of those has not begun.
    std::optional<QDateTime> requested;
    bool isReturning = false; ///< To the normal boot, in which it is cleaned up.
};

void fields(auto &field, Sequence &sequence)
{
    field("request", sequence.request);
    field("user", sequence.user);
    field("normalCommandLine", sequence.normalCommandLine);
    field("bootId", sequence.bootId);
    field("stagedBoots", sequence.stagedBoots);
    field("staged", sequence.isStaged);
    field("requested", sequence.requested);
    field("returning", sequence.isReturning);
}

QString statePath()
{
    return u'/' + bootStateFile;
}

QString currentBootId()
{
    return SystemRoot().text(u"proc/sys/kernel/random/boot_id"_s).value_or(QString());
}

/// On a folder that only root can open, so that no user can hold it. It exists for as long as systemd runs.
FolderLock lockSequence()
{
    const QString folder = u"/run/mitibench"_s;
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {folder, FolderLock::IfHeld::Wait};
}

std::optional<Sequence> load()
{
    const Result<QByteArray> bytes = readRunBytes(statePath());
    Sequence sequence;
    const bool isWhole = bytes && !json::read(QJsonDocument::fromJson(*bytes).object(), sequence);
    return isWhole ? std::optional(sequence) : std::nullopt;
}

Status save(const Sequence &sequence)
{
    Status status = createFolder(QFileInfo(statePath()).path());
    status = status ? writeAtomically(statePath(), QJsonDocument(json::write(sequence).toObject()).toJson()) : status;
    sync();
    return status;
}

std::unique_ptr<Loader> loaderFor(BootWay way)
{
    if (way == BootWay::Kexec) {
        return makeKexec();
    }
    return way == BootWay::Grub ? makeGrub() : makeSystemdBoot();
}

/// `number` counts from 1.
Status stage(const Sequence &sequence, int number)
{
    const Boot &boot = sequence.request.boots[number - 1];
    const QList<InstalledKernel> kernels = readKernels(SystemRoot());
    const auto kernel = std::ranges::find(kernels, boot.kernel, &InstalledKernel::release);
    // Only systemd-boot knows the initrd of a kernel that is kept elsewhere.
    if (kernel == kernels.end()
        || (sequence.request.way != BootWay::SystemdBoot && !kernel->image.startsWith("/boot/"_L1))) {
        return notices::kernelNotInstalled(boot.kernel, readBootSetup(SystemRoot()).kernels.join(", "_L1));
    }
    return loaderFor(sequence.request.way)->stage(*kernel, commandLineFor(boot, number, sequence.normalCommandLine));
}

/// The service goes last, so that it finishes this after a power cut.
Status cleanUp()
{
    const std::optional<Sequence> sequence = load();
    // Without its state, it is still known which loader the machine has.
    const auto way = sequence ? sequence->request.way : readBootSetup(SystemRoot()).loader;
    const bool hasBegun = QFile::exists(statePath());
    if (const Status cleared = hasBegun && way ? loaderFor(*way)->clear() : Status(); !cleared) {
        return cleared;
    }
    sync();
    QFile::remove(statePath());
    QDir().rmdir(QFileInfo(statePath()).path());
    const Status removed = removeService();
    sync();
    return removed;
}

Status rehearse(const Sequence &sequence)
{
    const QList<Boot> &boots = sequence.request.boots;
    Status status;
    for (int i = 0; i < boots.size() && status; ++i) {
        if (boots.indexOf(boots[i]) == i) {
            status = stage(sequence, i + 1);
            status = status ? loaderFor(sequence.request.way)->clear() : status;
        }
    }
    return status;
}

/// Whether this is the boot that the sequence began in, or the one that it asked for.
Status checkPlanned(const Sequence &sequence)
{
    // After a longer time, somebody has switched the machine on to work with it.
    constexpr std::chrono::seconds longestReboot = std::chrono::hours(1);
    if (sequence.bootId == currentBootId() && sequence.stagedBoots == 0) {
        return {};
    }
    if (!sequence.requested) {
        return notices::experimentInterrupted();
    }
    if (numberOfOneShotBoot(SystemRoot()) != sequence.stagedBoots) {
        return notices::bootFailed(sequence.stagedBoots, sequence.request.boots.value(sequence.stagedBoots - 1).kernel);
    }
    const bool isLate = sequence.requested->secsTo(QDateTime::currentDateTimeUtc()) > longestReboot.count();
    return isLate ? notices::experimentInterrupted() : Status();
}

/// Uses up the request, so that no later boot can pass for this one.
Status arrive(Sequence &sequence)
{
    const FolderLock lock = lockSequence();
    const Status planned = checkPlanned(sequence);
    sequence.bootId = currentBootId();
    sequence.isStaged = false;
    sequence.requested.reset();
    Status status = loaderFor(sequence.request.way)->clear();
    status = status ? save(sequence) : status;
    return planned ? status : planned;
}

Status leaveForNextBoot(Sequence &sequence)
{
    const FolderLock lock = lockSequence();
    const std::unique_ptr<Loader> loader = loaderFor(sequence.request.way);
    ++sequence.stagedBoots;
    sequence.isStaged = true;
    Status status = loader->checkFree();
    status = status ? save(sequence) : status;
    status = status ? stage(sequence, sequence.stagedBoots) : status;
    sync();
    status = status ? requestAtShutdown() : status;
    return status ? useSystemTool(u"systemctl"_s, {loader->rebootVerb()}) : status;
}

StepStatus runUserPart(const Sequence &sequence, const Status &sofar)
{
    const QByteArray reason = sofar ? QByteArray() : QJsonDocument(toJson(sofar.error())).toJson();
    const auto status = static_cast<StepStatus>(runAsUser(
        static_cast<uid_t>(sequence.user), sequence.request.dataFolder, sofar ? u"step"_s : u"halt"_s, reason));
    // One that crashed or hung has not counted down.
    const bool hasEnded = status == StepStatus::GoOn || status == StepStatus::Stop || status == StepStatus::Stay;
    return hasEnded || !sofar ? status : runUserPart(sequence, notices::experimentInterrupted());
}

Status leaveForNormalBoot(Sequence &sequence)
{
    const FolderLock lock = lockSequence();
    sequence.isStaged = false;
    sequence.isReturning = true;
    // Nothing is requested, so what is left over must not hold up the return. It is cleared again afterwards.
    static_cast<void>(loaderFor(sequence.request.way)->clear());
    static_cast<void>(save(sequence));
    return useSystemTool(u"systemctl"_s, {u"reboot"_s});
}

/// Returns whether the machine is going down.
bool workThroughBoot(Sequence &sequence)
{
    const Status arrived = arrive(sequence);
    awaitEndOfStartup();
    StepStatus step = runUserPart(sequence, arrived);
    if (arrived && step == StepStatus::GoOn && sequence.stagedBoots < sequence.request.boots.size()) {
        const Status left = leaveForNextBoot(sequence);
        if (left) {
            return true;
        }
        withdrawRequestAtShutdown();
        step = runUserPart(sequence, left);
    }
    // An unsaved document can block a reboot, and the machine must not stay unprotected for that.
    while (step != StepStatus::Stay && numberOfOneShotBoot(SystemRoot())) {
        const Status left = leaveForNormalBoot(sequence);
        if (left) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::minutes(1));
        step = runUserPart(sequence, left);
    }
    return false;
}

}

Status begin(const BootRequest &request, uid_t user)
{
    const FolderLock lock = lockSequence();
    if (QFile::exists(statePath())) {
        return notices::experimentUnderWay();
    }
    Status status = readBootSetup(SystemRoot()).check(request.way);
    status = status ? loaderFor(request.way)->checkFree() : status;
    if (!status) {
        return status;
    }
    const Sequence sequence{request, user, SystemRoot().text(u"proc/cmdline"_s).value_or(QString()), currentBootId()};
    status = installService();
    status = status ? save(sequence) : status;
    status = status ? rehearse(sequence) : status;
    status = status ? startService() : status;
    if (!status) {
        static_cast<void>(cleanUp());
    }
    return status;
}

Status carryOn()
{
    std::optional<Sequence> sequence = load();
    if (sequence && !sequence->isReturning && workThroughBoot(*sequence)) {
        return {};
    }
    const FolderLock lock = lockSequence();
    return cleanUp();
}

Status requestStagedBoot()
{
    const FolderLock lock = lockSequence();
    std::optional<Sequence> sequence = load();
    if (!sequence || !sequence->isStaged || sequence->bootId != currentBootId() || !isShuttingDown()) {
        return {};
    }
    sequence->requested = QDateTime::currentDateTimeUtc();
    const Status saved = save(*sequence);
    return saved ? loaderFor(sequence->request.way)->request() : saved;
}

Status cancel()
{
    stopService();
    const FolderLock lock = lockSequence();
    return cleanUp();
}

}
