// SPDX-License-Identifier: GPL-3.0-or-later
#include "runjson.h"

#include "plausibility.h"
#include "runfields.h"

#include <QJsonDocument>

namespace mitibench {

namespace {

Result<Run> runFromJson(const QJsonObject &object, const QString &fileName)
{
    const auto damaged = [&](const QString &where) { return Notice{NoticeCode::DamagedRun, {fileName, where}}; };
    if (object["format"_L1] != runFormatName) {
        return damaged(u"format"_s);
    }
    const int version = object["formatVersion"_L1].toInt();
    if (version > runFormatVersion) {
        return Notice{NoticeCode::NewerFormat, {fileName, QString::number(version)}};
    }
    if (version < 1) {
        return damaged(u"formatVersion"_s);
    }
    Run run;
    if (const json::Fault fault = json::read(object, run)) {
        return damaged(fault->sliced(1));
    }
    if (const auto part = implausiblePartOf(run)) {
        return damaged(*part);
    }
    for (TestResult &result : run.results) {
        if (!run.source) {
            result.value = result.failure ? std::nullopt : valueOfSamples(result.samples, run.method.preset);
        }
    }
    return run;
}

/// Adds what readers want and the reader of this format derives again.
QJsonObject resultJson(const TestResult &result)
{
    QJsonObject object = json::write(result).toObject();
    object["index"_L1] = json::write(result.index());
    if (const auto time = result.key.timePerOperation(result.value)) {
        object["nanoseconds"_L1] = 1e9 * time->count();
    }
    if (!result.key.isLinpack()) {
        object.remove("size"_L1);
    } else if (result.value && !result.samples.isEmpty()) {
        object["average"_L1] = arithmeticMean(result.samples);
        object["maximum"_L1] = std::ranges::max(result.samples);
    }
    return object;
}

QJsonObject jsonWithoutResults(Run run)
{
    const QJsonValue scores = json::write(run.scores());
    const SystemInfo system = std::exchange(run.system, {});
    run.results.clear();
    QJsonObject object = json::write(run).toObject();
    object.remove("results"_L1);
    object["format"_L1] = runFormatName;
    object["formatVersion"_L1] = runFormatVersion;
    object["imported"_L1] = run.source.has_value();
    object["system"_L1] = toJson(system);
    object["scores"_L1] = scores;
    return object;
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
    QJsonArray results;
    for (const TestResult &result : run.results) {
        results << resultJson(result);
    }
    QJsonObject object = jsonWithoutResults(run);
    object["results"_L1] = results;
    return object;
}

QByteArray RunEncoder::encode(const Run &run)
{
    QByteArray bytes = QJsonDocument(jsonWithoutResults(run)).toJson();
    bytes.truncate(bytes.lastIndexOf("\n}"));
    bytes += ",\n    \"results\": [";
    m_results.resize(run.results.size());
    for (qsizetype i = 0; i < run.results.size(); ++i) {
        const TestResult &result = run.results[i];
        const qsizetype steps = result.samples.size() + (result.failure ? 1 : 0);
        if (m_results[i].key != result.key || m_results[i].steps != steps) {
            m_results[i] = {result.key, steps, QJsonDocument(resultJson(result)).toJson(QJsonDocument::Compact)};
        }
        bytes.append(i > 0 ? ",\n        " : "\n        ").append(m_results[i].line);
    }
    return bytes.append("\n    ]\n}\n");
}

QJsonDocument runFileOf(const QList<Run> &runs)
{
    QJsonArray array;
    for (const Run &run : runs) {
        array << toJson(run);
    }
    return runs.size() == 1 ? QJsonDocument(array.first().toObject()) : QJsonDocument(array);
}

Result<QList<Run>> runsFromJson(const QByteArray &bytes, const QString &fileName)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const int line = static_cast<int>(bytes.left(error.offset).count('\n')) + 1;
        return Notice{NoticeCode::DamagedRun, {fileName, error.errorString()}, line};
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
