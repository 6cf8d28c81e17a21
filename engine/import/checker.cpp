// SPDX-License-Identifier: GPL-3.0-or-later
#include "checkerfindings.h"
#include "engine/model/bootparameters.h"
#include "evidence.h"

#include <QSet>

namespace mitibench {
namespace {

/// Not through a JSON parser: old versions do not escape their strings, and pastes get cut off.
QString jsonField(const QString &object, const QString &name)
{
    static const QRegularExpression value(uR"re(\G\s*:\s*(?|"(.*?)"(?=\s*(?:,\s*"|\}))|(\w+)))re"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    const qsizetype key = object.indexOf(u'"' + name + u'"', 0, Qt::CaseInsensitive);
    return key < 0 ? QString() : value.match(object, key + name.size() + 2).captured(1).replace(uR"(\")"_s, u"\""_s);
}

class CheckerReader
{
public:
    QList<Evidence> read(const CleanText &text);

private:
    SystemInfo &report(const Record &record, bool isNew = false);
    void addFinding(const Record &record, const QString &cve, const QString &status, const QString &reason,
                    const QString &kernelLine = {});

    QList<Evidence> m_found;
    QSet<QString> m_reported;
    QSet<QString> m_unaffected;
    QString m_heading;
};

QList<Evidence> CheckerReader::read(const CleanText &text)
{
    const QString cve = uR"((CVE-\d{4}-\d{4,7}))"_s;
    const QString reason = uR"( ?\(((?:[^()]{1,400}+|\([^()]{0,400}+\)){0,9})\)?)"_s;
    Scanner scanner;
    scanner.on(uR"(mitigation detection tool v|"script_version")"_s,
               [this](const Record &record) { report(record, true); });
    scanner.on(
        uR"((?:Kernel is|running kernel) Linux (\d\S{1,100})(?: (#\d(?s).{0,120}?) (x86_64|i[3-6]86|aarch64|armv\w{1,5})\b)?)"_s,
        [this](const Record &record) {
            SystemInfo &system = report(record, !m_reported.isEmpty());
            system.kernel.release = record.text(1);
            if (record.has(2)) {
                system.kernel.version = record.text(2);
                system.cpu.architecture = record.text(3);
            }
        });
    scanner.on(
        uR"re((?|^(CPU is) (.{1,200})|"(kernel_release|friendly_name|installed_version)" ?: ?"([^"]{1,200})"|(ucode) (0x\w{1,16})))re"_s,
        [this](const Record &record) {
            if (!m_found.isEmpty()) {
                SystemInfo &system = report(record);
                std::optional<QString> &other =
                    record.text(2).startsWith("0x"_L1) ? system.cpu.microcode : system.cpu.model;
                (record.text(1) == "kernel_release"_L1 ? system.kernel.release : other) = record.text(2);
            }
        });
    scanner.on(uR"re("kernel_cmdline" ?: ?"(.{0,4096}?)(?<!\\)")re"_s, [this](const Record &record) {
        if (!m_found.isEmpty()) {
            report(record).kernel.bootParameters = mitigationParametersIn(record.text(1), knownVulnerabilityFiles());
        }
    });
    scanner.on(u"(?:Affected by|Vulnerable to) "_s + cve + uR"( \([^:]{0,200}\): ?NO\b)"_s,
               [this](const Record &record) { m_unaffected << record.text(1); });
    scanner.on(uR"re("mocked" ?: ?true|"mode" ?: ?"(?:no-runtime|hw-only)")re"_s, [this](const Record &) {
        if (!m_found.isEmpty()) {
            m_found.last().refusal = notices::checkerNotLive();
        }
    });
    scanner.on(cve + uR"((?: \[[^\]]{0,80}\])? aka )"_s, [this](const Record &record) { m_heading = record.text(1); });
    scanner.on(uR"(STATUS: ?(NOT VULNERABLE|VULNERABLE|UNKNOWN)(?:)"_s + reason + u")?"_s,
               [this](const Record &record) {
                   addFinding(record, std::exchange(m_heading, {}), record.text(1), record.text(2));
               });
    scanner.on(cve + uR"(: (OK|VULN|UNK))"_s + reason,
               [this](const Record &record) { addFinding(record, record.text(1), record.text(2), record.text(3)); });
    scanner.on(cve + uR"(:(OK|KO|\?\?))"_s, [this](const Record &record) {
        if (!m_reported.contains(record.text(1))) {
            addFinding(record, record.text(1), record.text(2), record.text(2));
        }
    });
    scanner.on(uR"re(\{(?=[^{}]{0,200}?"(?i:cve)" ?:)[^{}]{0,3000}+\})re"_s, [this](const Record &record) {
        const QString object = record.text(0);
        const QString id = jsonField(object, u"cve"_s);
        if (jsonField(object, u"cpu_affected"_s) == "false"_L1) {
            m_unaffected << id;
        }
        addFinding(record, id, jsonField(object, u"vulnerable"_s),
                   jsonField(object, u"infos"_s) + jsonField(object, u"info"_s), jsonField(object, u"sysfs_message"_s));
    });
    scanner.scan(text);
    m_found.removeIf(
        [](const Evidence &piece) { return !piece.system.kernel.release && piece.system.vulnerabilities.isEmpty(); });
    return m_found;
}

SystemInfo &CheckerReader::report(const Record &record, bool isNew)
{
    if (m_found.isEmpty() || isNew) {
        if (!m_found.isEmpty()) {
            m_unaffected.clear();
        }
        m_found << Evidence{Evidence::Tool::Checker, {}, record.offset(), record.line};
        m_reported.clear();
    }
    return m_found.last().system;
}

void CheckerReader::addFinding(const Record &record, const QString &cve, const QString &status, const QString &reason,
                               const QString &kernelLine)
{
    if (cve.startsWith("CVE-2"_L1)) {
        mitibench::addFinding(report(record, m_reported.contains(cve)),
                              {cve, status, reason, kernelLine, m_unaffected.contains(cve)});
        m_reported << cve;
    }
}

}

QList<Evidence> readChecker(const CleanText &text)
{
    const QList<Evidence> whole = readCheckerJson(text);
    QList<Evidence> found = text.mentionsAny({u"CVE-", u"detection"}) ? CheckerReader().read(text) : QList<Evidence>();
    // Read as text, a whole report is found again.
    for (const Evidence &report : whole) {
        found.removeIf(
            [&](const Evidence &piece) { return piece.offset >= report.offset && piece.offset < report.end; });
    }
    return whole + found;
}

}
