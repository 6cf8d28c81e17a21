// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "addedtimes.h"
#include "engine/model/watchedprogram.h"

namespace mitibench {

/// The speed that a watched program would keep on a side, where the CPU is what limits it.
struct Forecast {
    QString name;
    qsizetype side = 1;
    Interval ratio;
};

/// Takes one side's rows and prices. Absent where no test of the kernel has an interval.
std::optional<Interval> forecastFor(const WatchedProgram &program, const QList<Line> &rows,
                                    const QList<AddedTime> &prices);

}
