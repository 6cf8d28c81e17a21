// SPDX-License-Identifier: GPL-3.0-or-later
#include "guest.h"

#include "engine/model/knowncauses.h"
#include "engine/model/logging.h"
#include "engine/protocol/guestfiles.h"
#include "engine/run/childprocess.h"
#include "engine/system/cores.h"
#include "engine/system/kernelconfiguration.h"
#include "engine/system/sensors.h"
#include "engine/system/snapshot.h"
#include "engine/system/virtualization.h"
#include "initramfs.h"
#include "notices.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <csignal>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace mitibench {
namespace {

struct AcceleratorSpec {
    QStringList options;
    qsizetype mostCpus;
    std::chrono::seconds longestBoot;
};

/// All that tells KVM from emulation.
AcceleratorSpec specOf(Accelerator accelerator)
{
    using namespace std::chrono_literals;
    return accelerator == Accelerator::Kvm ? AcceleratorSpec{{u"-accel"_s, u"kvm"_s, u"-cpu"_s, u"host"_s}, 2, 15s}
                                           : AcceleratorSpec{{u"-accel"_s, u"tcg"_s, u"-cpu"_s, u"qemu64"_s}, 1, 180s};
}

QString qemuProgram()
{
    const QString usual = QStandardPaths::findExecutable(u"qemu-system-x86_64"_s);
    // Red Hat's.
    return usual.isEmpty() ? QStandardPaths::findExecutable(u"qemu-kvm"_s, {u"/usr/libexec"_s}) : usual;
}

QStringList qemuArguments(const GuestBoot &boot, const RunPlan &plan, const SystemInfo &host, qsizetype cpus,
                          const QString &initramfs)
{
    // What a workload writes is in memory. QEMU takes only what is touched.
    const qint64 mebibytes =
        plan.commands.isEmpty() ? 1024 : std::clamp<qint64>(host.memoryBytes.value_or(0) / 4 >> 20, 1024, 8192);
    QStringList arguments = u"-nodefaults -no-user-config -machine q35 -display none -nic none -no-reboot -sandbox on "
                            "-name mitibench,debug-threads=on -serial file:/dev/stderr "
                            "-chardev stdio,id=link,signal=off -serial chardev:link"_s.split(u' ');
    arguments << specOf(boot.accelerator).options << u"-smp"_s << QString::number(cpus) << u"-m"_s
              << QString::number(mebibytes) << u"-kernel"_s << boot.kernel.path << u"-initrd"_s << initramfs
              << u"-append"_s << (QStringList{u"console=ttyS0 quiet panic=-1"_s} + boot.parameters).join(u' ');
    if (!plan.commands.isEmpty()) {
        arguments << u"-virtfs"_s
                  << u"local,path=/,mount_tag=%1,readonly=on,security_model=none,multidevs=remap"_s.arg(
                         QLatin1StringView(protocol::hostFilesTag));
    }
    return arguments;
}

Seconds patienceFor(const Step &step)
{
    // The guest keeps the limits itself. This is for a kernel that hangs.
    const Seconds ofCommand = step.command ? 4 * step.command->timeLimit : Seconds();
    return 2 * step.length + ofCommand + std::chrono::minutes(step.row.size ? 60 : 2);
}

}

Status checkGuestsPossible(Accelerator accelerator, const SystemRoot &host)
{
    if (QSysInfo::buildCpuArchitecture() != "x86_64"_L1 || SystemInfo{.sandbox = readSandbox(host)}.isInFlatpak()) {
        return notices::guestsNotHere();
    }
    if (accelerator == Accelerator::Kvm && !host.exists(u"dev/kvm"_s)) {
        return notices::kvmMissing();
    }
    if (QFile kvm(u"/dev/kvm"_s);
        accelerator == Accelerator::Kvm && !kvm.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        // The node is there before its module is.
        return QFileInfo(kvm).isWritable() ? notices::kvmMissing() : notices::kvmNotPermitted();
    }
    return qemuProgram().isEmpty() ? notices::qemuMissing() : Status();
}

Guest::~Guest()
{
    m_qemu.kill();
    m_qemu.waitForFinished();
}

