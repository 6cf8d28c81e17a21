// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "answer.h"

namespace mitibench {

/// Without the cause. `lead` is the confirmed change that the figure is of, and `untold` are the other areas.
Answer::Gist gistOf(const Comparison &comparison, const Finding &finding, const std::optional<Line> &lead,
                    QList<Line> untold, const QString &title);

}
