// SPDX-License-Identifier: GPL-3.0-or-later
#include "densesystem.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>

namespace mitibench::densesystem {
namespace {

/// Uniform in [-0.5, 0.5).
class Entries
{
public:
    double next() { return static_cast<double>(m_engine() >> 11U) * 0x1p-53 - 0.5; }

    std::vector<double> take(std::size_t count)
    {
        std::vector<double> values(count);
        std::generate(values.begin(), values.end(), [this] { return next(); });
        return values;
    }

private:
    // Knuth's MMIX constants. The Mersenne Twister would take as long as the solve at small sizes.
    std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> m_engine;
};

double infinityNorm(std::span<const double> values)
{
    double norm = 0;
    for (const double value : values) {
        if (std::isnan(value)) {
            return value;
        }
        norm = std::max(norm, std::abs(value));
    }
    return norm;
}

}

std::vector<double> generate(double *matrix, int size, int leadingDimension)
{
    Entries entries;
    std::vector<double> rightSide = entries.take(size);
    for (std::ptrdiff_t column = 0; column < size; ++column) {
        std::generate_n(matrix + column * leadingDimension, size, [&] { return entries.next(); });
    }
    return rightSide;
}

Residual check(std::span<const double> solution)
{
    const std::size_t size = solution.size();
    Entries entries;
    std::vector<double> error = entries.take(size);
    const double rightSideNorm = infinityNorm(error);
    std::vector<double> rowSums(size);
    for (const double unknown : solution) {
        for (std::size_t row = 0; row < size; ++row) {
            const double entry = entries.next();
            error[row] -= entry * unknown;
            rowSums[row] += std::abs(entry);
        }
    }
    constexpr double roundoff = std::numeric_limits<double>::epsilon() / 2;
    const double absolute = infinityNorm(error);
    const double scale = infinityNorm(rowSums) * infinityNorm(solution) + rightSideNorm;
    return {absolute, absolute / (roundoff * scale * static_cast<double>(size))};
}

}
