// SPDX-License-Identifier: GPL-3.0-or-later
#include "snapshot.h"

#include "cpuinfo.h"
#include "virtualization.h"

#include <QRegularExpression>

namespace mitibench {
namespace {

/// The rest of the command line is left out: it names disks and hosts, and run files get published.
std::optional<QString> readBootParameters(const SystemRoot &root, const QStringList &vulnerabilityFiles)
{
    if (!root.exists(u"proc/cmdline"_s)) {
        return std::nullopt;
    }
    static const QRegularExpression known(
        u"^(?:mitigations|(?:no)?(?:k?pti|spectre\\w*|spec_\\w+|smt|ibrs|ibpb|pcid|invpcid|bp)|nospec\\w*|ssbd|tsx\\w*"
        "|l1tf|l1d_flush|mds|srbds|mmio_stale_data|retbleed|gather_data_sampling|reg_file_data_sampling|tsa|vmscape"
        "|indirect_target_selection|kvm\\.nx_huge_pages|kvm_intel\\.vmentry_l1d_flush|dis_ucode_ldr"
        "|no_(?:rfi|entry|uaccess)_flush|no_stf_barrier)$"_s);
    QStringList parameters;
    for (const QString &word : root.text(u"proc/cmdline"_s).value_or(QString()).simplified().split(u' ')) {
        if (word == "--"_L1) {
            break;
        }
        const QString name = word.section(u'=', 0, 0).replace(u'-', u'_');
        if (known.match(name).hasMatch() || vulnerabilityFiles.contains(name)) {
            parameters << word;
        }
    }
    return parameters.join(u' ');
}

std::optional<QString> readDistribution(const SystemRoot &root)
{
    // Inside Flatpak, /etc describes the runtime.
    for (const QString &path : {u"run/host/os-release"_s, u"etc/os-release"_s, u"usr/lib/os-release"_s}) {
        if (auto name = root.field(path, u"PRETTY_NAME"_s)) {
            return name->remove(u'"').remove(u'\'');
        }
    }
    return std::nullopt;
}

std::optional<QString> readDmi(const SystemRoot &root, const QStringList &files)
{
    QStringList parts;
    for (const QString &file : files) {
        if (const auto part = root.text("sys/class/dmi/id/"_L1 + file)) {
            parts << *part;
        }
    }
    parts.removeDuplicates();
    return parts.isEmpty() ? std::nullopt : std::optional(parts.join(u' '));
}

std::optional<QString> readBoard(const SystemRoot &root, const CpuInfoFile &cpuinfo)
{
    for (const auto &name :
         {readDmi(root, {u"sys_vendor"_s, u"product_name"_s, u"board_name"_s}), root.text(u"proc/device-tree/model"_s),
          cpuinfo.first(u"Model"_s), cpuinfo.first(u"machine"_s)}) {
        if (name) {
            return name;
        }
    }
    return std::nullopt;
}

}

std::optional<PowerSource> readPowerSource(const SystemRoot &root)
{
    std::optional<PowerSource> source;
    for (const QString &supply : root.entries(u"sys/class/power_supply"_s)) {
        // The battery of a mouse says nothing about the machine.
        if (root.text(supply + "/scope"_L1) == "Device"_L1) {
            continue;
        }
        if (root.text(supply + "/type"_L1) == "Battery"_L1) {
            if (root.text(supply + "/status"_L1) == "Discharging"_L1) {
                source = PowerSource::Battery;
            }
        } else if (root.number(supply + "/online"_L1).value_or(0) > 0) {
            return PowerSource::Mains;
        }
    }
    return source;
}

SystemInfo readSystem(const SystemRoot &root)
{
    const CpuInfoFile cpuinfo(root);
    SystemInfo system{
        .cpu = readCpu(root, cpuinfo),
        .kernel = {root.text(u"proc/sys/kernel/osrelease"_s), root.text(u"proc/sys/kernel/version"_s)},
        .host = root.text(u"proc/sys/kernel/hostname"_s),
        .distribution = readDistribution(root),
        .board = readBoard(root, cpuinfo),
        .bios = readDmi(root, {u"bios_vendor"_s, u"bios_version"_s, u"bios_date"_s}),
        .hypervisor = readHypervisor(root, cpuinfo),
        .sandbox = readSandbox(root),
        .power = readPowerSource(root),
        .bootId = root.text(u"proc/sys/kernel/random/boot_id"_s),
    };
    for (const QString &path : root.entries(cpuFolder + "/vulnerabilities"_L1)) {
        system.vulnerabilities[path.section(u'/', -1)] = Vulnerability::fromKernelText(root.text(path));
    }
    system.kernel.bootParameters = readBootParameters(root, system.vulnerabilities.keys());
    if (const auto banner = root.field(u"proc/version"_s, u"Linux version"_s); banner && !system.kernel.release) {
        system.kernel.release = banner->section(u' ', 0, 0);
    }
    if (const auto kib = root.numberField(u"proc/meminfo"_s, u"MemTotal"_s)) {
        system.memoryBytes = *kib * 1024;
    }
    if (const auto load = root.text(u"proc/loadavg"_s)) {
        system.loadAverage = load->section(u' ', 0, 0).toDouble();
    }
    return system;
}

}
