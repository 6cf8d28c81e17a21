// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/verdicts.h"
#include "engine/model/facts.h"

#include <QCoreApplication>

namespace mitibench {

/// The translation context of everything outside the window's own classes.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// "en" or "ja": the language that texts come out in at the moment.
QString languageCode();

QString describe(const Notice &notice);
QString warningText(const Notice &notice);
QString failureText(const RowKey &row, const Notice &cause);
QString nameOf(MitigationState state);
QString nameOf(Verdict verdict);
QString nameOf(Preset preset);
QString titleOf(const Fact &fact);
QString valueOf(const Fact &fact);
/// "2 copies", or "LINPACK, 2 threads".
QString panelName(const RowKey &key);
/// In the unit that leaves about four digits. A dash for no time.
QString timeText(std::optional<Seconds> time);
/// One decimal as in UnixBench, and more where that leaves fewer than four digits. A dash for no value.
QString valueText(std::optional<double> value);
/// "−21.3%" for a ratio of 0.787. It always has a sign, which a relative value never has.
QString changeText(double ratio);
QString intervalText(const std::optional<Interval> &interval);
QString durationText(Seconds duration);
QString dateText(const std::optional<QDateTime> &date);
QString joinList(const QStringList &items);
/// The first few, and how many more there are.
QString shortList(const QStringList &items);

}
