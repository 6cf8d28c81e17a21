// SPDX-License-Identifier: GPL-3.0-or-later
#include "capacity.h"

#include "engine/protocol/references.h"

#include <cmath>

namespace mitibench {
namespace {

/// This process's cgroup and its ancestors, in the unified hierarchy and in the controller's own.
QStringList cgroupFolders(const SystemRoot &root, const QString &controller)
{
    QStringList folders;
    const QStringList lines = root.text(u"proc/self/cgroup"_s).value_or(u"0::/"_s).split(u'\n');
    for (const QString &line : lines) {
        const QString controllers = line.section(u':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(u',').contains(controller)) {
            continue;
        }
        QString folder = controllers.isEmpty() ? u"sys/fs/cgroup"_s : QString("sys/fs/cgroup/"_L1 + controller);
        folders << folder;
        for (const QString &name : line.section(u':', 2).split(u'/', Qt::SkipEmptyParts)) {
            folder += u'/' + name;
            folders << folder;
        }
    }
    return folders;
}

template<typename T>
void lowerTo(std::optional<T> &limit, qint64 value)
{
    limit = static_cast<T>(std::min<qint64>(limit.value_or(std::numeric_limits<T>::max()), value));
}

}

QSet<int> readAllowedCpus(const SystemRoot &root)
{
    const QSet<int> mask = parseCpuList(root.field(u"proc/self/status"_s, u"Cpus_allowed_list"_s).value_or(QString()));
    const QSet<int> online = parseCpuList(root.text(cpuFolder + "/online"_L1).value_or(QString()));
    return mask.isEmpty() || online.isEmpty() ? mask + online : mask & online;
}

std::optional<qint64> readMemoryBytes(const SystemRoot &root, const QString &name)
{
    constexpr qint64 mostKib = qint64{1} << 42;
    const std::optional<qint64> kib = root.numberField(u"proc/meminfo"_s, name);
    return kib > 0 && kib <= mostKib ? std::optional(*kib * 1024) : std::nullopt;
}

std::optional<double> readCpuQuota(const SystemRoot &root)
{
    std::optional<double> least;
    for (const QString &folder : cgroupFolders(root, u"cpu"_s)) {
        const auto unified = root.text(folder + "/cpu.max"_L1);
        const qint64 quota = unified ? unified->section(u' ', 0, 0).toLongLong()
                                     : root.number(folder + "/cpu.cfs_quota_us"_L1).value_or(0);
        const qint64 period = unified ? unified->section(u' ', 1).toLongLong()
                                      : root.number(folder + "/cpu.cfs_period_us"_L1).value_or(0);
        if (quota > 0 && period > 0) {
            least =
                std::min<double>(least.value_or(mostCopies), static_cast<double>(quota) / static_cast<double>(period));
        }
    }
    return least;
}

std::optional<int> readUsableCpus(const SystemRoot &root, std::optional<int> onlineCpus)
{
    std::optional<int> usable = onlineCpus;
    if (const QSet<int> allowed = readAllowedCpus(root); !allowed.isEmpty()) {
        lowerTo(usable, allowed.size());
    }
    if (const auto quota = readCpuQuota(root)) {
        lowerTo(usable, qRound64(std::ceil(*quota)));
    }
    return usable;
}

std::optional<qint64> readFreeBytes(const SystemRoot &root)
{
    std::optional<qint64> free;
    // Kernels before 3.14 have no MemAvailable.
    for (const QString &name : {u"MemFree"_s, u"MemAvailable"_s}) {
        if (const auto bytes = readMemoryBytes(root, name)) {
            free = bytes;
        }
    }
    constexpr std::array files{
        std::array{"/memory.max"_L1, "/memory.current"_L1, "inactive_file"_L1},
        std::array{"/memory.limit_in_bytes"_L1, "/memory.usage_in_bytes"_L1, "total_inactive_file"_L1}};
    for (const QString &folder : cgroupFolders(root, u"memory"_s)) {
        for (const auto &[limitFile, usageFile, reclaimableField] : files) {
            if (const auto limit = root.number(folder + limitFile)) {
                const qint64 used = root.number(folder + usageFile).value_or(0)
                    - root.numberField(folder + "/memory.stat"_L1, reclaimableField).value_or(0);
                lowerTo(free, std::max<qint64>(0, *limit - std::max<qint64>(0, used)));
            }
        }
    }
    return free;
}

Capacity readCapacity(const SystemInfo &system, const SystemRoot &root)
{
    return {.usableCpus = system.cpu.usable.value_or(1),
            .freeBytes = readFreeBytes(root),
            .hasReferences = protocol::hasReferences};
}

}
