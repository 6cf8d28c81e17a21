// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "estimate.h"

namespace mitibench {

enum class Verdict { Slower, Faster, Same, Unclear };

constexpr auto idsOf(Verdict /*overload*/)
{
    return std::array{"slower", "faster", "same", "unclear"};
}

struct Change {
    double ratio = 1; ///< Other / baseline.
    std::optional<Interval> interval; ///< 95%, for this row alone.
    std::optional<Verdict> verdict; ///< Absent where a side has no samples.
    bool isProvisional = false; ///< Some side has one boot only, and they are not a toggle's.
    Basis basis = Basis::Average;
    Remedy remedy = Remedy::None; ///< Where it is "cannot tell".

    /// Of the interval, as a share. Infinite without one.
    [[nodiscard]] double halfWidth() const
    {
        return interval ? std::log(interval->high / interval->low) / 2 : HUGE_VAL;
    }
    /// Whether it has that verdict. Without any: whether it clearly went that way, or for "same" stayed in the band.
    [[nodiscard]] bool goes(Verdict direction) const;
    [[nodiscard]] bool isConfirmed() const { return verdict == Verdict::Slower || verdict == Verdict::Faster; }
    /// Whether a loss of that share is ruled out.
    [[nodiscard]] bool rulesOut(double loss) const { return interval && interval->low > 1 - loss; }
};

/// An area or a row, with its verdict.
struct Line {
    TestName name; ///< An area's key has its id and no copy count.
    std::optional<Area> area; ///< Absent for a row.
    Estimate estimate;
    Change change;
    double detectableLoss = 1; ///< The share that would be found 9 times in 10.
    std::optional<Unit> unit; ///< Of its values. An area of several rows has none.
    QString command; ///< For a row of a command: that one's id.
};

/// What a change has to clear.
struct Bar {
    int families = 1; ///< The calls of `judge` that share one chance of a false alarm.
    double smallestChange = mitibench::smallestChange;
};

struct Judged {
    QList<Line> rows;
    QList<Line> areas; ///< The user's commands first. Where no row has an area, each stands for itself.
};

/// Pools the lines of rows into areas, and gives all their verdicts.
Judged judge(QList<Line> lines, const Bar &bar = {});
Change judge(const Estimate &estimate, const Bar &bar = {});

/// The largest share that one of them is confirmed to have lost. Negative if none has.
double confirmedLossOf(const QList<Line> &lines);

}
