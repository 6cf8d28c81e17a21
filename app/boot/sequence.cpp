// SPDX-License-Identifier: GPL-3.0-or-later
#include "sequence.h"

#include "engine/boot/bootfields.h"
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "engine/storage/files.h"
#include "engine/storage/folderlock.h"
#include "loader.h"
#include "newkernels.h"
#include "service.h"
#include "wayback.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

#include <thread>
#include <unistd.h>

namespace mitibench::boot {
namespace {

/// After a longer time, somebody is using the machine for other work.
constexpr std::chrono::seconds longestReboot = std::chrono::hours(1);

struct Sequence {
    BootRequest request;
    qint64 user = 0;
    QString normalCommandLine;
    QString bootId; ///< Of the boot that last worked on it.
    bool pinsCommandLine = false;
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
    field("pinsCommandLine", sequence.pinsCommandLine);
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

QList<Notice> warningsOfBoot()
{
    const QStringList off = offInOneShotBoot(SystemRoot());
    return off.isEmpty() ? QList<Notice>() : QList{notices::mitigationsAreOff(off.join(u' '))};
}

/// The service goes last, so that it finishes this after a power cut.
Status cleanUp()
{
    tellAtLogin(warningsOfBoot());
    const std::optional<Sequence> sequence = load();
    // Without its state, it is still known which loader the machine has.
    const auto way = sequence ? sequence->request.way : readBootSetup(SystemRoot()).loader;
    const bool hasBegun = QFile::exists(statePath());
    if (const Status cleared = hasBegun && way ? loaderFor(*way)->clear() : Status(); !cleared) {
        return cleared;
    }
    if (const Status mended = sequence ? mendEntries(sequence->request.boots) : Status(); !mended) {
        return mended;
    }
    if (sequence && sequence->pinsCommandLine) {
        unpinCommandLine(sequence->normalCommandLine);
    }
    sync();
    QFile::remove(statePath());
    QDir().rmdir(QFileInfo(statePath()).path());
    const Status removed = removeService();
    sync();
    return removed;
}

/// Also where the normal entry has brought an unprotected boot. That cannot repeat, since the service is gone by then.
Status cleanUpAndReturn()
{
    const FolderLock lock = lockSequence();
    const bool isFirstTry = QFile::exists(statePath()) && load().value_or(Sequence()).bootId == currentBootId();
    const Status cleaned = cleanUp();
    // After a failure the service is still there, and would reboot from every boot.
    if (offInOneShotBoot(SystemRoot()).isEmpty() || (!cleaned && !isFirstTry)) {
        stopWaysBack();
        return cleaned;
    }
    const Status returning = startReturn();
    return cleaned ? returning : cleaned;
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
    status = status ? mendEntries(sequence.request.boots) : status;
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
    const auto timeLimit = sofar ? longestBoot : std::chrono::ceil<std::chrono::minutes>(longestPause + usualCountdown);
    const auto status =
        static_cast<StepStatus>(runAsUser(static_cast<uid_t>(sequence.user), sequence.request.dataFolder,
                                          sofar ? u"step"_s : u"halt"_s, reason, timeLimit));
    // One that crashed or hung has not counted down.
    const bool hasEnded = status == StepStatus::GoOn || status == StepStatus::Stop || status == StepStatus::Stay;
    return hasEnded || !sofar ? status : runUserPart(sequence, notices::experimentInterrupted());
}

/// A countdown holds only if the reboot can follow it, so there is another after waiting.
StepStatus runUserPartUntilFree(const Sequence &sequence, Status sofar)
{
    StepStatus step = runUserPart(sequence, sofar);
    const QDeadlineTimer consent(longestReboot);
    while (step != StepStatus::Stay && (step == StepStatus::GoOn || numberOfOneShotBoot(SystemRoot()))
           && isRebootInhibited()) {
        while (isRebootInhibited() && (step != StepStatus::GoOn || !consent.hasExpired())) {
            std::this_thread::sleep_for(std::chrono::seconds(5));
        }
        sofar = sofar && consent.hasExpired() ? notices::experimentInterrupted() : sofar;
        const StepStatus again = runUserPart(sequence, sofar);
        step = again == StepStatus::GoOn ? step : again;
    }
    return step;
}

Status leaveForNormalBoot(Sequence &sequence)
{
    const FolderLock lock = lockSequence();
    sequence.isStaged = false;
    sequence.isReturning = true;
    // Nothing is requested, so what is left over must not hold up the return. It is cleared again afterwards.
    static_cast<void>(loaderFor(sequence.request.way)->clear());
    static_cast<void>(mendEntries(sequence.request.boots));
    static_cast<void>(save(sequence));
    return useSystemTool(u"systemctl"_s, {u"reboot"_s});
}

/// Returns whether the machine is going down.
bool workThroughBoot(Sequence &sequence)
{
    const Status arrived = arrive(sequence);
    const QList<Notice> news = QList{notices::experimentHere()} + warningsOfBoot();
    tellAtLogin(news);
    tellEveryone(news);
    awaitEndOfStartup();
    StepStatus step = runUserPartUntilFree(sequence, arrived);
    if (arrived && step == StepStatus::GoOn && sequence.stagedBoots < sequence.request.boots.size()) {
        const Status left = leaveForNextBoot(sequence);
        if (left) {
            return true;
        }
        withdrawRequestAtShutdown();
        step = runUserPartUntilFree(sequence, left);
    }
    // The machine must not stay unprotected for a reboot that was refused.
    while (step != StepStatus::Stay && numberOfOneShotBoot(SystemRoot())) {
        const Status left = leaveForNormalBoot(sequence);
        if (left) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::minutes(1));
        step = runUserPartUntilFree(sequence, left);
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
    const Sequence sequence{request, user, SystemRoot().text(u"proc/cmdline"_s).value_or(QString()), currentBootId(),
                            !isCommandLineInAFile(SystemRoot())};
    status = installService();
    status = status ? save(sequence) : status;
    status = status && sequence.pinsCommandLine ? pinCommandLine(sequence.normalCommandLine) : status;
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
    return cleanUpAndReturn();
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
    return cleanUpAndReturn();
}

Status cancelAndStay()
{
    stopService();
    stopWaysBack();
    const FolderLock lock = lockSequence();
    return cleanUp();
}

}
