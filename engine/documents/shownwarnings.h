// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

/// Which of a comparison's warnings stand beside its answer.
namespace mitibench {

/// Where the machine was busy, that stands for all the noise that follows from it.
QList<Notice> warningsWorthTelling(const Comparison &comparison);
/// Those of them that undermine the answer, in full.
QStringList underminingWarnings(const Comparison &comparison);
/// Those, or else the gravest other, and a count of the rest.
QStringList leadingWarnings(const Comparison &comparison);

}
