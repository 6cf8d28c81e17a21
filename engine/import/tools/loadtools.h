// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "figures.h"

/// The outputs of programs that put a server under load, whether Mitibench ran them or they are imported.
namespace mitibench {

struct Latency {
    double milliseconds = 0;
    QString percentile; ///< "p99" or "p95"; empty for the mean.
};

/// One rate of one output.
struct LoadFigure {
    LogFormat tool = LogFormat::Unknown;
    QString part; ///< Where the tool has several, such as "GET" or "read".
    QString unit;
    double rate = 0;
    std::optional<Latency> latency;
    std::optional<Latency> meanLatency;
    bool isThrottled = false; ///< The rate was asked for, so only the latency says anything.
    std::optional<Notice> failure;
    Span span; ///< In the clean text: the output that it is from.
};

ToolFigure latencyFigureOf(const QString &name, const Latency &latency);

/// In the order of the text.
QList<LoadFigure> loadFiguresIn(const CleanText &text);
/// Whether a command line sets that tool's rate.
bool asksForRate(LogFormat tool, const QString &command);
/// Of those tools that can print JSON.
QList<LoadFigure> loadFiguresInJson(const QString &text);

}
