// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartspec.h"
#include "engine/analysis/comparison.h"

/// The words that let a chart explain itself.
namespace mitibench {

/// The CPU, the kernel and what differs, then `details`.
QString subtitleOf(const Comparison &comparison, const QStringList &details);
/// Of bars relative to the baseline, of which `last` is the last row.
QString relativeTitle(const Comparison &comparison, const ComparisonRow &last);
/// The programs and presets that measured the runs.
QString methodNote(const Comparison &comparison);
/// What a hovered bar tells: the value and the samples behind it.
QString cellToolTip(const Comparison &comparison, const ComparisonRow &row, qsizetype side);
QString samplesText(const QList<double> &samples);
/// Stands where a side has no value.
ChartSpec::Bar missingBar();

}
