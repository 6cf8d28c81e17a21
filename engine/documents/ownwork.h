// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/analysis/comparison.h"
#include "engine/model/runsummary.h"
#include "engine/run/trial.h"

/// The user's own work in words: before it is measured, and in the answer.
namespace mitibench {

/// How often that command runs in so many runs of the plan and, where the time of one is known, how long that takes.
QString executionsText(const RunPlan &plan, const UserCommand &command, std::optional<Seconds> each, int runs = 1);
/// What one execution took, by the command's name.
using KnownTimes = QHash<QString, std::optional<Seconds>>;
KnownTimes latestTimesIn(const QList<RunSummary> &saved);
/// For each command.
QStringList executionsTexts(const RunPlan &plan, const KnownTimes &times, int runs = 1);
QStringList describe(const Trial &trial);
QString describe(const WatchedProgram &program);

/// Before and after, as in "3,203 tps". Absent for an area of several figures.
std::optional<std::array<QString, 2>> valuesOf(const Line &command);
QStringList forecastSentences(const Comparison &comparison, qsizetype side);
/// What turning the mitigations off gains and risks. Empty unless that is all that the sides differ in.
QString decisionSentence(const Comparison &comparison, const Finding &finding);

}
