// SPDX-License-Identifier: GPL-3.0-or-later
#include "state.h"

#include "engine/model/statusline.h"

namespace mitibench {

State::State(const Run &run)
    : m_listsVulnerabilities(listsVulnerabilities(run))
{
    for (Fact fact : allFacts(run)) {
        if (fact.role != FactRole::Detail && (fact.value || fact.state)) {
            fact.value = comparableText(fact);
            m_facts.insert(fact.key, fact);
        }
    }
}

QStringList State::conflictsWith(const State &other) const
{
    QStringList keys;
    for (const auto &[own, theirs] : {std::pair(this, &other), std::pair(&other, this)}) {
        for (const Fact &fact : own->m_facts) {
            const auto twin = theirs->m_facts.find(fact.key);
            if (twin != theirs->m_facts.end() ? twin->value != fact.value
                                              : absenceIsKnown(fact.kind, theirs->m_listsVulnerabilities)) {
                keys << fact.key;
            }
        }
    }
    keys.removeDuplicates();
    return keys;
}

void State::add(const State &other)
{
    m_facts.insert(other.m_facts);
    m_listsVulnerabilities = m_listsVulnerabilities || other.m_listsVulnerabilities;
}

QString comparableText(const Fact &fact)
{
    QString text = fact.value.value_or(QString()).simplified().remove(u' ');
    if (fact.kind == FactKind::Preset) {
        // These two do the same work, and one only takes more of it.
        return text.replace(idOf(Preset::Quick), idOf(Preset::Standard));
    }
    if (!fact.state) {
        return text;
    }
    // The kernel's words say it all, and releases of Mitibench differ in the state that they saved with some.
    const bool isKernelLine = parseStatusLine(text).state != MitigationState::Unknown;
    return text.remove(u':').remove(u';').remove(u',') + (isKernelLine ? QString() : idOf(*fact.state));
}

bool absenceIsKnown(FactKind kind, bool listsVulnerabilities)
{
    return kind == FactKind::Note || kind == FactKind::Guest
        || (kind == FactKind::Vulnerability && listsVulnerabilities);
}

bool listsVulnerabilities(const Run &run)
{
    return !run.source || !run.system.vulnerabilities.isEmpty();
}

}
