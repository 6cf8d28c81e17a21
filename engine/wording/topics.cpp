// SPDX-License-Identifier: GPL-3.0-or-later
#include "topics.h"

#include "advice.h"
#include "engine/model/bootparameters.h"
#include "engine/model/statusline.h"
#include "text.h"

#include <QRegularExpression>

namespace mitibench {

namespace {

struct UnreportedFlaw {
    const char *name;
    const char *cve;
    const char *what;
};

// clang-format off
constexpr auto unreportedFlaws = std::to_array<UnreportedFlaw>({
    {"Zenbleed", "CVE-2023-20593", QT_TRANSLATE_NOOP("Text",
        "On AMD's Zen 2 CPUs, a vector register can keep data of another program. Newer microcode mends it, and so do "
        "kernels since July 2023.")},
    {"Reptar", "CVE-2023-23583", QT_TRANSLATE_NOOP("Text",
        "On some Intel CPUs, an instruction with a needless prefix can crash the machine or raise a program's "
        "privileges. Only newer microcode mends it.")},
    {"Foreshadow-SGX", "CVE-2018-3615", QT_TRANSLATE_NOOP("Text",
        "The form of L1TF that reads the memory of Intel's SGX enclaves. Only newer microcode mends it, and the "
        "kernel's l1tf line does not cover it.")},
    {"Spectre v3a", "CVE-2018-3640", QT_TRANSLATE_NOOP("Text",
        "Speculation can read system registers. Only newer microcode or firmware mends it.")},
});
// clang-format on

Explanation explainUnreported(const UnreportedFlaw &flaw, const SystemInfo &system)
{
    return {.name = u"%1 (%2)"_s.arg(QLatin1StringView(flaw.name), QLatin1StringView(flaw.cve)),
            .what = Text::tr(flaw.what),
            .payment = Text::tr("Unknown: the kernel does not report this flaw, so Mitibench cannot tell whether this "
                                "machine has it."),
            .risk = Text::tr("There is nothing to turn off."),
            .advice = microcodeAdvice(system)};
}

Explanation explainBranchHistory(const SystemInfo &system)
{
    const QString file = u"spectre_v2"_s;
    const StatusLine line = statusLineOf(system, file);
    const QStringList own = line.clauses.filter(QRegularExpression(u"BH[IB]|^Unprivileged"_s));
    Explanation explanation = explain(file, system);
    explanation.name = u"Branch History Injection (BHI)"_s;
    explanation.what = Text::tr("A form of Spectre v2 that steers the kernel's branches through the history of a "
                                "program's. The kernel reports it within its spectre_v2 line.");
    explanation.tests = testsShowing(QList{Mechanism::HistoryClearing});
    explanation.bootParameter = parameterTurningOff(branchHistoryFile, system);
    explanation.advice = adviceOn(branchHistoryFile, system);
    QList<Mechanism> &paid = explanation.cost.mechanisms;
    paid.removeIf(
        [](Mechanism one) { return one != Mechanism::HistoryClearing && one != Mechanism::HistoryDisabling; });
    if (!paid.isEmpty()) {
        explanation.payment = paymentFor(paid);
        explanation.tests = testsShowing(paid);
    } else if (own.value(0).contains("KVM"_L1)) {
        explanation.cost.payment = Payment::OnlyGuests;
        explanation.payment = Text::tr("Only while this machine runs virtual machines.");
    } else if (!own.isEmpty() || line.clauses == QStringList{u"CSV2"_s}) {
        explanation.cost.payment = Payment::No;
        explanation.payment = explanation.advice ? Text::tr("None: nothing protects against it.")
                                                 : Text::tr("None: nothing extra has to run for it.");
    } else if (explanation.cost.payment != Payment::No) {
        explanation.cost.payment = Payment::Unknown;
        explanation.payment = Text::tr("Unknown: what the kernel reports does not tell.");
        explanation.advice = explanation.advice.value_or(
            Text::tr("This kernel does not report it: install a newer kernel to find out."));
    }
    return explanation;
}

Explanation explainAllOff(const SystemInfo &system)
{
    Explanation explanation{
        .name = allMitigationsOff,
        .cost = {system.vulnerabilities.isEmpty() ? Payment::Unknown : Payment::No},
        .what = Text::tr("A boot parameter that turns off every mitigation that the kernel can turn off. What is "
                         "built into the kernel or locked in microcode stays."),
        .bootParameter = allMitigationsOff,
        .risk = Text::tr(
            "That parameter turns all mitigations off, and programs could then read memory that is not theirs.")};
    Cost &cost = explanation.cost;
    for (const QString &file : system.vulnerabilities.keys()) {
        const Cost own = costOf(file, system);
        cost.payment = own.payment == Payment::Unknown ? own.payment : cost.payment;
        std::ranges::copy_if(own.mechanisms, std::back_inserter(cost.mechanisms),
                             [&](Mechanism mechanism) { return !cost.mechanisms.contains(mechanism); });
    }
    cost.payment = cost.mechanisms.isEmpty() ? cost.payment : Payment::Yes;
    explanation.payment = cost.payment == Payment::Yes ? paymentFor(cost.mechanisms)
        : cost.payment == Payment::No                  ? Text::tr("None: no mitigation runs for all programs.")
                                                       : Text::tr("Unknown: what the kernel reports does not tell.");
    explanation.tests = testsShowing(cost.mechanisms);
    if (const QStringList general = parametersWeakening({}, system); !general.isEmpty()) {
        explanation.advice = removalAdvice(general);
    }
    return explanation;
}

}

QString fileOfTopic(const QString &name)
{
    const QStringList ofHistory{u"BHI"_s, u"BHB"_s, u"Spectre-BHB"_s, u"Branch History Injection"_s};
    return ofHistory.contains(name, Qt::CaseInsensitive) ? branchHistoryFile
                                                         : fileWeakenedBy(name).value_or(fileForName(name));
}

std::optional<Explanation> explainTopic(const QString &name, const SystemInfo &system)
{
    const auto isAnyOf = [&](const QStringList &names) { return names.contains(name, Qt::CaseInsensitive); };
    for (const UnreportedFlaw &flaw : unreportedFlaws) {
        if (isAnyOf({QString::fromLatin1(flaw.name), QString::fromLatin1(flaw.cve)})) {
            return explainUnreported(flaw, system);
        }
    }
    if (isAnyOf({allMitigationsOff, u"mitigations"_s})) {
        return explainAllOff(system);
    }
    const QString file = fileOfTopic(name);
    if (file == branchHistoryFile) {
        return explainBranchHistory(system);
    }
    return knownVulnerabilityFiles().contains(file) || system.vulnerabilities.contains(file)
        ? std::optional(explain(file, system))
        : std::nullopt;
}

}
