// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "figures.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace mitibench {
namespace {

using XmlFields = QHash<QString, QString>;

/// The texts of an element's children. A result's entries, which stand a level deeper, go to `entries`.
XmlFields childrenOf(QXmlStreamReader &xml, QList<XmlFields> *entries = nullptr)
{
    XmlFields fields;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        if (entries == nullptr || name != "Data"_L1) {
            fields[name] = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
            continue;
        }
        while (xml.readNextStartElement()) {
            *entries << childrenOf(xml);
        }
    }
    return fields;
}

void describeSystem(Run &run, const XmlFields &system)
{
    const auto found = [](const QString &text, const QString &pattern) {
        const auto match = QRegularExpression(pattern).match(text);
        return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
    };
    run.source = Source{LogFormat::Phoronix, found(system[u"TestClientVersion"_s], uR"((\d\S{0,20}))"_s)};
    const QDateTime started = QDateTime::fromString(system[u"TimeStamp"_s], Qt::ISODate);
    run.started = started.isValid() ? std::optional(started) : std::nullopt;
    run.system.cpu.model = found(system[u"Hardware"_s], uR"(Processor: ([^,]{1,200}?)(?: \(\d+ Cores?\b|,|$))"_s);
    run.system.kernel.release = found(system[u"Software"_s], uR"(Kernel: ([^\s,]{1,100}))"_s);
    const QJsonObject details = QJsonDocument::fromJson(system[u"JSON"_s].toUtf8()).object();
    run.system.cpu.microcode = found(details["cpu-microcode"_L1].toString(), uR"((0x\w{1,16}))"_s);
    for (const QString &status : details["security"_L1].toString().split(" + "_L1).filter(": "_L1)) {
        // It writes "Mitigation of" where the kernel has "Mitigation:".
        const QString text = status.section(": "_L1, 1).replace("Mitigation of "_L1, "Mitigation: "_L1);
        run.system.vulnerabilities[status.section(": "_L1, 0, 0).left(60)] =
            Vulnerability::fromKernelText(text.left(400));
    }
}

void addResultTo(Run &run, const XmlFields &result, const XmlFields &entry, int line)
{
    const QString description = result[u"Description"_s];
    const QString name = QString(result[u"Title"_s] + u' ' + result[u"AppVersion"_s]).trimmed()
        + (description.isEmpty() ? QString() : " - "_L1 + description);
    const QString proportion = result[u"Proportion"_s];
    if (proportion != "HIB"_L1 && proportion != "LIB"_L1) {
        return addWarning(run, notices::unknownDirection(name.left(200)).at(line));
    }
    // A failed test has no value, and a curve has many. Either gives a zero here.
    const double average = entry[u"Value"_s].toDouble();
    QList<double> values;
    for (const QString &value : entry[u"RawString"_s].split(u':', Qt::SkipEmptyParts)) {
        values << value.toDouble();
    }
    // Some tests report their best trial, or convert the unit afterwards.
    const bool areItsSamples =
        !values.isEmpty() && std::abs(arithmeticMean(values) - average) <= 0.02 * average + 0.005 && average > 0;
    ToolFigure figure{name, result[u"Scale"_s], proportion == "LIB"_L1 ? Better::Lower : Better::Higher,
                      areItsSamples ? values : QList{average}};
    // Two results can differ in their arguments alone.
    if (run.find(resultOf(LogFormat::Phoronix, figure).key) != nullptr) {
        figure.name += u" (%1)"_s.arg(result[u"Arguments"_s]);
    }
    addFigure(run, figure, line);
}

QList<FoundRun> readResultFile(const QString &text, int linesBefore)
{
    QXmlStreamReader xml(text);
    xml.readNextStartElement();
    QList<FoundRun> runs;
    const auto runOf = [&](const XmlFields &system) -> Run & {
        return runLabelled(runs, LogFormat::Phoronix, system[u"Identifier"_s], 0).run;
    };
    while (xml.readNextStartElement()) {
        const bool isSystem = xml.name() == "System"_L1;
        const int line = linesBefore + static_cast<int>(xml.lineNumber());
        QList<XmlFields> entries;
        const XmlFields fields = childrenOf(xml, &entries);
        if (isSystem) {
            describeSystem(runOf(fields), fields);
        }
        for (const XmlFields &entry : xml.hasError() ? QList<XmlFields>() : entries) {
            addResultTo(runOf(entry), fields, entry, line);
        }
    }
    if (xml.hasError()) {
        addWarning((runs.isEmpty() ? runOf({}) : runs.first().run),
                   notices::cutOff().at(linesBefore + static_cast<int>(xml.lineNumber())));
    }
    return runs;
}

}

QList<FoundRun> readPhoronixXml(const QString &text)
{
    constexpr QLatin1StringView root{"<PhoronixTestSuite>"};
    QList<FoundRun> runs;
    int linesBefore = 0;
    for (qsizetype counted = 0, start = text.indexOf(root); start >= 0 && runs.size() <= mostRuns;) {
        const qsizetype next = text.indexOf(root, start + 1);
        linesBefore += static_cast<int>(QStringView(text).sliced(counted, start - counted).count(u'\n'));
        runs << readResultFile(text.mid(start, next < 0 ? -1 : next - start), linesBefore);
        counted = std::exchange(start, next);
    }
    return runs;
}

}
