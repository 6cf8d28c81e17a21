// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

/// What else changed, in words.
namespace mitibench {

/// As a noun that can stand within a sentence.
QString nameOf(const Suspect &suspect);
/// The one that would show whether it is the cause. Empty where there is none.
QString commandProving(const Suspect &suspect, const Comparison &comparison);
/// Names the setting that fits that side's loss or gain best. Empty where none does.
QString suspectSentence(const Comparison &comparison, const Finding &finding);
/// A table of ten lines at most for each side that has any.
Document suspectDocument(const Comparison &comparison);

}
