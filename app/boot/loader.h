// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/boot/bootsetup.h"

#include <memory>

namespace mitibench::boot {

/// One way to boot once. None touches the default entry.
class Loader
{
public:
    virtual ~Loader() = default;

    /// Refuses where somebody else has chosen the next boot, or where a request would not be cleared.
    virtual Status checkFree() const = 0;
    /// Makes the boot ready. After a power cut the machine still boots as normal.
    virtual Status stage(const InstalledKernel &kernel, const QStringList &commandLine) const = 0;
    /// Makes the staged boot the next one.
    virtual Status request() const = 0;
    /// Takes back both, as far as they were done.
    virtual Status clear() const = 0;
    /// systemctl's command that goes to the staged boot.
    [[nodiscard]] virtual QString rebootVerb() const { return u"reboot"_s; }
};

std::unique_ptr<Loader> makeGrub();
std::unique_ptr<Loader> makeSystemdBoot();
std::unique_ptr<Loader> makeKexec();

}
