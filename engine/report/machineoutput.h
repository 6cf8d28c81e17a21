// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "explanation.h"

#include <QJsonArray>
#include <QJsonObject>

/// Output for scripts: stable ids and the C locale. Only the `message` of a warning and the `summary` are translated.
namespace mitibench {

QJsonArray runsOutput(const QList<Run> &runs);
QJsonObject comparisonOutput(const Comparison &comparison);
/// One line for each row and configuration.
QJsonArray explanationsOutput(const QList<Explanation> &explanations);
QString comparisonCsv(const Comparison &comparison);

}
