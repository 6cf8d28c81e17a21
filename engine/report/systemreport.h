// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartspec.h"
#include "engine/analysis/configuration.h"

namespace mitibench {

enum class PrivateDetails { LeftOut, Shown };

/// The kernel, and how many vulnerabilities need attention, in one line.
QString systemSummary(const SystemInfo &system);
Document systemDocument(const SystemInfo &system, PrivateDetails details);
/// The same as an image.
ChartSpec systemChart(const SystemInfo &system, PrivateDetails details);
/// "Kernel: 6.1 → 6.2", for each row of two sides.
QStringList describeChanges(const QList<FactRow> &changes);
/// For the run after those changes, where the one before had that label.
QString suggestedLabel(const QString &earlier, const QList<FactRow> &changes, QSet<QString> taken);

}
