// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runsummary.h"

namespace mitibench {

/// Saved runs that can be one side of a comparison.
struct SideChoice {
    QString name;
    QString text; ///< With the kernel, the date and the boots.
    QStringList ids; ///< The latest of each machine.
};

/// Takes the oldest first, and gives the newest first.
QList<SideChoice> sideChoicesOf(const QList<RunSummary> &runs);
SideChoice sideChoiceOf(const QString &name, const QList<RunSummary> &runs);

}
