// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparisoncharts.h"

/// Charts whose bars start at no change.
namespace mitibench {

/// One row of a comparison, on one side.
struct SideResult {
    ComparisonRow row;
    qsizetype side = 1;

    [[nodiscard]] const Change &change() const { return *row.cells[side].change; }
};

/// Those that a reader should see first, the largest loss on top, and a count of the others.
struct Highlights {
    QList<SideResult> results;
    QString others;
};

Highlights highlightsOf(const Comparison &comparison, qsizetype most);
/// With its side's name where there are several.
QString nameOf(const SideResult &result, const Comparison &comparison);

ChartSpec::Bar changeBar(const Change &change, const QString &toolTip = {});
/// It fits 1200 × 630.
ChartSpec::Panel summaryPanel(const Comparison &comparison);
ChartSpec::Panel changePanel(const Comparison &comparison, const QList<ComparisonRow> &rows, RowOrder order);
QList<ChartSpec::Panel> interactionPanels(const Comparison &comparison);

}
