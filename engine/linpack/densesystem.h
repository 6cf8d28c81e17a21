// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"

#include <span>
#include <vector>

/// The random system A x = b of a size. It is the same each time, so the check can make A again after the
/// factorisation has overwritten it, and needs no second matrix.
namespace mitibench::densesystem {

struct Residual {
    double absolute; ///< ||Ax - b|| in the infinity norm
    double normalized; ///< divided by eps (||A|| ||x|| + ||b||) N, as HPL does

    [[nodiscard]] bool passes() const { return normalized < protocol::linpackResidualLimit; }
};

/// Fills `matrix` by columns and returns b.
std::vector<double> generate(double *matrix, int size, int leadingDimension);
Residual check(std::span<const double> solution);

}
