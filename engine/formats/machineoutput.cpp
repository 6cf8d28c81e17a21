// SPDX-License-Identifier: GPL-3.0-or-later
#include "machineoutput.h"

#include "engine/analysis/auditrun.h"
#include "engine/documents/answer.h"
#include "engine/documents/costs.h"
#include "engine/json/mapping.h"
#include "engine/storage/runjson.h"
#include "engine/wording/advice.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "explainingoutput.h"
#include "spreadsheet.h"

namespace mitibench {
namespace {

QJsonArray noticesOutput(const QList<Notice> &notices)
{
    QJsonArray array;
    for (const Notice &notice : notices) {
        array << noticeOutput(notice);
    }
    return array;
}

QJsonObject changeOutput(const RowKey &key, const Change &change)
{
    QJsonObject object{
        {u"test"_s, key.test},
        {u"copies"_s, json::write(key.copies)},
        {u"ratio"_s, change.ratio},
        {u"low"_s, change.interval ? change.interval->low : QJsonValue()},
        {u"high"_s, change.interval ? change.interval->high : QJsonValue()},
        {u"verdict"_s, json::write(change.verdict)},
        {u"provisional"_s, change.isProvisional},
        {u"basis"_s, idOf(change.basis)},
        {u"nextStep"_s, change.remedy == Remedy::None ? QJsonValue() : idOf(change.remedy)},
    };
    if (key.hasSizes()) {
        object["size"_L1] = json::write(key.size);
    }
    return object;
}

QJsonValue nanosecondsOutput(std::optional<Seconds> time)
{
    return json::write(inNanoseconds(time));
}

QJsonArray addedTimesOutput(const Comparison &comparison)
{
    QJsonArray times;
    for (const AddedTime &time : comparison.addedTimes) {
        times << QJsonObject{
            {u"operation"_s, idOf(time.operation)},
            {u"test"_s, time.source.test},
            {u"run"_s, comparison.configurations[time.side].name},
            {u"baseNanoseconds"_s, nanosecondsOutput(time.base)},
            {u"nanoseconds"_s, nanosecondsOutput(time.added)},
            {u"low"_s, nanosecondsOutput(time.interval.first)},
            {u"high"_s, nanosecondsOutput(time.interval.second)},
            {u"verdict"_s, json::write(time.change.verdict)},
            {u"explains"_s, json::write(time.explained)},
        };
    }
    return times;
}

QJsonArray causesOutput(const Comparison &comparison)
{
    QJsonArray causes;
    for (const Cause &cause : comparison.causes) {
        causes << QJsonObject{
            {u"run"_s, comparison.configurations[cause.side].name},
            {u"turnedOn"_s, cause.wasTurnedOn},
            {u"mechanisms"_s, json::write(cause.mechanisms)},
            {u"vulnerabilities"_s, json::write(cause.files)},
            {u"tests"_s, json::write(cause.movedTests)},
            {u"message"_s, describe(cause, comparison)},
        };
    }
    return causes;
}

QJsonObject averageOutput(const ComparisonRow &row, qsizetype side)
{
    const QJsonObject change = changeOutput(row.key, *row.cells[side].averageChange);
    QJsonObject object{{u"value"_s, json::write(row.cells[side].mean())},
                       {u"baseValue"_s, json::write(row.cells[0].mean())}};
    for (const QLatin1StringView key : {"ratio"_L1, "low"_L1, "high"_L1, "verdict"_L1}) {
        object[key] = change[key];
    }
    return object;
}

QJsonArray clocksOutput(const Comparison &comparison)
{
    QJsonArray clocks;
    for (const auto &[side, change] : comparison.clocks.asKeyValueRange()) {
        clocks << QJsonObject{{u"run"_s, comparison.configurations[side].name},
                              {u"ratio"_s, change.ratio},
                              {u"low"_s, change.interval->low},
                              {u"high"_s, change.interval->high}};
    }
    return clocks;
}

QJsonArray forecastsOutput(const Comparison &comparison)
{
    QJsonArray forecasts;
    for (const Forecast &forecast : comparison.forecasts) {
        forecasts << QJsonObject{{u"name"_s, forecast.name},
                                 {u"run"_s, comparison.configurations[forecast.side].name},
                                 {u"low"_s, forecast.ratio.low},
                                 {u"high"_s, forecast.ratio.high}};
    }
    return forecasts;
}

QJsonArray rowsOutput(const Comparison &comparison)
{
    QJsonArray rows;
    for (qsizetype side = 1; side < comparison.configurations.size(); ++side) {
        for (const ComparisonRow &row : comparison.rows) {
            if (const auto &change = row.cells[side].change) {
                QJsonObject object = changeOutput(row.key, *change);
                object["run"_L1] = comparison.configurations[side].name;
                object["base"_L1] = comparison.configurations.first().name;
                object["unit"_L1] = row.unit.ofRate.isEmpty() ? QJsonValue() : row.unit.ofRate;
                object["costUnit"_L1] = json::write(row.unit.ofCost);
                object["value"_L1] = json::write(row.cells[side].value);
                object["baseValue"_L1] = json::write(row.cells[0].value);
                object["nanoseconds"_L1] =
                    nanosecondsOutput(row.key.timePerOperation(row.cells[side].value, row.unit.ofRate));
                object["baseNanoseconds"_L1] =
                    nanosecondsOutput(row.key.timePerOperation(row.cells[0].value, row.unit.ofRate));
                object["average"_L1] = averageOutput(row, side);
                object["inCycles"_L1] = row.cells[side].isInCycles;
                rows << object;
            }
        }
    }
    return rows;
}

QJsonObject answerOutput(const Comparison &comparison)
{
    QJsonArray areas;
    for (const Finding &finding : comparison.findings) {
        for (const Line &area : finding.areas) {
            QJsonObject object = areaOutput(area);
            object["run"_L1] = comparison.configurations[finding.side].name;
            areas << object;
        }
    }
    return {{u"finding"_s, idOf(leadingFinding(comparison).kind)},
            {u"text"_s, answerOf(comparison).text()},
            {u"areas"_s, areas}};
}

QJsonArray exclusionsOutput(const Comparison &comparison)
{
    QJsonArray excluded;
    for (const Exclusion &exclusion : comparison.excluded) {
        const Notice reason = noticeOf({exclusion});
        const auto &test = exclusion.test;
        excluded << QJsonObject{
            {u"run"_s, comparison.configurations[exclusion.side].name},
            {u"runId"_s, json::write(exclusion.runId)},
            {u"host"_s, json::write(exclusion.host)},
            {u"test"_s, test ? test->key.test : QJsonValue()},
            {u"copies"_s, test ? json::write(test->key.copies) : QJsonValue()},
            {u"size"_s, test ? json::write(test->key.size) : QJsonValue()},
            {u"code"_s, reason.code},
            {u"message"_s, describe(reason)},
        };
    }
    return excluded;
}

QJsonArray fleetsOutput(const Comparison &comparison)
{
    QJsonArray fleets;
    for (const Fleet &fleet : comparison.fleets) {
        const RowKey &key = fleet.line.name.key;
        QJsonArray models;
        for (const ModelChange &model : fleet.models) {
            QJsonObject object = changeOutput(key, model.change);
            object["cpu"_L1] = json::write(model.cpu);
            object["hosts"_L1] = model.ratios.size();
            models << object;
        }
        QJsonObject object = changeOutput(key, fleet.line.change);
        object["run"_L1] = comparison.configurations[fleet.side].name;
        object["hosts"_L1] = fleet.hostCount();
        object["median"_L1] = fleet.medianRatio;
        object["models"_L1] = models;
        object["missingFromBase"_L1] = json::write(fleet.missingFromBaseline);
        object["missingFromRun"_L1] = json::write(fleet.missingFromSide);
        fleets << object;
    }
    return fleets;
}

QJsonArray hostsOutput(const Comparison &comparison)
{
    QJsonArray hosts;
    for (const HostChange &host : comparison.hosts) {
        QJsonObject object = changeOutput(host.line.name.key, host.line.change);
        object["host"_L1] = host.host;
        object["run"_L1] = comparison.configurations[host.side].name;
        object["standsOut"_L1] = host.standsOut;
        hosts << object;
    }
    return hosts;
}

QJsonArray differencesOutput(const Comparison &comparison)
{
    QJsonArray differences;
    for (const FactRow &row : comparison.facts) {
        QJsonArray values;
        QJsonArray states;
        for (const Fact &side : row.sides) {
            values << json::write(side.value);
            states << json::write(side.state);
        }
        QJsonObject object{{u"key"_s, row.fact.key}, {u"values"_s, values}};
        if (row.fact.state) {
            object["states"_L1] = states;
        }
        if (row.differs) {
            differences << object;
        }
    }
    return differences;
}

QJsonValue twoByTwoOutput(const Comparison &comparison)
{
    if (!comparison.twoByTwo) {
        return {};
    }
    const TwoByTwo &design = *comparison.twoByTwo;
    QJsonArray rows;
    for (const TwoByTwo::Row &row : design.rows) {
        QJsonObject object = changeOutput(row.source.key, row.interaction);
        object["expected"_L1] = row.expected();
        object["measured"_L1] = row.measured();
        rows << object;
    }
    return QJsonObject{{u"first"_s, comparison.configurations[design.factors.first].name},
                       {u"second"_s, comparison.configurations[design.factors.second].name},
                       {u"both"_s, comparison.configurations[design.factors.both].name},
                       {u"interactions"_s, rows}};
}

QString csvField(const QJsonValue &value)
{
    if (!value.isString()) {
        return value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : value.toVariant().toString();
    }
    return csvText(value.toString());
}

}

QJsonObject areaOutput(const Line &area)
{
    QJsonObject object = changeOutput(area.name.key, area.change);
    object["id"_L1] = object.take("test"_L1);
    return object;
}

QJsonObject noticeOutput(const Notice &notice)
{
    QJsonObject object = toJson(notice);
    object["message"_L1] = describe(notice);
    if (notice.isSkip()) {
        object["skipped"_L1] = true;
    }
    return object;
}

QString runOutput(Run run)
{
    run.unknown["warnings"_L1] = noticesOutput(auditRun(run));
    for (TestResult &result : run.results) {
        if (result.failure) {
            result.unknown["failure"_L1] = noticeOutput(*result.failure);
        }
    }
    return jsonText(savedForm(run));
}

QString jsonText(const QJsonDocument &json)
{
    return jsonText(json.toJson());
}

QString jsonText(const QByteArray &json)
{
    // JSON lets these stand, but they would steer the terminal of somebody who reads it.
    QString text = QString::fromUtf8(json);
    const auto steers = [](QChar c) { return c > u'~' && isControl(c); };
    for (auto found = text.cbegin(); (found = std::find_if(found, text.cend(), steers)) != text.cend();) {
        const qsizetype place = found - text.cbegin();
        found = text.replace(QChar(*found), u"\\u%1"_s.arg(static_cast<uint>(found->unicode()), 4, 16, QChar(u'0')))
                    .cbegin()
            + place;
    }
    return text;
}

QJsonObject comparisonOutput(const Comparison &comparison)
{
    QJsonArray configurations;
    for (const Configuration &configuration : comparison.configurations) {
        const QJsonValue ids = json::write(idsOfRuns(configuration.runs));
        configurations << QJsonObject{
            {u"name"_s, configuration.name}, {u"runs"_s, ids}, {u"boots"_s, configuration.bootCount()}};
    }
    const QString advice = adviceFor(comparison);
    const QJsonObject answer = answerOutput(comparison);
    const QList<Notice> ofGate = comparison.gate.value_or(Gate()).reasons;
    return {{u"answer"_s, answer},
            {u"summary"_s, answer["text"_L1]},
            {u"advice"_s, advice.isEmpty() ? QJsonValue() : advice},
            {u"configurations"_s, configurations},
            {u"rows"_s, rowsOutput(comparison)},
            {u"excluded"_s, exclusionsOutput(comparison)},
            {u"clocks"_s, clocksOutput(comparison)},
            {u"hosts"_s, hostsOutput(comparison)},
            {u"fleets"_s, fleetsOutput(comparison)},
            {u"gate"_s, comparison.gate ? idOf(comparison.gate->outcome) : QJsonValue()},
            {u"paired"_s, comparison.isPaired},
            {u"addedTimes"_s, addedTimesOutput(comparison)},
            {u"forecasts"_s, forecastsOutput(comparison)},
            {u"consistentWith"_s, causesOutput(comparison)},
            {u"suspects"_s, suspectsOutput(comparison)},
            {u"otherOptions"_s, otherOptionsOutput(comparison)},
            {u"bill"_s, billOutput(comparison)},
            {u"guest"_s, comparison.hasGuests()},
            {u"twoByTwo"_s, twoByTwoOutput(comparison)},
            {u"differences"_s, differencesOutput(comparison)},
            {u"warnings"_s, noticesOutput(comparison.warnings + comparison.asides + ofGate)}};
}

QJsonObject systemOutput(const SystemInfo &system)
{
    QJsonObject advice;
    for (const QString &file : system.vulnerabilities.keys()) {
        advice[file] = json::write(adviceOn(file, system));
    }
    QJsonObject output = toJson(system);
    output["advice"_L1] = advice;
    return output;
}

QJsonArray explanationsOutput(const QList<Explanation> &explanations)
{
    QJsonArray array;
    for (const Explanation &explanation : explanations) {
        array << QJsonObject{
            {u"file"_s, json::write(explanation.file)},
            {u"name"_s, explanation.name},
            {u"what"_s, explanation.what},
            {u"paid"_s, idOf(explanation.cost.payment)},
            {u"mechanisms"_s, json::write(explanation.cost.mechanisms)},
            {u"message"_s, explanation.payment},
            {u"tests"_s, json::write(explanation.tests)},
            {u"bootParameter"_s, json::write(explanation.bootParameter)},
            {u"risk"_s, explanation.risk},
            {u"advice"_s, json::write(explanation.advice)},
        };
    }
    return array;
}

QString comparisonCsv(const Comparison &comparison)
{
    const QString header =
        u"test,copies,size,unit,base,baseValue,run,value,ratio,low,high,verdict,provisional,baseNanoseconds,nanoseconds"_s;
    QString text = header + u'\n';
    for (const QJsonValue row : rowsOutput(comparison)) {
        QStringList fields;
        for (const QString &key : header.split(u',')) {
            fields << csvField(row[key]);
        }
        text += fields.join(u',') + u'\n';
    }
    return text;
}

}
