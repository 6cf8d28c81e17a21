// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

/// Every figure leaves something out by design. A guard looks at that apart, and stretches the interval over it.
namespace mitibench {

/// The rows of the same copy count that hardly enter the kernel, and so show how the machine drifted under a plain
/// mean. There are none for a row that they do not watch.
QList<Contrast> controlsFor(const Contrast &row, const QList<Contrast> &rows);
void guardAgainstDrift(Estimate &estimate, const Contrast &row, const QList<Contrast> &controls);

/// For a row in cycles: a cost that comes only now and then, and time that is lost in stalls.
void guardAgainstHiddenCosts(Estimate &estimate, const Contrast &row);

/// Takes the same row by its means, which have confirmed a change.
Estimate checkedAgainstMean(Estimate sharp, const Estimate &mean);

}
