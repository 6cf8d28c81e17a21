// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "answer.h"

/// An itemised bill in words. These need a comparison that has one.
namespace mitibench {

struct BillLine {
    enum class Kind { Total, Share, Rest, Mode };

    Kind kind = Kind::Share;
    QString name;
    QStringList parameters;
    QList<Line> areas; ///< What it costs; for a mode, what it gives back. None where it changes nothing.
    QString leavesOpen;
};

constexpr auto idsOf(BillLine::Kind /*overload*/)
{
    return std::array{"total", "share", "not-additive", "mode"};
}

QList<BillLine> billLines(const Comparison &comparison);
Answer billAnswer(const Comparison &comparison);
Table billTable(const Comparison &comparison);
QString billNote();

}