Status Guest::boot(const GuestBoot &boot, const RunPlan &plan, const KeepGoing &keepGoing)
{
    m_boot = boot;
    m_host = readSystem();
    // In memory and without a name, so that no kill can leave it behind.
    if (!m_initramfs.open(memfd_create("initramfs", MFD_CLOEXEC), QIODevice::WriteOnly | QIODevice::Unbuffered,
                          QFile::AutoCloseHandle)) {
        return notices::cannotWrite(u"initramfs"_s, qt_error_string(errno));
    }
    if (const Status written = writeInitramfs(m_initramfs, plan, boot.kernel); !written) {
        return written;
    }
    const AcceleratorSpec accelerator = specOf(boot.accelerator);
    const SystemRoot root;
    const QList<int> cpus = chooseCpus(root, readCores(root)).order.mid(0, accelerator.mostCpus);
    const QStringList arguments = qemuArguments(boot, plan, m_host, std::max<qsizetype>(1, cpus.size()),
                                                u"/proc/%1/fd/%2"_s.arg(getpid()).arg(m_initramfs.handle()));
    qCDebug(runLog) << qemuProgram() << arguments;
    m_qemu.setChildProcessModifier([parent = getpid()] {
        // Out of reach of the terminal's Ctrl+C, which is ours to act on.
        setsid();
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
            _exit(1);
        }
    });
    m_qemu.start(qemuProgram(), arguments);
    if (!awaitAnswer(accelerator.longestBoot, keepGoing)) {
        if (m_console.contains(protocol::noHostFilesWords)) {
            return notices::guestLacksHostFiles(boot.kernel.release, u"9p, overlay"_s);
        }
        return m_qemu.state() == QProcess::NotRunning
            ? notices::guestDidNotBoot(boot.kernel.release, lastWords())
            : notices::guestTooSlow(boot.kernel.release, accelerator.longestBoot.count());
    }
    m_initramfs.close();
    pinCpus(cpus);
    return {};
}

void Guest::pinCpus(const QList<int> &cpus) const
{
    const SystemRoot root;
    for (const QString &thread : root.entries(u"proc/%1/task"_s.arg(m_qemu.processId()))) {
        const QString name = root.text(thread + "/comm"_L1).value_or(QString());
        for (qsizetype i = 0; i < cpus.size(); ++i) {
            if (name.startsWith(u"CPU %1/"_s.arg(i))) {
                cpu_set_t only{};
                CPU_SET(cpus[i], &only);
                sched_setaffinity(thread.section(u'/', -1).toInt(), sizeof only, &only);
            }
        }
    }
}

Result<Setting> Guest::prepare(const RunPlan &plan, const KeepGoing &keepGoing)
{
    const QStringList environment = plan.commands.isEmpty() ? QStringList() : QProcess::systemEnvironment();
    const Result<GuestAnswer> answer = ask({plan, environment}, std::chrono::minutes(3), keepGoing);
    if (!answer) {
        return answer.error();
    }
    Setting setting = answer->setting.value_or(Setting());
    setting.system.host = m_host.host;
    setting.system.guestOf = {m_host.kernel, m_host.cpu.microcode, m_host.bios, m_host.vulnerabilities,
                              m_boot.accelerator == Accelerator::Emulation};
    setting.kernelConfiguration = readKernelConfiguration(m_boot.kernel.configurationFiles());
    noteConfiguration(setting.system.kernel, setting.kernelConfiguration);
    return setting;
}

Result<Measurement> Guest::measure(const Step &step, const KeepGoing &keepGoing)
{
    const Seconds sleptBefore = timeSuspended();
    const Result<GuestAnswer> answer = ask({.step = step}, patienceFor(step), keepGoing);
    if (!answer) {
        return answer.error();
    }
    Measurement measurement = answer->measurement.value_or(Measurement());
    measurement.wasSuspended = hasSleptSince(sleptBefore);
    return measurement;
}

Result<GuestAnswer> Guest::ask(const GuestRequest &request, Seconds patience, const KeepGoing &keepGoing)
{
    if (m_fault) {
        return *m_fault;
    }
    m_qemu.write(lineOf(request));
    const std::optional<GuestAnswer> answer = awaitAnswer(patience, keepGoing);
    if (!answer || answer->error) {
        return answer ? *answer->error : m_fault.value();
    }
    return *answer;
}

std::optional<GuestAnswer> Guest::awaitAnswer(Seconds patience, const KeepGoing &keepGoing)
{
    constexpr int pollMilliseconds = 200;
    constexpr qsizetype mostKept = 64 << 10;
    const QDeadlineTimer deadline(std::chrono::duration_cast<std::chrono::milliseconds>(patience));
    while (!m_qemu.canReadLine() && m_qemu.state() != QProcess::NotRunning && !deadline.hasExpired() && keepGoing()) {
        m_qemu.waitForReadyRead(pollMilliseconds);
        m_console = QByteArray(m_console + m_qemu.readAllStandardError()).right(mostKept);
    }
    GuestAnswer answer;
    if (!m_qemu.canReadLine() || json::read(QJsonDocument::fromJson(m_qemu.readLine()).object(), answer)) {
        qCDebug(runLog).noquote() << m_console;
        m_fault = notices::guestDied(lastWords());
        return std::nullopt;
    }
    return answer;
}

QString Guest::lastWords() const
{
    const QString console = readableOutput(QString::fromUtf8(m_console));
    // The cause stands before a panic, and a dump of registers after it.
    const qsizetype panic = console.indexOf("Kernel panic"_L1);
    return (panic < 0 ? console : console.left(console.indexOf(u'\n', panic))).simplified().right(300);
}

}
