// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "trial.h"

namespace mitibench {

/// LU with partial pivoting, by blocks, with look-ahead. Each of the threads makes its own
/// single-threaded calls of OpenBLAS, which does all the arithmetic.
void solveByLu(const LinearSystem &system, int threads);

}
