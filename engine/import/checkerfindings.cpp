// SPDX-License-Identifier: GPL-3.0-or-later
#include "checkerfindings.h"

#include "engine/model/bootparameters.h"
#include "jsonobjects.h"
#include "notices.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mitibench {

namespace {

/// The checker says "OK" both for a mitigated CPU and for one that never had the flaw.
MitigationState stateOfFinding(const QString &status, const QString &reason, bool isUnaffected)
{
    static const QRegularExpression unaffected(u"not affected$|as not (?:affected|vulnerable)|not vulnerable$"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (QStringList{u"VULNERABLE"_s, u"VULN"_s, u"KO"_s, u"true"_s}.contains(status)) {
        return MitigationState::Vulnerable;
    }
    // It also says "UNKNOWN" of a kernel's line that it does not understand.
    const MitigationState quoted = Vulnerability::fromKernelText(reason).state;
    if (quoted != MitigationState::Unknown || !QStringList{u"NOT VULNERABLE"_s, u"OK"_s, u"false"_s}.contains(status)) {
        return quoted;
    }
    return isUnaffected || unaffected.match(reason).hasMatch() ? MitigationState::NotAffected
                                                               : MitigationState::Mitigated;
}

int urgencyOf(MitigationState state)
{
    constexpr std::array urgencies{0, 1, 4, 2, 5, 3};
    return urgencies[static_cast<std::size_t>(state)];
}

bool isKernelLine(const std::optional<QString> &text)
{
    return Vulnerability::fromKernelText(text).state != MitigationState::Unknown
        || text.value_or(QString()).startsWith("Unknown"_L1);
}

std::optional<QString> textIn(const QJsonValue &value)
{
    const QString text = value.toString().simplified();
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

std::optional<Notice> refusalOf(const QJsonValue &meta)
{
    if (const int version = meta["format_version"_L1].toInt(); version > 1) {
        return notices::checkerTooNew(version);
    }
    const QString mode = meta["mode"_L1].toString();
    const bool isLive = !meta["mocked"_L1].toBool() && mode != "no-runtime"_L1 && mode != "hw-only"_L1;
    return isLive ? std::nullopt : std::optional(notices::checkerNotLive());
}

SystemInfo systemIn(const QJsonDocument &report)
{
    constexpr int mostCpus = 65536;
    const QJsonValue machine = report["system"_L1];
    const int cpus = machine["cpu_count"_L1].toInt();
    SystemInfo system{.cpu = {.model = textIn(report["cpu"_L1]["friendly_name"_L1]),
                              .architecture = textIn(machine["kernel_arch"_L1]),
                              .threads = cpus > 0 && cpus <= mostCpus ? std::optional(cpus) : std::nullopt,
                              .microcode = textIn(report["cpu_microcode"_L1]["installed_version"_L1]),
                              // False does not tell a CPU without SMT from one that has it turned off.
                              .smt = machine["smt_enabled"_L1].toBool() ? std::optional(u"on"_s) : std::nullopt},
                      .kernel = {textIn(machine["kernel_release"_L1]), textIn(machine["kernel_version"_L1])}};
    // Without a look at the hardware, it calls every CPU unaffected.
    const bool knowsCpu = report["meta"_L1]["mode"_L1] != "no-hw"_L1;
    // Those with the kernel's line go last, so that it stays.
    for (const bool quotesKernel : {false, true}) {
        for (const QJsonValue entry : report["vulnerabilities"_L1].toArray()) {
            const CheckerFinding finding{entry["cve"_L1].toString(),
                                         entry["status"_L1].toString(entry["vulnerable"_L1].toVariant().toString()),
                                         entry["info"_L1].toString(), entry["sysfs_message"_L1].toString(),
                                         knowsCpu && entry["cpu_affected"_L1] == false};
            if (finding.kernelLine.isEmpty() != quotesKernel) {
                addFinding(system, finding);
            }
        }
    }
    if (const auto commandLine = textIn(machine["kernel_cmdline"_L1])) {
        system.kernel.bootParameters = mitigationParametersIn(*commandLine, system.vulnerabilities.keys());
    }
    return system;
}

}

void addFinding(SystemInfo &system, const CheckerFinding &finding)
{
    if (!finding.cve.startsWith("CVE-2"_L1)) {
        return;
    }
    const QString file = fileForCve(finding.cve);
    QMap<QString, Vulnerability> &known = system.vulnerabilities;
    // For a CVE without a file, the checker may quote the line of a related one.
    if (file != finding.cve && isKernelLine(finding.kernelLine)) {
        known[file] = Vulnerability::fromKernelText(finding.kernelLine.simplified());
        return;
    }
    const Vulnerability own{finding.reason.isEmpty() ? finding.status : finding.reason,
                            stateOfFinding(finding.status, finding.reason, finding.isUnaffected)};
    if (!known.contains(file) || urgencyOf(own.state) > urgencyOf(known[file].state)) {
        known[file] = own;
    }
}

QList<Evidence> readCheckerJson(const CleanText &text)
{
    QList<Evidence> found;
    // A terminal may have broken lines inside the strings.
    const QByteArray bytes =
        text.mentionsAny({u"format_version"}) ? text.words().toUtf8().replace('\n', ' ') : QByteArray();
    qsizetype offset = 0;
    qsizetype counted = 0;
    forEachJsonPiece(bytes, [&](const JsonPiece &piece) {
        const auto &[report, start, length] = piece;
        if (const QJsonValue meta = report["meta"_L1]; meta["format_version"_L1].isDouble()) {
            offset += QString::fromUtf8(bytes.sliced(counted, start - counted)).size();
            counted = start;
            found << Evidence{Evidence::Tool::Checker,
                              systemIn(report),
                              offset,
                              text.lineAt(offset),
                              refusalOf(meta),
                              offset + QString::fromUtf8(bytes.sliced(start, length)).size()};
        }
        return true;
    });
    return found;
}

}
