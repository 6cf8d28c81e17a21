// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"

namespace mitibench {

/// All that a chart shows, in words and ratios, free of any chart library.
struct ChartSpec {
    struct Bar {
        std::optional<double> ratio;
        std::optional<Interval> whisker;
        QString valueText;
        QString verdictText;
        Tone tone = Tone::Plain;
    };
    struct Row {
        QString label;
        bool isTotal = false;
        QList<Bar> bars; ///< One for each series.
    };
    struct Point {
        double callsPerSecond = 0; ///< Of one copy on the baseline.
        double loss = 0; ///< 1 - ratio.
        std::optional<Interval> whisker;
    };
    struct Curve {
        QString label;
        int series = 0;
        bool isDashed = false;
        QList<Point> points;
    };
    /// Has rows of bars, or else the curves of a sweep.
    struct Panel {
        QString name; ///< Its group and copy count.
        QString title;
        QString subtitle;
        QList<Row> rows;
        QList<Curve> curves;
        QString rateTitle;
        QString lossTitle;
    };

    QString language;
    QString baselineLabel;
    QStringList series;
    QList<Panel> panels;
    QStringList warnings;
    QString footnote;
};

enum class ImageFormat { Png, Svg };

constexpr auto idsOf(ImageFormat /*overload*/)
{
    return std::array{"png", "svg"};
}

/// By the ending of the name.
std::optional<ImageFormat> imageFormatOf(const QString &path);

ChartSpec chartOf(const Comparison &comparison);

/// The command line has no graphics library, so it hands the chart to the desktop program in this form.
QByteArray serialized(const ChartSpec &chart);
std::optional<ChartSpec> deserializedChart(const QByteArray &bytes);
inline constexpr QLatin1StringView renderChartOption{"--render-chart"};

}
