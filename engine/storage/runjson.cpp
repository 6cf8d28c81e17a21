// SPDX-License-Identifier: GPL-3.0-or-later
#include "runjson.h"

#include "jsonmapping.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace mitibench {

// The saved format. Members added within a format version must be optional.

void fields(auto &field, Notice &notice)
{
    field("code", notice.code);
    field("arguments", notice.arguments);
    field("line", notice.line);
}

void fields(auto &field, Vulnerability &vulnerability)
{
    field("text", vulnerability.text);
    field("state", vulnerability.state);
}

void fields(auto &field, CpuInfo &cpu)
{
    field("model", cpu.model);
    field("architecture", cpu.architecture);
    field("sockets", cpu.sockets);
    field("cores", cpu.cores);
    field("threads", cpu.threads);
    field("usable", cpu.usable);
    field("microcode", cpu.microcode);
    field("smt", cpu.smt);
    field("governor", cpu.governor);
    field("turbo", cpu.turbo);
}

void fields(auto &field, KernelInfo &kernel)
{
    field("release", kernel.release);
    field("version", kernel.version);
    field("bootParameters", kernel.bootParameters);
}

void fields(auto &field, SystemInfo &system)
{
    field("cpu", system.cpu);
    field("kernel", system.kernel);
    field("vulnerabilities", system.vulnerabilities);
    field("host", system.host);
    field("distribution", system.distribution);
    field("memoryBytes", system.memoryBytes);
    field("board", system.board);
    field("bios", system.bios);
    field("hypervisor", system.hypervisor);
    field("sandbox", system.sandbox);
    field("power", system.power);
    field("bootId", system.bootId);
    field("loadAverage", system.loadAverage);
}

void fields(auto &field, Method &method)
{
    field("preset", method.preset);
    field("sampleSeconds", method.sampleLength);
    field("application", method.application);
    field("variant", method.variant);
    field("compiler", method.compiler);
    field("flags", method.flags);
    field("libc", method.libc);
    field("shell", method.shell);
    field("locale", method.locale);
    field("scratchFileSystem", method.scratchFileSystem);
    field("blas", method.blas);
    field("blasKernel", method.blasKernel);
}

void fields(auto &field, Conditions &conditions)
{
    field("seconds", conditions.length);
    field("watchedSeconds", conditions.watched);
    field("foreignCpuSeconds", conditions.foreignCpuTime);
    field("stealSeconds", conditions.stealTime);
    field("watchedCpus", conditions.watchedCpus);
    field("megahertz", conditions.clockMegahertz);
    field("celsius", conditions.temperatureCelsius);
}

void fields(auto &field, LinpackTrial &trial)
{
    field("leadingDimension", trial.leadingDimension);
    field("alignmentKib", trial.alignmentKib);
    field("seconds", trial.time);
    field("gflops", trial.gflops);
    field("residual", trial.residual);
    field("normalizedResidual", trial.normalizedResidual);
    field("passed", trial.passed);
}

void fields(auto &field, UserCommand &command)
{
    field("name", command.name);
    field("text", command.text);
    field("folder", command.folder);
    field("timeLimitSeconds", command.timeLimit);
}

void fields(auto &field, TestResult &result)
{
    field("test", result.key.test);
    field("copies", result.key.copies);
    field("size", result.key.size);
    field("name", result.name);
    field("unit", result.unit);
    field("value", result.value);
    field("baseline", result.baseline);
    field("samples", result.samples);
    field("conditions", result.conditions);
    field("trials", result.trials);
    field("failure", result.failure);
    field("command", result.command);
    field("workloadVersion", result.workloadVersion);
    field("printedSampleCount", result.printedSampleCount);
    field("printedSeconds", result.printedLength);
}

void fields(auto &field, PrintedScore &score)
{
    field("copies", score.copies);
    field("group", score.group);
    field("value", score.value);
}

void fields(auto &field, Source &source)
{
    field("format", source.format);
    field("version", source.version);
    field("fileName", source.fileName);
    field("printedScores", source.printedScores);
}

void fields(auto &field, Score &score)
{
    field("copies", score.copies);
    field("index", score.index);
    field("tests", score.tests);
}

void fields(auto &field, Pairing &pairing)
{
    field("mitigation", pairing.setting.mitigation);
    field("on", pairing.setting.isOn);
    field("partner", pairing.partner);
}

void fields(auto &field, Run &run)
{
    field("id", run.id);
    field("label", run.label);
    field("complete", run.complete);
    field("started", run.started);
    field("finished", run.finished);
    field("system", run.system);
    field("method", run.method);
    field("source", run.source);
    field("pairing", run.pairing);
    field("notes", run.notes);
    field("results", run.results);
    field("warnings", run.warnings);
}

namespace {

bool isPlausible(const TestResult &result)
{
    const RowKey &key = result.key;
    return key.test != indexId && key.copies.value_or(1) > 0 && key.size.value_or(1) > 0
        && key.isLinpack() == key.size.has_value() && isPlausibleRate(result.value.value_or(1))
        && isPlausibleRate(result.baseline.value_or(1)) && std::ranges::all_of(result.samples, isPlausibleRate);
}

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
    if (!isValidRunId(run.id)) {
        return damaged(u"id"_s);
    }
    std::set<RowKey> seen;
    for (TestResult &result : run.results) {
        if (!isPlausible(result) || seen.contains(result.key)) {
            return damaged(u"results[%1]"_s.arg(seen.size()));
        }
        seen.insert(result.key);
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

bool isValidRunId(const QString &id)
{
    static const QRegularExpression valid(u"\\A[A-Za-z0-9][A-Za-z0-9-]{0,99}\\z"_s);
    return valid.match(id).hasMatch();
}

}
