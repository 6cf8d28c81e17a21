// SPDX-License-Identifier: GPL-3.0-or-later
#include "cores.h"

#include "capacity.h"

namespace mitibench {

namespace {

QString folderOf(int cpu)
{
    return cpuFolder + "/cpu"_L1 + QString::number(cpu);
}

QList<int> highestFirst(const QSet<int> &cpus)
{
    QList<int> sorted = cpus.values();
    std::ranges::sort(sorted, std::greater());
    return sorted;
}

/// One for each core. Empty unless all are known.
QList<qint64> readEach(const SystemRoot &root, const QList<Core> &cores, QLatin1StringView file, qint64 lowest,
                       qint64 highest)
{
    QList<qint64> values;
    for (const Core &core : cores) {
        const std::optional<qint64> value = root.number(folderOf(core.cpus.first()) + file, lowest, highest);
        if (!value) {
            return {};
        }
        values << *value;
    }
    return values;
}

/// One for each core, in any unit. Many kernels give all cores one capacity, though their clocks differ.
QList<qint64> readSpeeds(const SystemRoot &root, const QList<Core> &cores)
{
    constexpr qint64 fullCapacity = 1024;
    const QList<qint64> capacities = readEach(root, cores, "/cpu_capacity"_L1, 1, fullCapacity);
    return capacities.count(capacities.value(0)) < capacities.size()
        ? capacities
        : readEach(root, cores, "/cpufreq/cpuinfo_max_freq"_L1, lowestKilohertz, highestKilohertz);
}

struct Kind {
    QList<Core> cores;
    bool isAtom = false;
    qint64 topSpeed = 0;
};

/// The fastest first.
QList<Kind> sortIntoKinds(const SystemRoot &root, const QList<Core> &cores)
{
    // Within one kind, favoured cores run a few percent faster.
    constexpr double slowestOfAKind = 0.9;
    const QSet<int> atoms = parseCpuList(root.text(u"sys/devices/cpu_atom/cpus"_s).value_or(QString()));
    const QList<qint64> speeds = readSpeeds(root, cores);
    QList<Kind> each;
    for (qsizetype i = 0; i < cores.size(); ++i) {
        each << Kind{{cores[i]}, atoms.contains(cores[i].cpus.first()), speeds.value(i)};
    }
    std::ranges::stable_sort(each, {}, [](const Kind &one) { return std::pair(one.isAtom, -one.topSpeed); });
    QList<Kind> kinds;
    for (const Kind &one : std::as_const(each)) {
        if (kinds.isEmpty() || one.isAtom != kinds.last().isAtom
            || static_cast<double>(one.topSpeed) < slowestOfAKind * static_cast<double>(kinds.last().topSpeed)) {
            kinds << one;
        } else {
            kinds.last().cores << one.cores;
        }
    }
    return kinds;
}

QList<int> inPinningOrder(QList<Core> cores, const QSet<int> &allowed)
{
    for (Core &core : cores) {
        core.cpus.removeIf([&](int cpu) { return !allowed.contains(cpu); });
    }
    cores.removeIf([](const Core &core) { return core.cpus.isEmpty(); });
    std::ranges::sort(cores, std::greater(), [](const Core &core) { return core.cpus.first(); });
    std::vector<std::tuple<qsizetype, bool, int>> ranked;
    for (const Core &core : std::as_const(cores)) {
        for (qsizetype thread = 0; thread < core.cpus.size(); ++thread) {
            ranked.emplace_back(thread, core.package != cores.constFirst().package, -core.cpus[thread]);
        }
    }
    std::ranges::sort(ranked);
    QList<int> order;
    std::ranges::transform(ranked, std::back_inserter(order), [](const auto &rank) { return -std::get<int>(rank); });
    return order;
}

CoreKind nameOfKind(const QList<Kind> &kinds, qsizetype index)
{
    if (kinds.size() == 1) {
        return CoreKind::Uniform;
    }
    if (kinds[index].isAtom || index == kinds.size() - 1) {
        return CoreKind::Efficiency;
    }
    return index == 0 ? CoreKind::Performance : CoreKind::Middle;
}

}

QList<Core> readCores(const SystemRoot &root)
{
    QSet<int> present;
    for (const QString &folder : root.entries(cpuFolder, u"cpu[0-9]*"_s)) {
        present += parseCpuList(folder.sliced(cpuFolder.size() + "/cpu"_L1.size()));
    }
    QList<Core> cores;
    QSet<int> seen;
    // Core ids repeat between clusters and dies; the lists of siblings do not. A CPU that is offline has none.
    for (const int cpu : highestFirst(present)) {
        if (seen.contains(cpu)) {
            continue;
        }
        const QString topology = folderOf(cpu) + "/topology/"_L1;
        const QSet<int> siblings = parseCpuList(root.text(topology + "thread_siblings_list"_L1).value_or(QString()));
        if (siblings.contains(cpu)) {
            cores << Core{highestFirst((siblings & present) - seen), root.number(topology + "physical_package_id"_L1)};
            seen += siblings;
        }
    }
    return cores;
}

QList<int> CpuChoice::cpusFor(bool isPinned, bool hasSteadyFigure) const
{
    if (isPinned) {
        return std::ranges::is_sorted(order, std::greater()) ? QList<int>() : order;
    }
    return hasSteadyFigure && ofKind < order.size() ? order.first(ofKind) : QList<int>();
}

CpuChoice chooseCpus(const SystemRoot &root, const QList<Core> &cores)
{
    const QSet<int> allowed = readAllowedCpus(root);
    // Without a topology, each CPU counts as a core.
    QList<Core> all = cores;
    QSet<int> unplaced = allowed;
    for (const Core &core : cores) {
        unplaced -= QSet<int>(core.cpus.begin(), core.cpus.end());
    }
    for (const int cpu : highestFirst(unplaced)) {
        all << Core{{cpu}};
    }
    const QList<Kind> kinds = sortIntoKinds(root, all);
    QList<QList<int>> orders;
    for (const Kind &kind : kinds) {
        orders << inPinningOrder(kind.cores, allowed);
    }
    const auto chosen = std::ranges::max_element(
        orders, {}, [](const QList<int> &cpus) { return std::min<qsizetype>(cpus.size(), 2); });
    if (chosen == orders.end() || chosen->isEmpty()) {
        return {};
    }
    const qsizetype index = chosen - orders.begin();
    CpuChoice choice{*chosen, chosen->size(), nameOfKind(kinds, index)};
    orders.removeAt(index);
    for (const QList<int> &others : std::as_const(orders)) {
        choice.order << others;
    }
    return choice;
}

}
