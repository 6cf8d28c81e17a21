// SPDX-License-Identifier: GPL-3.0-or-later
#include "explainingoutput.h"

#include "engine/documents/billtable.h"
#include "engine/documents/suspecttables.h"
#include "engine/json/mapping.h"
#include "machineoutput.h"

namespace mitibench {
namespace {

QJsonObject differenceOutput(const Suspect::Difference &difference)
{
    return {{u"name"_s, difference.name}, {u"before"_s, difference.before}, {u"after"_s, difference.after}};
}

}

QJsonValue billOutput(const Comparison &comparison)
{
    QJsonArray lines;
    for (const BillLine &line : comparison.bill ? billLines(comparison) : QList<BillLine>()) {
        QJsonArray areas;
        std::ranges::transform(line.areas, std::back_inserter(areas), areaOutput);
        lines << QJsonObject{{u"kind"_s, idOf(line.kind)},
                             {u"name"_s, line.name},
                             {u"parameters"_s, json::write(line.parameters)},
                             {u"areas"_s, areas},
                             {u"leavesOpen"_s, line.leavesOpen}};
    }
    return comparison.bill ? lines : QJsonValue();
}

QJsonArray suspectsOutput(const Comparison &comparison)
{
    QJsonArray suspects;
    for (const Suspect &suspect : comparison.suspects) {
        QJsonArray changes;
        std::ranges::transform(suspect.differences, std::back_inserter(changes), differenceOutput);
        const QString command = commandProving(suspect, comparison);
        suspects << QJsonObject{
            {u"run"_s, comparison.configurations[suspect.side].name},
            {u"id"_s, suspect.cause != nullptr ? QString::fromLatin1(suspect.cause->id) : suspect.files.first()},
            {u"name"_s, nameOf(suspect)},
            {u"changes"_s, changes},
            {u"expected"_s, json::write(suspect.expected)},
            {u"tests"_s, json::write(suspect.tests)},
            {u"fits"_s, json::write(suspect.movedTests)},
            {u"source"_s, suspect.cause != nullptr ? QString::fromLatin1(suspect.cause->source) : QJsonValue()},
            {u"command"_s, command.isEmpty() ? QJsonValue() : command},
        };
    }
    return suspects;
}

QJsonArray otherOptionsOutput(const Comparison &comparison)
{
    QJsonArray options;
    for (const auto &[side, differences] : comparison.otherOptions.asKeyValueRange()) {
        for (const Suspect::Difference &difference : differences) {
            QJsonObject object = differenceOutput(difference);
            object["run"_L1] = comparison.configurations[side].name;
            options << object;
        }
    }
    return options;
}

}
