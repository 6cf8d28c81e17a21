// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/system/snapshot.h"
#include "fixtures.h"
#include "kernelimage.h"

namespace mitibench::testing {

/// The files of a machine that GRUB started, with two kernels. `boot` rewrites them as another boot would.
struct BootedMachine {
    static inline const QString newer = "6.1.0-10-amd64";
    static inline const QString older = "6.1.0-9-amd64";

    explicit BootedMachine(const Folder &folder)
        : files(folder)
    {
        for (const QString &release : {newer, older}) {
            for (const QString &file :
                 {"lib/modules/" + release + "/modules.dep", "boot/vmlinuz-" + release, "boot/initrd.img-" + release}) {
                files.write(file, imageOfKernel(release.toUtf8()));
            }
        }
        files.write("boot/grub/grub.cfg", "x");
        files.write("run/systemd/system/x", "x");
        files.write("proc/self/mountinfo", "20 1 8:2 / / rw shared:1 - ext4 /dev/sda2 rw\n");
        boot();
    }

    void report(const QString &file, const QByteArray &status) const
    {
        files.write("sys/devices/system/cpu/vulnerabilities/" + file, status + '\n');
    }

    void boot(const QByteArray &parameters = {}, const QString &kernel = newer)
    {
        files.write("proc/sys/kernel/osrelease", kernel.toUtf8());
        files.write("proc/sys/kernel/random/boot_id", "boot-" + QByteArray::number(++boots));
        files.write("proc/cmdline", "BOOT_IMAGE=/boot/vmlinuz root=/dev/sda2 " + parameters);
        report("meltdown", parameters.contains("=off") ? "Vulnerable" : "Mitigation: PTI");
    }

    [[nodiscard]] SystemInfo system() const { return readSystem(files.root()); }

    const Folder &files;
    int boots = 0;
};

/// Measures that machine, whose system calls take twice as long with page-table isolation.
class BootedExecutor : public FakeExecutor
{
public:
    explicit BootedExecutor(SystemRoot root)
        : m_root(std::move(root))
    {
        script = [this](const Step &step, qsizetype before, Result<Measurement> &measurement) {
            const bool isIsolated = system.vulnerabilities["meltdown"].state == MitigationState::Mitigated;
            measurement->rate =
                (isIsolated && step.row.test == "syscall" ? 500 : 1000) + 0.1 * static_cast<double>(before % 7);
        };
    }

    Result<Setting> prepare(const RunPlan &plan) override
    {
        system = readSystem(m_root);
        return FakeExecutor::prepare(plan);
    }

private:
    SystemRoot m_root;
};

}
