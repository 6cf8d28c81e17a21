// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/document.h"
#include "engine/model/notice.h"

namespace mitibench {

enum class Theme { Light, Dark };

constexpr auto idsOf(Theme /*overload*/)
{
    return std::array{"light", "dark"};
}

/// The size and colours of an image.
struct ChartLook {
    static constexpr int smallestSide = 100;
    static constexpr int largestSide = 8000;

    int width = 1200;
    std::optional<int> height; ///< Without it, as much as the rows need.
    double scale = 2; ///< A PNG's pixels for each of the above.
    Theme theme = Theme::Light;
};

/// All that a chart shows, in words and numbers, free of any chart library.
struct ChartSpec {
    struct Series {
        QString name;
        int colour = 1; ///< 0 is the baseline's, so that a configuration keeps its colour in every kind of chart.
    };
    struct Bar {
        std::optional<double> value;
        std::optional<Interval> whisker;
        QString valueText;
        QString remark; ///< Beside the value: the verdict, or what changed.
        Tone tone = Tone::Plain;
        QString toolTip;
        QList<double> marks; ///< The single values that it sums up. Only a panel of changes draws them.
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
        QString toolTip;
    };
    struct Curve {
        QString label;
        int series = 0;
        bool isDashed = false;
        QList<Point> points;
    };
    /// Has rows of bars, the curves of a sweep, or tables.
    struct Panel {
        QString name; ///< Tells it from the chart's other panels.
        QString title;
        QString subtitle;
        std::optional<QString> baseline; ///< With it, the bars' values are ratios to the configuration of this name.
        QList<Series> series;
        QList<Row> rows;
        QList<Curve> curves;
        QString rateTitle;
        QString lossTitle;
        QList<Table> tables;
        bool showsChange = false; ///< Its bars are ratios, drawn from no change on and coloured by their tones.
        QString note; ///< Below the bars.
    };

    QList<Panel> panels;
    QStringList warnings;
    QString footnote;
    ChartLook look;
};

enum class ImageFormat { Png, Svg };

constexpr auto idsOf(ImageFormat /*overload*/)
{
    return std::array{"png", "svg"};
}

/// By the ending of the name.
std::optional<ImageFormat> imageFormatOf(const QString &path);

/// Unchanged if the title is blank.
ChartSpec retitled(ChartSpec chart, const QString &title);
/// The panel in words, for those who cannot see it.
QString altTextOf(const ChartSpec::Panel &panel);

/// The command line has no graphics library, so it hands the chart to the desktop program in this form.
QByteArray serialized(const ChartSpec &chart);
std::optional<ChartSpec> deserializedChart(const QByteArray &bytes);
/// Followed by the format. The program prints the image, or else a notice's id and arguments, one on each line.
inline constexpr QLatin1StringView renderChartOption{"--render-chart"};

}
