// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "series.h"

namespace mitibench {

enum class Verdict { Slower, Faster, Same, Unclear };

constexpr auto idsOf(Verdict /*overload*/)
{
    return std::array{"slower", "faster", "same", "unclear"};
}

/// "Same" means that the whole interval lies this close to 1.
inline constexpr double sameBand = 0.02;

struct Interval {
    double low = 0;
    double high = 0;
};

struct Change {
    double ratio = 1; ///< Other / baseline.
    std::optional<Interval> interval; ///< 95%, for this row alone.
    std::optional<Verdict> verdict; ///< Absent where a side has no samples.
    bool isProvisional = false; ///< Some side has one boot only, and they are not a toggle's.

    /// Whether it is "slower" or "faster" as asked; without a verdict, whether it went over 5% that way.
    [[nodiscard]] bool goes(Verdict direction) const;
    [[nodiscard]] bool isConfirmed() const { return verdict == Verdict::Slower || verdict == Verdict::Faster; }
};

/// One change for each row. Without a real change, the chance of any "slower" or "faster" among all the rows of
/// `families` such calls is meant to stay below 5%.
QList<Change> judge(const QList<Contrast> &rows, int families = 1);

}
