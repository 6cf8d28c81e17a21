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
QStringList describe(const QList<Notice> &notices);
QString warningText(const Notice &notice);
QStringList warningTexts(const QList<Notice> &notices);
QString failureText(const RowKey &row, const Notice &cause);
QString nameOf(MitigationState state);
QString nameOf(Verdict verdict);
QString nameOf(Basis basis);
QString nameOf(Preset preset);
/// Without trademarks and the clock.
QString shortCpuName(QString model);
QString titleOf(const Fact &fact);
QString valueOf(const Fact &fact);
QString nameOf(TestGroup group);
/// "2 copies", or for LINPACK "2 threads".
QString copiesText(const RowKey &key);
/// "2 copies", or "LINPACK, 2 threads".
QString panelName(const RowKey &key);
/// "Overall index", or "Partial index (2 tests)".
QString indexName(int tests);
/// Leaves out the empty ones.
QString joinSentences(QStringList sentences);
QString joinList(const QStringList &items);
/// The first few, and how many more there are.
QString shortList(const QStringList &items);

}
