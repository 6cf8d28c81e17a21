// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/wording/explanation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// Output for scripts: stable ids and the C locale. Only whole sentences, such as a `message`, are translated.
namespace mitibench {

QString jsonText(const QJsonDocument &json);
QString jsonText(const QByteArray &json);

QJsonObject areaOutput(const Line &area);
QJsonObject noticeOutput(const Notice &notice);
/// As it is saved, with its notices in words.
QString runOutput(Run run);
QJsonObject comparisonOutput(const Comparison &comparison);
/// As a run saves it, and with advice.
QJsonObject systemOutput(const SystemInfo &system);
QJsonArray explanationsOutput(const QList<Explanation> &explanations);
/// One line for each row and configuration.
QString comparisonCsv(const Comparison &comparison);

}
