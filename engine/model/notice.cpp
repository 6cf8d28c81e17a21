// SPDX-License-Identifier: GPL-3.0-or-later
#include "notice.h"

#include "facts.h"

#include <QCoreApplication>
#include <QHash>

namespace mitibench {
namespace {

QHash<QString, const NoticeKind *> &kindsByCode()
{
    static QHash<QString, const NoticeKind *> kinds;
    return kinds;
}

struct ArgumentWriter {
    Wording wording;

    QString operator()(const QString &text) const { return text; }
    QString operator()(qint64 number) const { return QString::number(number); }
    QString operator()(Decimal number) const { return QString::number(number.value, 'f', number.places); }
    QString operator()(Percent share) const { return percentText(share.ratio); }

    QString operator()(const TestNames &tests) const
    {
        QStringList names;
        for (const TestName &test : tests) {
            names << test.text(wording);
        }
        names.removeDuplicates();
        return names.join(", "_L1);
    }

    QString operator()(const FactKeys &facts) const
    {
        QStringList titles;
        QList<Fact> known = allFacts({.system = {.guestOf = GuestHost()}});
        std::ranges::transform(readingsOf({}), std::back_inserter(known), &Reading::fact);
        for (const Fact &fact : std::as_const(known)) {
            if (facts.keys.contains(fact.key)) {
                titles << QCoreApplication::translate("Fact", fact.title);
            }
        }
        for (const QString &key : facts.keys.filter(sysctlPrefix)) {
            titles << key.mid(sysctlPrefix.size());
        }
        return titles.join(QCoreApplication::translate("Text", ", ", "between the items of a list"));
    }
};

}

NoticeKind::NoticeKind(const char *stableCode, Concern meaning, const char *sourceText) noexcept
    : code(stableCode)
    , concern(meaning)
    , text(sourceText)
{
    kindsByCode().insert(code, this);
}

bool Notice::operator==(const Notice &other) const
{
    return code == other.code && line == other.line && subject == other.subject && copies == other.copies
        && texts() == other.texts();
}

const NoticeKind *Notice::kind() const
{
    return kindsByCode().value(code);
}

QStringList Notice::texts() const
{
    QStringList all;
    for (const Argument &argument : arguments) {
        const auto *facts = std::get_if<FactKeys>(&argument);
        all << (facts != nullptr ? facts->keys : QStringList{textOf(argument, Wording::English)});
    }
    return all;
}

Notice Notice::at(std::optional<int> lineNumber) const
{
    Notice placed = *this;
    placed.line = lineNumber;
    return placed;
}

Notice Notice::about(const std::optional<QString> &name) const
{
    Notice named = *this;
    named.subject = name;
    return named;
}

QString textOf(const Argument &argument, Wording wording)
{
    return std::visit(ArgumentWriter{wording}, argument);
}

QString percentText(double ratio)
{
    return QString::number(100 * ratio, 'f', 1) + u'%';
}

}
