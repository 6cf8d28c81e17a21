// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

inline constexpr int mostCopies = 65536;
inline constexpr int mostSamples = 10'000;
inline constexpr int largestLinpackSize = 100'000'000;
inline constexpr int longestLabel = 1000;
inline constexpr std::chrono::seconds longestCommand{86400};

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

    /// With the commands. Where nothing is named, the twelve and LINPACK; in a toggle, what it should touch and a
    /// control.
    [[nodiscard]] QStringList chosenTests() const;
};

/// What a machine can give to a run.
struct Capacity {
    int usableCpus = 1;
    std::optional<qint64> freeBytes;
    int mostBlasThreads = mostCopies;
};

}
