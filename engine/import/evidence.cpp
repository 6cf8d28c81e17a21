// SPDX-License-Identifier: GPL-3.0-or-later
#include "evidence.h"

#include <QHash>

namespace mitibench {
namespace {

template<typename T>
void fillIn(std::optional<T> &target, const std::optional<T> &value)
{
    target = target ? target : value;
}

void merge(SystemInfo &target, const SystemInfo &source)
{
    fillIn(target.host, source.host);
    fillIn(target.hypervisor, source.hypervisor);
    fillIn(target.kernel.release, source.kernel.release);
    fillIn(target.kernel.version, source.kernel.version);
    fillIn(target.kernel.bootParameters, source.kernel.bootParameters);
    fillIn(target.cpu.smt, source.cpu.smt);
    fillIn(target.cpu.model, source.cpu.model);
    fillIn(target.cpu.architecture, source.cpu.architecture);
    fillIn(target.cpu.microcode, source.cpu.microcode);
    fillIn(target.cpu.sockets, source.cpu.sockets);
    fillIn(target.cpu.cores, source.cpu.cores);
    fillIn(target.cpu.threads, source.cpu.threads);
    for (const auto &[file, vulnerability] : source.vulnerabilities.asKeyValueRange()) {
        target.vulnerabilities[file] = target.vulnerabilities.value(file, vulnerability);
    }
}

bool isRefused(const Evidence &piece)
{
    return piece.refusal.has_value();
}

bool kernelsConflict(const SystemInfo &first, const SystemInfo &second)
{
    return first.kernel.release && second.kernel.release && first.kernel.release != second.kernel.release;
}

/// Pieces that stand together and describe one state of a machine.
struct EvidenceGroup {
    QList<Evidence> pieces;
    SystemInfo summary;
    qsizetype runsBefore = 0;

    [[nodiscard]] bool takes(const Evidence &piece) const
    {
        return !kernelsConflict(summary, piece.system) && std::ranges::count(pieces, piece.tool, &Evidence::tool) == 0;
    }
};

QList<EvidenceGroup> groupEvidence(const QList<FoundRun> &runs, QList<Evidence> evidence)
{
    std::ranges::stable_sort(evidence, {}, &Evidence::offset);
    QList<EvidenceGroup> groups;
    for (const Evidence &piece : std::as_const(evidence)) {
        const qsizetype runsBefore = std::ranges::upper_bound(runs, piece.offset, {}, &FoundRun::offset) - runs.begin();
        const bool isBeside = !groups.isEmpty() && groups.last().runsBefore == runsBefore;
        // `uname -a` typed twice is no second state.
        if (isBeside && piece.tool == Evidence::Tool::Uname
            && groups.last().summary.kernel.release == piece.system.kernel.release && !groups.last().takes(piece)
            && groups.last().pieces.last().tool == piece.tool) {
            continue;
        }
        if (!isBeside || !groups.last().takes(piece)) {
            groups << EvidenceGroup{.runsBefore = runsBefore};
        }
        groups.last().pieces << piece;
        merge(groups.last().summary, piece.system);
    }
    return groups;
}

void apply(Run &run, QList<Evidence> pieces)
{
    std::ranges::stable_sort(pieces, {}, &Evidence::tool);
    for (const Evidence &piece : std::as_const(pieces)) {
        merge(run.system, piece.system);
    }
}

}

QList<Evidence> distributeEvidence(QList<FoundRun> &runs, QList<Evidence> evidence)
{
    QList<Evidence> rest;
    std::ranges::copy_if(evidence, std::back_inserter(rest), isRefused);
    evidence.removeIf(isRefused);
    const QList<EvidenceGroup> groups = groupEvidence(runs, std::move(evidence));
    QHash<QString, QList<qsizetype>> runsByKernel;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        runsByKernel[runs[i].run.system.kernel.release.value_or(QString())] << i;
    }
    // Apart, because a `uname -a` at the top says nothing about where the checker's output stands.
    QHash<bool, QHash<qsizetype, int>> gapsByKind;
    for (const EvidenceGroup &group : groups) {
        ++gapsByKind[group.summary.vulnerabilities.isEmpty()][group.runsBefore];
    }
    for (const EvidenceGroup &group : groups) {
        // People put the evidence either before each run or after it. The first or last piece shows which.
        const QHash<qsizetype, int> &groupsInGap = gapsByKind[group.summary.vulnerabilities.isEmpty()];
        const bool precedes = groupsInGap.contains(0);
        const bool hasPattern = precedes != groupsInGap.contains(runs.size());
        const auto &release = group.summary.kernel.release;
        const QList<qsizetype> sameKernel = release ? runsByKernel.value(*release) : QList<qsizetype>();
        qsizetype target = runs.size() == 1 ? 0 : group.runsBefore - (precedes ? 0 : 1);
        bool isCertain = hasPattern && groupsInGap[group.runsBefore] == 1;
        if (sameKernel.size() == 1) {
            target = sameKernel.first();
            isCertain = true;
        }
        // The columns of a table all start at one place, and nothing says which of them is meant.
        const bool exists = target >= 0 && target < runs.size();
        if (exists && isCertain && !kernelsConflict(runs[target].run.system, group.summary)
            && (runs.size() == 1 || runs[target].run.source.value_or(Source()).format != LogFormat::Table)
            && (runs[target].run.system.vulnerabilities.isEmpty() || group.summary.vulnerabilities.isEmpty())) {
            apply(runs[target].run, group.pieces);
        } else {
            rest << group.pieces;
        }
    }
    return rest;
}

Status attachEvidence(Run &run, QList<Evidence> evidence)
{
    if (const auto refused = std::ranges::find_if(evidence, isRefused); refused != evidence.end()) {
        return *refused->refusal;
    }
    const QList<EvidenceGroup> groups = groupEvidence({}, std::move(evidence));
    if (groups.size() != 1) {
        return groups.isEmpty() ? notices::noEvidence() : notices::severalStates();
    }
    const SystemInfo &described = groups.first().summary;
    if (kernelsConflict(run.system, described)) {
        return notices::otherKernel(described.kernel.release.value_or(QString()),
                                    run.system.kernel.release.value_or(QString()));
    }
    apply(run, groups.first().pieces);
    return {};
}

}
