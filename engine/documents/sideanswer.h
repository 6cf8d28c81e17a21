// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "answer.h"

namespace mitibench {

/// One side's finding, without its evidence and its cause.
Answer answerOfSide(const Comparison &comparison, const Finding &finding);
/// For a change that has an interval.
Answer answerShowing(const Change &change, const QString &subject, const QString &title);

}
