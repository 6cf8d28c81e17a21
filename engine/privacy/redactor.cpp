// SPDX-License-Identifier: GPL-3.0-or-later
#include "redactor.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace mitibench {
namespace {

QString withoutPaths(QString text)
{
    // Not within a word, as in ops/s. But Japanese has no spaces, and a compiler's option is glued on, as in -I/opt.
    static const QString start =
        uR"((?:\bfile://[^\s/]*|(?<![\p{L}\p{N}/.)])|(?<=-[A-Za-z])|(?<=[^\x00-\x7f])(?=/(?:\d+/)?[A-Za-z._])|(?=/(?:home|root|Users)/)))"_s;
    static const QString top = uR"((?:~[\w.-]*|/[\p{L}\p{N}._@$][^\s/]*))"_s;
    static const QString letter = uR"((?:\\ |[^\s"'”」,;)、。]))"_s;
    // A folder's name may have spaces, which shows when a later word has a slash and starts no path of its own.
    static const QString spaced =
        uR"((?:(?: [^\s/~,;-][^\s/,;:]{0,99}+){1,4}?(?!/(?:home|root|Users)/)/%1*+))"_s.arg(letter);
    static const QRegularExpression path(start + top + u"(?:/%1*+|%2)%2*+"_s.arg(letter, spaced));
    // What stands in quotes, or is the whole text, has a known end. So its last name may have spaces too.
    static const QRegularExpression delimited(
        uR"((?:^|(?<=["'“「]))(?:file://[^\s/]*)?%1/[^"'”」,;)、。]*+(?=["'”」]|$))"_s.arg(top));
    return text.replace(delimited, u"[path]"_s).replace(path, u"[path]"_s);
}

QString withoutPlaces(QString text)
{
    static const QRegularExpression uuid(
        uR"(\b(?:PART)?UUID=[\w-]+|\b[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\b)"_s);
    // After the @ comes a name or an IP address, but not a clock as in i7@3.4GHz.
    static const QRegularExpression address(
        uR"((?:[\w.+-]{1,99}|[\p{Han}\p{Katakana}ー]{1,20})@(?:\[?[[:xdigit:]]*:[[:xdigit:]]*:[[:xdigit:]:.]*\]?|)"
        uR"(\d+(?:\.\d+){3}|[A-Za-z][\w.-]*|\d[\w-]*(?:\.[\w-]+)*\.[A-Za-z]+))"_s);
    return withoutPaths(text.replace(uuid, u"[uuid]"_s)).replace(address, u"[user]"_s);
}

bool isAsciiLetter(QChar c)
{
    return c.unicode() < 0x80 && c.isLetter();
}

/// Whether a name there would be part of a longer one. Digits may come before it, as in the release 6.12.1kestrel.
bool isInsideWord(const QString &text, qsizetype start, qsizetype length)
{
    const QChar before = start > 0 ? text[start - 1] : QChar();
    const QChar after = start + length < text.size() ? text[start + length] : QChar();
    return before == u'[' || isAsciiLetter(before) || (before.isDigit() && text[start].isDigit())
        || isAsciiLetter(after) || after.isDigit();
}

}

Redactor::Redactor(QStringList hosts)
{
    // These identify nobody, and are likely words of a label.
    static const QStringList common = u"admin debian fedora linux localhost root server test ubuntu user"_s.split(u' ');
    const auto add = [this](const QString &name, const QString &standIn) {
        if (name.size() >= 2 && !common.contains(name, Qt::CaseInsensitive)) {
            m_standIns.insert(name.toCaseFolded(), standIn);
            m_nameLengths << name.size();
        }
    };
    for (const QString &user :
         {qEnvironmentVariable("USER"), qEnvironmentVariable("SUDO_USER"), QDir::home().dirName()}) {
        add(user, u"[user]"_s);
    }
    // A log's runs record none, but its label may name this machine.
    add(QSysInfo::machineHostName().section(u'.', 0, 0), u"[host]"_s);
    hosts.removeAll(QString());
    hosts.removeDuplicates();
    hosts.sort();
    const auto standInOf = [&](qsizetype i) { return hosts.size() > 1 ? u"[host %1]"_s.arg(i + 1) : u"[host]"_s; };
    for (qsizetype i = 0; i < hosts.size(); ++i) {
        // The start of an address is just a number.
        if (const QString name = hosts[i].section(u'.', 0, 0);
            !std::ranges::all_of(name, [](QChar c) { return c.isDigit(); })) {
            add(name, standInOf(i));
        }
    }
    // Last, since one host's whole name can be another's short one.
    for (qsizetype i = 0; i < hosts.size(); ++i) {
        add(hosts[i], standInOf(i));
    }
    std::ranges::sort(m_nameLengths, std::greater());
    m_nameLengths.erase(std::unique(m_nameLengths.begin(), m_nameLengths.end()), m_nameLengths.end());
}

QString Redactor::freeText(const QString &text) const
{
    const QString source = withoutPlaces(text);
    QString result;
    for (qsizetype start = 0; start < source.size();) {
        const auto length = std::ranges::find_if(m_nameLengths, [&](qsizetype tried) {
            return start + tried <= source.size() && !isInsideWord(source, start, tried)
                && m_standIns.contains(source.sliced(start, tried).toCaseFolded());
        });
        const bool isName = length != m_nameLengths.end();
        result += isName ? m_standIns[source.sliced(start, *length).toCaseFolded()] : QString(source[start]);
        start += isName ? *length : 1;
    }
    return result;
}

Fact Redactor::fact(Fact fact) const
{
    if (fact.value && fact.kind != FactKind::Vulnerability) {
        fact.value = fact.kind == FactKind::Cpu || fact.kind == FactKind::Distribution ? withoutPlaces(*fact.value)
                                                                                       : freeText(*fact.value);
    }
    if (fact.kind == FactKind::Note) {
        fact.key = notePrefix + freeText(fact.key.sliced(notePrefix.size()));
    }
    return fact;
}

QString Redactor::host(const QString &name) const
{
    return m_standIns.value(name.toCaseFolded(), u"[host]"_s);
}

}
