// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mitibench {

inline constexpr QLatin1StringView runFormatName{"mitibench-run"};
inline constexpr int runFormatVersion = 1;

QJsonObject toJson(const SystemInfo &system);
QJsonObject toJson(const Notice &notice);
/// A saved run and an element of `--json` output have the same shape, so either can be opened.
QJsonObject toJson(const Run &run);
/// The content of its file in the store, with a line for each result.
QByteArray savedForm(const Run &run);
/// Reads one run or an array of them. `fileName` is for messages.
Result<QList<Run>> runsFromJson(const QByteArray &bytes, const QString &fileName);

}
