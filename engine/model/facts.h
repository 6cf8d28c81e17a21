// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

/// What it means for a comparison when a fact differs.
enum class FactRole {
    Subject, ///< What an update changes. Runs that differ in it are never pooled.
    Confounder, ///< Moves the scores for other reasons. Never pooled either, and warned about.
    Reading, ///< Measured during the run. A large gap is warned about, but never splits a pool.
    Detail,
};

/// Tells apart the facts that some code treats in a way of their own.
enum class FactKind {
    Plain,
    Vulnerability,
    Note,
    Cpu,
    Distribution,
    Kernel,
    KernelBuild,
    BootParameters,
    Host,
    Pairing,
    Guest, ///< What only a throw-away guest has.
    Sysctl,
    Preset
};

/// One line of a snapshot, for display and for finding what changed.
struct Fact {
    QString key; ///< Its path in the run's JSON, such as "kernel.release" or "vulnerabilities.meltdown".
    FactRole role = FactRole::Detail;
    std::optional<QString> value;
    const char *title = nullptr; ///< Untranslated, in the context "Fact". Null where the key has the name.
    FactKind kind = FactKind::Plain;
    std::optional<MitigationState> state; ///< For vulnerabilities.
};

inline constexpr QLatin1StringView vulnerabilityPrefix{"vulnerabilities."};
inline constexpr QLatin1StringView sysctlPrefix{"tuning.sysctls."};
inline constexpr QLatin1StringView notePrefix{"notes."};

/// Without the vulnerabilities.
QList<Fact> systemFacts(const SystemInfo &system);
QList<Fact> methodFacts(const Run &run);
/// Vulnerabilities, notes, system and method, in that order.
QList<Fact> allFacts(const Run &run);

/// The median of what the samples of some runs saw. As readings never repeat, it takes a gap to differ.
struct Reading {
    Fact fact;
    std::optional<double> median;
    double smallestGap = 0;
};

inline constexpr QLatin1StringView loopClockKey{"readings.loopMegahertz"};

QList<Reading> readingsOf(const QList<Run> &runs);

}
