// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

/// What one cell of a typed table is.
namespace mitibench {

/// Without Markdown's marks and odd spacing.
QString cellText(QString cell);

/// The id of the test that a cell names, with or without a unit or a remark. It is `printedScoreId` for UnixBench's
/// overall score, and empty for anything else.
QString testOfCell(const QString &cell);
/// The same for a full name with a slip or two.
QString misspeltTestOfCell(const QString &cell);
bool namesTest(const QString &cell);
/// "Total", "Score" and the like, which are UnixBench's score only among its tests.
bool isTotalCell(const QString &cell);

/// "600.0" for "600.0 (-70%)", "600.0 -70%" or "600.0 *1".
QString withoutRemark(const QString &cell);
bool looksLikeNumber(const QString &cell);
/// Headings can be numbers too, but those are versions or years.
bool isMeasurement(const QString &cell);
/// Empty, a dash, "n/a" and the like.
bool isBlankCell(const QString &cell);
/// A line or a word without letters or digits.
bool isRule(QStringView text);

}
