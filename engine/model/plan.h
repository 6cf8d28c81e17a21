// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "run.h"

namespace mitibench {

inline constexpr int mostCopies = 65536;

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
};

/// What a machine can give to a run.
struct Capacity {
    int usableCpus = 1;
    std::optional<qint64> freeBytes;
    int mostBlasThreads = mostCopies;
};

}
