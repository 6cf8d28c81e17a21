// SPDX-License-Identifier: GPL-3.0-or-later
#include "runjson.h"

#include "engine/json/fastreading.h"
#include "engine/json/fastwriting.h"
#include "engine/model/secrets.h"
#include "engine/model/steady.h"
#include "notices.h"
#include "plausibility.h"
#include "runfields.h"

#include <QJsonDocument>

namespace mitibench {

namespace {

Result<Run> checked(Run run, const QString &fileName)
{
    if (const auto part = implausiblePartOf(run)) {
        static const QStringList limited{u"label"_s, u"comment"_s, u"notes"_s, u"results"_s, u"copies"_s};
        return limited.contains(*part) ? notices::beyondLimits(*part).about(fileName)
                                       : notices::damagedRun(fileName, *part);
    }
    for (TestResult &result : run.results) {
        if (!run.source && (result.failure || !result.value)) {
            result.value = run.valueOf(result);
        }
    }
    if (run.source) {
        maskImportedNames(run);
    }
    return run;
}

Result<Run> runFromJson(const QJsonObject &object, const QString &fileName)
{
    const auto damaged = [&](const QString &where) { return notices::damagedRun(fileName, where); };
    if (object["format"_L1] != runFormatName) {
        return damaged(u"format"_s);
    }
    const int version = object["formatVersion"_L1].toInt();
    if (version > runFormatVersion) {
        return notices::newerFormat(fileName, version);
    }
    if (version < 1) {
        return damaged(u"formatVersion"_s);
    }
    Run run;
    if (const json::Fault fault = json::read(object, run)) {
        return damaged(fault->path.sliced(1));
    }
    return checked(run, fileName);
}

/// Absent for anything but one sound run, as a store has thousands of.
std::optional<Run> usualRun(const QByteArray &bytes)
{
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    Run run;
    const bool isUsual =
        parser.parse(bytes.constData(), static_cast<std::size_t>(bytes.size())).get(root) == simdjson::SUCCESS;
    const auto member = [&](std::string_view key) {
        simdjson::dom::element element;
        return root[key].get(element) == simdjson::SUCCESS ? json::treeOf(element) : QJsonValue();
    };
    return isUsual && member("format") == runFormatName && member("formatVersion") == runFormatVersion
            && json::readFast(root, run)
        ? std::optional(run)
        : std::nullopt;
}

}

QJsonObject toJson(const SystemInfo &system)
{
    QJsonObject vulnerabilities;
    for (const auto &[file, vulnerability] : system.vulnerabilities.asKeyValueRange()) {
        QJsonObject entry = json::write(vulnerability).toObject();
        entry["name"_L1] = commonNameOf(file);
        entry["cves"_L1] = json::write(cvesOf(file));
        vulnerabilities[file] = entry;
    }
    QJsonObject object = json::write(system).toObject();
    object["vulnerabilities"_L1] = vulnerabilities;
    return object;
}

QJsonObject toJson(const Notice &notice)
{
    return json::write(notice).toObject();
}

QJsonObject toJson(const Run &run)
{
    return QJsonDocument::fromJson(savedForm(run)).object();
}

QByteArray savedForm(const Run &run)
{
    Run head = run;
    head.results.clear();
    QJsonObject object = json::write(head).toObject();
    object["system"_L1] = toJson(run.system);
    object["scores"_L1] = json::write(run.scores());
    object.remove("results"_L1);
    QByteArray bytes = QJsonDocument(object).toJson();
    bytes.truncate(bytes.lastIndexOf("\n}"));
    bytes += ",\n    \"results\": [";
    const QMap<RowKey, SteadyFigure> figures = referencesOf(run).figures;
    for (TestResult result : run.results) {
        if (const auto figure = figures.find(result.key); figure != figures.end()) {
            result.unknown["steady"_L1] = QJsonObject{{u"value"_s, figure->value()},
                                                      {u"cycles"_s, figure->cycles},
                                                      {u"megahertz"_s, figure->megahertz},
                                                      {u"processes"_s, figure->processes}};
        }
        json::append(bytes += bytes.endsWith('[') ? "\n        " : ",\n        ", result);
    }
    return bytes += "\n    ]\n}\n";
}

Result<QList<Run>> runsFromJson(const QByteArray &bytes, const QString &fileName)
{
    if (const std::optional<Run> usual = bytes.startsWith('{') ? usualRun(bytes) : std::nullopt) {
        const Result<Run> run = checked(*usual, fileName);
        return run ? Result(QList{*run}) : run.error();
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const int line = static_cast<int>(bytes.left(error.offset).count('\n')) + 1;
        return notices::damagedRun(fileName, error.errorString()).at(line);
    }
    QList<Run> runs;
    for (const QJsonValue item : document.isArray() ? document.array() : QJsonArray{document.object()}) {
        const Result<Run> run = runFromJson(item.toObject(), fileName);
        if (!run) {
            return run.error();
        }
        runs << *run;
    }
    return runs;
}

}
