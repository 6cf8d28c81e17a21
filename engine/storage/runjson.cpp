// SPDX-License-Identifier: GPL-3.0-or-later
#include "runjson.h"

#include "engine/model/secrets.h"
#include "engine/model/steady.h"
#include "notices.h"
#include "plausibility.h"
#include "runfields.h"

#include <QJsonDocument>

namespace mitibench {

namespace {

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
    if (const auto part = implausiblePartOf(run)) {
        static const QStringList limited{u"label"_s, u"comment"_s, u"notes"_s, u"results"_s, u"copies"_s};
        return limited.contains(*part) ? notices::beyondLimits(*part).about(fileName) : damaged(*part);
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
    QJsonObject object = json::write(run).toObject();
    object["system"_L1] = toJson(run.system);
    const QMap<RowKey, SteadyFigure> figures = referencesOf(run).figures;
    QJsonArray results = object["results"_L1].toArray();
    for (qsizetype i = 0; i < results.size(); ++i) {
        if (const auto figure = figures.find(run.results[i].key); figure != figures.end()) {
            QJsonObject result = results[i].toObject();
            result["steady"_L1] = QJsonObject{{u"value"_s, figure->value()},
                                              {u"cycles"_s, figure->cycles},
                                              {u"megahertz"_s, figure->megahertz},
                                              {u"processes"_s, figure->logCycles.size()}};
            results[i] = result;
        }
    }
    object["results"_L1] = results;
    return object;
}

QByteArray savedForm(const Run &run)
{
    QJsonObject object = toJson(run);
    const QJsonArray results = object.take("results"_L1).toArray();
    QByteArrayList lines;
    for (const QJsonValue result : results) {
        lines << "\n        " + QJsonDocument(result.toObject()).toJson(QJsonDocument::Compact);
    }
    QByteArray bytes = QJsonDocument(object).toJson();
    bytes.truncate(bytes.lastIndexOf("\n}"));
    return bytes + ",\n    \"results\": [" + lines.join(',') + "\n    ]\n}\n";
}

Result<QList<Run>> runsFromJson(const QByteArray &bytes, const QString &fileName)
{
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
