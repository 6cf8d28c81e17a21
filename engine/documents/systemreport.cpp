// SPDX-License-Identifier: GPL-3.0-or-later
#include "systemreport.h"

#include "engine/privacy/redactor.h"
#include "engine/wording/text.h"
#include "systemtables.h"

namespace mitibench {

QString systemSummary(const SystemInfo &system)
{
    const QString machine = Text::tr("%1, kernel %2")
                                .arg(shortCpuName(system.cpu.model.value_or(Text::tr("Unknown CPU"))),
                                     system.kernel.release.value_or(Text::tr("unknown")));
    const int open = protectionOf(system).needingAttention;
    if (system.vulnerabilities.isEmpty()) {
        return Text::tr("%1: mitigation status unknown").arg(machine);
    }
    return open > 0 ? Text::tr("%1: %n vulnerability(s) need attention", nullptr, open).arg(machine)
                    : Text::tr("%1: no reported vulnerability needs attention").arg(machine);
}

Protection protectionOf(const SystemInfo &system)
{
    using enum MitigationState;
    Protection protection;
    for (const Vulnerability &vulnerability : system.vulnerabilities) {
        const MitigationState state = vulnerability.state;
        protection.affecting += state == NotAffected ? 0 : 1;
        protection.needingAttention += state == Vulnerable || state == Partial || state == Unknown ? 1 : 0;
    }
    return protection;
}

QString systemOutline(const SystemInfo &system)
{
    const CpuInfo &cpu = system.cpu;
    QStringList parts{system.kernel.release ? "Linux "_L1 + *system.kernel.release : QString(),
                      system.distribution.value_or(QString())};
    if (cpu.cores && cpu.threads) {
        parts << joinList(
            {Text::tr("%n core(s)", nullptr, *cpu.cores), Text::tr("%n thread(s)", nullptr, *cpu.threads)});
    }
    parts << (cpu.microcode ? Text::tr("microcode %1").arg(*cpu.microcode) : QString())
          << (system.isVirtual() ? Text::tr("virtual machine") : QString())
          << (system.power == PowerSource::Battery ? Text::tr("on battery") : QString());
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

Document systemDocument(const SystemInfo &system, PrivateDetails details)
{
    const Redactor redactor({system.host.value_or(QString())});
    QList<Fact> facts;
    for (const Fact &fact : systemFacts(system)) {
        if (fact.value && (details == PrivateDetails::Shown || fact.kind != FactKind::Host)) {
            facts << (details == PrivateDetails::Shown ? fact : redactor.fact(fact));
        }
    }
    SystemInfo named = system;
    if (details == PrivateDetails::LeftOut && system.kernel.release) {
        named.kernel.release = redactor.freeText(*system.kernel.release);
    }
    Document document{.summary = {systemSummary(named), mitigationSummary(system)},
                      .tables = {vulnerabilityTable(system), factTable({}, facts)}};
    document.tables.last().columns = {{Text::tr("Item")}, {Text::tr("Value")}};
    document.tables.removeIf([](const Table &table) { return table.rows.isEmpty(); });
    return document;
}

}
