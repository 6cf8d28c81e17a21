// SPDX-License-Identifier: GPL-3.0-or-later
#include "privacy.h"

#include <QDir>
#include <QRegularExpression>

namespace mitibench {
namespace {

QString withoutPlaces(QString text)
{
    static const QRegularExpression uuid(
        uR"(\b(?:PART)?UUID=[\w-]+|\b[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\b)"_s);
    // After a compiler's option too, as in -I/home/me.
    static const QRegularExpression path(
        uR"((?:(?<![\p{L}\p{N}/.)])|(?<=-[A-Za-z])|(?=/(?:home|root|Users)/))(?:~[\w.-]*|/[\p{L}.][^\s/]*)(?:/[^\s"'”」,;)]*)+)"_s);
    static const QRegularExpression address(uR"([\w.-]+@[A-Za-z][\w.-]*)"_s);
    return text.replace(uuid, u"[uuid]"_s).replace(path, u"[path]"_s).replace(address, u"[user]"_s);
}

}

Redactor::Redactor(const QStringList &hosts)
{
    for (const QString &host : hosts) {
        m_names << std::pair(host, u"[host]"_s) << std::pair(host.section(u'.', 0, 0), u"[host]"_s);
    }
    m_names << std::pair(qEnvironmentVariable("USER"), u"[user]"_s) << std::pair(QDir::home().dirName(), u"[user]"_s);
    // These identify nobody, and are likely words of a label.
    static const QStringList common = u"admin debian fedora linux localhost root server test ubuntu user"_s.split(u' ');
    m_names.removeIf([](const auto &entry) { return entry.first.size() < 2 || common.contains(entry.first); });
}

QString Redactor::freeText(QString text) const
{
    text = withoutPlaces(text);
    for (const auto &[name, standIn] : m_names) {
        if (text.contains(name)) {
            const QRegularExpression word(
                uR"((?<![A-Za-z0-9[])%1(?![A-Za-z0-9]))"_s.arg(QRegularExpression::escape(name)));
            text.replace(word, standIn);
        }
    }
    return text;
}

Fact Redactor::fact(Fact fact) const
{
    if (fact.value && !fact.state) {
        fact.value = fact.key.startsWith(notePrefix) ? freeText(*fact.value) : withoutPlaces(*fact.value);
    }
    if (fact.key.startsWith(notePrefix)) {
        fact.key = notePrefix + freeText(fact.key.sliced(notePrefix.size()));
    }
    return fact;
}

Comparison withoutPrivateDetails(Comparison comparison)
{
    QStringList hosts;
    for (const Configuration &configuration : std::as_const(comparison.configurations)) {
        for (const Run &run : configuration.runs) {
            hosts << run.system.host.value_or(QString());
        }
    }
    hosts.removeDuplicates();
    const Redactor redactor(hosts);

    for (Configuration &configuration : comparison.configurations) {
        configuration.name = redactor.freeText(configuration.name);
        for (Run &run : configuration.runs) {
            run.label = redactor.freeText(run.label);
        }
    }
    makeNamesDistinct(comparison.configurations);
    for (ComparisonRow &row : comparison.rows) {
        row.name = row.key.group() == TestGroup::Command ? redactor.freeText(row.name) : row.name;
    }
    comparison.facts.removeIf([](const FactRow &row) { return row.fact.key == "host"_L1; });
    for (FactRow &row : comparison.facts) {
        row.fact = redactor.fact(row.fact);
        for (Fact &side : row.sides) {
            side = redactor.fact(side);
        }
    }
    for (Notice &warning : comparison.warnings) {
        warning.subject = warning.subject ? std::optional(redactor.freeText(*warning.subject)) : std::nullopt;
        for (QString &argument : warning.arguments) {
            argument = warning.code == NoticeCode::Confounded ? argument : redactor.freeText(argument);
        }
    }
    return comparison;
}

}
