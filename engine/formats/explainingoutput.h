// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON of what explains a comparison.
namespace mitibench {

/// Null without one.
QJsonValue billOutput(const Comparison &comparison);
QJsonArray suspectsOutput(const Comparison &comparison);
QJsonArray otherOptionsOutput(const Comparison &comparison);

}
