// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartoptions.h"

#include "engine/model/plan.h"
#include "engine/wording/text.h"

#include <QRegularExpression>

namespace mitibench::cli {
namespace {

void readSize(Arguments &arguments, ChartLook &look)
{
    const QString size = arguments.text(u"size"_s);
    if (size.isEmpty()) {
        return;
    }
    const QRegularExpressionMatch match = QRegularExpression(uR"(^(\d+)(?:[x×](\d+))?$)"_s).match(size);
    look.width = match.captured(1).toInt();
    look.height = match.captured(2).isEmpty() ? std::nullopt : std::optional(match.captured(2).toInt());
    const auto [shorter, longer] = std::minmax({look.width, look.height.value_or(look.width)});
    if (shorter < ChartLook::smallestSide || longer > ChartLook::largestSide) {
        arguments.reject(
            Text::tr("--size needs WIDTH or WIDTHxHEIGHT, each from %1 to %2, not “%3”.")
                .arg(QString::number(ChartLook::smallestSide), QString::number(ChartLook::largestSide), size));
    }
}

}

void ChartOptions::define(Arguments &arguments)
{
    arguments.define({u"kind"_s}, u"KIND"_s,
                     Text::tr("Of the chart: change (the default), all-changes, interaction, relative, index, copies, "
                              "linpack or timeline."));
    arguments.define({u"order"_s}, u"effect|test"_s, Text::tr("The order of a relative chart's rows."));
    arguments.define({u"test"_s}, u"TEST"_s, Text::tr("The test of a timeline; by default the overall index."));
    arguments.define({u"panel"_s}, u"N"_s, Text::tr("Draw only the Nth of the charts, counted from the top."));
    arguments.define({u"title"_s}, u"TEXT"_s, Text::tr("The title of the chart or article."));
    arguments.define({u"size"_s}, u"WIDTH[xHEIGHT]"_s,
                     Text::tr("Such as 1200x630. By default 1200, and the height to fit."));
    arguments.define({u"scale"_s}, u"1|2"_s, Text::tr("A PNG's pixels for each unit of that size; by default 2."));
    arguments.define({u"theme"_s}, u"light|dark"_s, Text::tr("The chart's colours."));
}

ChartOptions::ChartOptions(Arguments &arguments)
    : title(arguments.text(u"title"_s, longestLabel))
{
    // The default chart has no use for these two options.
    const bool isOfAllRows = arguments.has(u"panel"_s) || arguments.has(u"order"_s);
    choice.kind = arguments.choice<ChartKind>(u"kind"_s).value_or(isOfAllRows ? ChartKind::Relative : choice.kind);
    choice.order = arguments.choice<RowOrder>(u"order"_s).value_or(choice.order);
    if (arguments.has(u"test"_s)) {
        choice.test = arguments.text(u"test"_s);
    }
    if (choice.kind != ChartKind::Timeline) {
        arguments.rejectWithout(u"test"_s, u"--kind timeline"_s);
    }
    if (const auto number = arguments.count(u"panel"_s, 1000)) {
        choice.panel = *number - 1;
    }
    readSize(arguments, look);
    look.scale = arguments.count(u"scale"_s, 2).value_or(2);
    look.theme = arguments.choice<Theme>(u"theme"_s).value_or(look.theme);
}

}
