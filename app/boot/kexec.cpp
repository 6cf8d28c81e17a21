// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/boot/notices.h"
#include "engine/boot/systemtool.h"
#include "loader.h"

namespace mitibench::boot {
namespace {

/// The next kernel waits in memory, so nothing on the disk changes.
class Kexec : public Loader
{
public:
    Status checkFree() const override { return isLoaded() ? notices::otherBootRequested() : Status(); }

    Status stage(const InstalledKernel &kernel, const QStringList &commandLine) const override
    {
        QStringList arguments{u"--kexec-syscall-auto"_s, u"--load"_s, kernel.image,
                              "--command-line="_L1 + commandLine.join(u' ')};
        if (kernel.initrd) {
            arguments << "--initrd="_L1 + *kernel.initrd;
        }
        return useSystemTool(u"kexec"_s, arguments);
    }

    Status request() const override { return {}; }

    Status clear() const override
    {
        return isLoaded() ? useSystemTool(u"kexec"_s, {u"--kexec-syscall-auto"_s, u"--unload"_s}) : Status();
    }

    [[nodiscard]] QString rebootVerb() const override { return u"kexec"_s; }

private:
    static bool isLoaded() { return SystemRoot().number(u"sys/kernel/kexec_loaded"_s) == 1; }
};

}

std::unique_ptr<Loader> makeKexec()
{
    return std::make_unique<Kexec>();
}

}
