// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalogue.h"
#include "engine/protocol/speculation.h"
#include "unknownmembers.h"

#include <QMap>

namespace mitibench {

inline constexpr int mostCopies = 65536;
inline constexpr int mostSamples = 10'000;
inline constexpr int largestSize = 100'000'000;
inline constexpr int longestLabel = 1000;
inline constexpr std::chrono::seconds longestCommand{86400};

enum class Preset { Quick, Standard, Classic };

constexpr auto idsOf(Preset /*overload*/)
{
    return std::array{"quick", "standard", "classic"};
}

/// How to find a figure in what a command prints.
struct FigurePattern {
    QString expression; ///< The first group of its last match is the figure.
    QString unit;
    bool isLowerBetter = false;
    UnknownMembers unknown;

    bool operator==(const FigurePattern &) const = default;
};

/// A test of the user's own. It is scored by the figures that it prints, or else by its time.
struct UserCommand {
    QString name;
    QString text; ///< For /bin/sh.
    QString folder; ///< Where it runs.
    Seconds timeLimit{600}; ///< Of one execution.
    std::optional<FigurePattern> figure;
    bool isTimed = false; ///< The user has confirmed that its time is the work.
    QString setup; ///< These three are not timed: once before all, before each execution, and once after all.
    QString prepare;
    QString cleanup;
    QStringList uses; ///< The pids or units of running services whose CPU time is its own.
    UnknownMembers unknown;

    bool operator==(const UserCommand &) const = default;
    [[nodiscard]] QString id() const { return "command."_L1 + name; }
    /// All that /bin/sh is given.
    [[nodiscard]] std::array<QString *, 4> shellTexts() { return {&setup, &prepare, &text, &cleanup}; }
    [[nodiscard]] QStringList script() const;
    /// A pid means nothing in another boot, or on another machine.
    [[nodiscard]] bool usesAPid() const;
};

/// The two states of a toggle that the user's commands make.
struct SwitchCommands {
    QString off; ///< For /bin/sh, as is the next.
    QString on;
    QString folder;
    bool endsOn = true;
    UnknownMembers unknown;
};

/// What the user asked to have measured. Empty and absent members take the preset's defaults.
struct RunPlan {
    Preset preset = Preset::Standard;
    QStringList tests;
    QList<int> copies;
    std::optional<int> samples;
    std::optional<Seconds> sampleLength;
    QList<int> sizes;
    QString label;
    QMap<QString, QString> notes;
    QString scratchFolder;
    QList<UserCommand> commands;
    /// Takes each sample twice, with this off and on, into two runs. The preset then has no say.
    std::optional<Switch> toggle;
    std::optional<SwitchCommands> switchCommands; ///< Where that is Switch::Commands.

    UnknownMembers unknown;

    /// Those whose samples are taken in turns. Each gets a run.
    [[nodiscard]] int sideCount() const { return toggle ? 2 : 1; }
    /// Where nothing is named, the default tests; in a toggle, what it should touch and a control.
    [[nodiscard]] QStringList namedTests() const;
    /// Those and the commands.
    [[nodiscard]] QStringList chosenTests() const;
    [[nodiscard]] bool uses(Program program) const;
};

/// What a machine can give to a run.
struct Capacity {
    int usableCpus = 1;
    std::optional<qint64> freeBytes;
    int mostBlasThreads = mostCopies;
    bool hasReferences = false; ///< Whether the reference loops are written for its CPU.
};

}
