// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/addedtimes.h"
#include "engine/analysis/causes.h"
#include "engine/analysis/comparison.h"

/// What a comparison means: which mitigations fit its changes, and the time that they add.
namespace mitibench {

QString describe(const Cause &cause, const Comparison &comparison);
/// The one added time that explains most of what moved. Empty where none is confirmed.
QString priceSentence(const Comparison &comparison, const Finding &finding);
/// A bill; or else the causes, the suspects and the added times, as far as there are any.
Document costDocument(const Comparison &comparison);

}
