// SPDX-License-Identifier: GPL-3.0-or-later
#include "virtualization.h"

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>
#endif

namespace mitibench {
namespace {

QString hypervisorSignature()
{
#if defined(__x86_64__) || defined(__i386__)
    unsigned highestLeaf = 0;
    std::array<unsigned, 3> name{};
    __cpuid(0x40000000, highestLeaf, name[0], name[1], name[2]);
    return QString::fromLatin1(reinterpret_cast<const char *>(name.data()), sizeof name);
#else
    return {};
#endif
}

std::optional<QString> hypervisorNamedIn(const QString &text)
{
    constexpr std::array signs{
        std::pair{"KVM"_L1, "KVM"_L1},
        std::pair{"TCGTCG"_L1, "QEMU (emulated)"_L1},
        std::pair{"QEMU"_L1, "QEMU"_L1},
        std::pair{"VMware"_L1, "VMware"_L1},
        std::pair{"Microsoft Hv"_L1, "Hyper-V"_L1},
        std::pair{"Virtual Machine"_L1, "Hyper-V"_L1},
        std::pair{"Xen"_L1, "Xen"_L1},
        std::pair{"VBox"_L1, "VirtualBox"_L1},
        std::pair{"VirtualBox"_L1, "VirtualBox"_L1},
        std::pair{"bhyve"_L1, "bhyve"_L1},
        std::pair{"Parallels"_L1, "Parallels"_L1},
        std::pair{"z/VM"_L1, "z/VM"_L1},
        std::pair{"pSeries"_L1, "PowerVM"_L1},
    };
    for (const auto &[sign, name] : signs) {
        if (text.contains(sign, Qt::CaseInsensitive)) {
            return name;
        }
    }
    return std::nullopt;
}

}

std::optional<QString> readHypervisor(const SystemRoot &root, const CpuInfoFile &cpuinfo)
{
    const std::optional<QString> x86Flags = cpuinfo.first(u"flags"_s);
    if (x86Flags && !x86Flags->split(u' ').contains("hypervisor"_L1)) {
        return root.text(u"sys/hypervisor/type"_s) ? u"Xen"_s : noneValue;
    }
    const std::array<std::optional<QString>, 8> evidence{
        x86Flags && root.isLive() ? hypervisorSignature() : QString(),
        root.text(u"sys/hypervisor/type"_s),
        root.text(u"sys/class/dmi/id/product_name"_s),
        root.text(u"sys/class/dmi/id/sys_vendor"_s),
        root.text(u"proc/device-tree/hypervisor/compatible"_s),
        root.field(u"proc/sysinfo"_s, u"VM00 Control Program"_s),
        cpuinfo.first(u"machine"_s),
        cpuinfo.first(u"platform"_s),
    };
    for (const auto &text : evidence) {
        if (auto name = hypervisorNamedIn(text.value_or(QString()))) {
            return name;
        }
    }
    return x86Flags ? std::optional(u"unidentified"_s) : std::nullopt;
}

std::optional<QString> readSandbox(const SystemRoot &root)
{
    if (root.exists(u".flatpak-info"_s)) {
        // Its libc and shell are the runtime's, so scores compare only within one.
        const std::optional<QString> runtime = root.field(u".flatpak-info"_s, u"runtime"_s);
        const std::optional<QString> commit = root.field(u".flatpak-info"_s, u"runtime-commit"_s);
        return runtime ? u"Flatpak (%1 %2)"_s.arg(runtime->section(u'/', 1), commit.value_or(u"?"_s).left(12))
                       : u"Flatpak"_s;
    }
    if (root.exists(u".dockerenv"_s)) {
        return u"Docker"_s;
    }
    if (root.exists(u"run/.containerenv"_s)) {
        return u"Podman"_s;
    }
    if (auto manager = root.text(u"run/systemd/container"_s)) {
        return manager;
    }
    // A copy of proc and sys would not hold those files anyway.
    if (!root.isLive()) {
        return std::nullopt;
    }
    if (qEnvironmentVariableIsSet("SNAP_NAME")) {
        return u"Snap"_s;
    }
    return qEnvironmentVariableIsSet("KUBERNETES_SERVICE_HOST") ? u"Kubernetes"_s : noneValue;
}

}
