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
/// One run as it is saved, or an array of several.
QJsonDocument runFileOf(const QList<Run> &runs);
/// Reads one run or an array of them. `fileName` is for messages.
Result<QList<Run>> runsFromJson(const QByteArray &bytes, const QString &fileName);

/// Makes the file of a run, with a line for each result. Used again while the run grows, it encodes only what has
/// grown.
class RunEncoder
{
public:
    [[nodiscard]] QByteArray encode(const Run &run);

private:
    struct EncodedResult {
        RowKey key;
        qsizetype steps = -1;
        QByteArray line;
    };
    QList<EncodedResult> m_results;
};

}
