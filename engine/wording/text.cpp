// SPDX-License-Identifier: GPL-3.0-or-later
#include "text.h"

#include "language.h"

#include <QHash>
#include <QRegularExpression>

namespace mitibench {
namespace {

/// In one pass, so that a "%1" in a user's text stays text.
QString filled(const QString &pattern, const QStringList &arguments)
{
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const bool isPlaceholder = pattern[i] == u'%' && i + 1 < pattern.size() && pattern[i + 1].isDigit();
        text += isPlaceholder ? arguments.value(pattern[++i].digitValue() - 1) : QString(pattern[i]);
    }
    return text;
}

QString sentenceOf(const Notice &notice)
{
    if (notice.kind() == nullptr) {
        return Text::tr("A later Mitibench recorded “%1”. Update Mitibench to read it.")
            .arg((QStringList{notice.code} + notice.texts()).join(u' '));
    }
    QStringList arguments;
    for (const Argument &argument : notice.arguments) {
        arguments << textOf(argument, Wording::Translated);
    }
    return filled(QCoreApplication::translate("Notice", notice.kind()->text), arguments);
}

}

QString describe(const Notice &notice)
{
    QString text = sentenceOf(notice);
    if (notice.copies) {
        text.prepend(panelName({indexId, notice.copies}) + ": "_L1);
    }
    const QString line = QString::number(notice.line.value_or(0));
    if (notice.subject) {
        return notice.line ? Text::tr("%1, line %2: %3").arg(*notice.subject, line, text)
                           : u"%1: %2"_s.arg(*notice.subject, text);
    }
    return notice.line ? Text::tr("Line %1: %2").arg(line, text) : text;
}

QStringList describe(const QList<Notice> &notices)
{
    QStringList texts;
    for (const Notice &notice : notices) {
        texts << describe(notice);
    }
    return texts;
}

QString languageCode()
{
    return idOf(currentLanguage());
}

QString warningText(const Notice &notice)
{
    return Text::tr("Warning: %1").arg(describe(notice));
}

QStringList warningTexts(const QList<Notice> &notices)
{
    QStringList texts;
    std::ranges::transform(notices, std::back_inserter(texts), warningText);
    return texts;
}

QString failureText(const RowKey &row, const Notice &cause)
{
    const QString name = TestName{row, nameOfTest(row.test).isEmpty() ? row.test : QString()}.text();
    return (cause.isSkip() ? Text::tr("Skipped: %1 (%2). %3") : Text::tr("Failed: %1 (%2). %3"))
        .arg(name, panelName(row), describe(cause));
}

QString nameOf(MitigationState state)
{
    switch (state) {
    case MitigationState::NotAffected:
        return Text::tr("Not affected");
    case MitigationState::Mitigated:
        return Text::tr("Mitigated");
    case MitigationState::Partial:
        return Text::tr("Partly mitigated");
    case MitigationState::OptIn:
        return Text::tr("Opt-in");
    case MitigationState::Vulnerable:
        return Text::tr("Vulnerable");
    case MitigationState::Unknown:
        break;
    }
    return Text::tr("Unknown");
}

QString nameOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Slower:
        return Text::tr("slower");
    case Verdict::Faster:
        return Text::tr("faster");
    case Verdict::Same:
        return Text::tr("same");
    case Verdict::Unclear:
        break;
    }
    return Text::tr("cannot tell");
}

QString nameOf(Basis basis)
{
    return basis == Basis::Steady ? Text::tr("steady") : Text::tr("average");
}

QString nameOf(Preset preset)
{
    switch (preset) {
    case Preset::Quick:
        return Text::tr("Quick");
    case Preset::Standard:
        return Text::tr("Standard");
    case Preset::Classic:
        break;
    }
    return Text::tr("Classic");
}

QString titleOf(const Fact &fact)
{
    if (fact.kind == FactKind::Vulnerability) {
        return commonNameOf(fact.key.sliced(vulnerabilityPrefix.size()));
    }
    if (fact.kind == FactKind::Note) {
        return Text::tr("Note: %1").arg(fact.key.sliced(notePrefix.size()));
    }
    return fact.kind == FactKind::Sysctl ? fact.key.sliced(sysctlPrefix.size())
                                         : QCoreApplication::translate("Fact", fact.title);
}

QString valueOf(const Fact &fact)
{
    if (fact.state) {
        // The kernel's bare "Vulnerable" and "Not affected" add nothing to the state.
        const bool saysMore = fact.value && fact.value != "Vulnerable"_L1 && fact.value != "Not affected"_L1;
        return saysMore ? u"%1 (%2)"_s.arg(nameOf(*fact.state), *fact.value) : nameOf(*fact.state);
    }
    if (fact.kind == FactKind::Note || fact.kind == FactKind::Guest) {
        return fact.value.value_or(Text::tr("none"));
    }
    if (!fact.value) {
        return Text::tr("unknown");
    }
    if (const auto preset = fromId<Preset>(*fact.value); preset && fact.kind == FactKind::Preset) {
        return nameOf(*preset);
    }
    const QHash<QString, QString> words{
        {QString(), Text::tr("none")},
        {noneValue, Text::tr("none")},
        {u"on"_s, Text::tr("on")},
        {u"off"_s, Text::tr("off")},
        {u"forceoff"_s, Text::tr("forced off")},
        {u"notsupported"_s, Text::tr("not supported")},
        {u"notimplemented"_s, Text::tr("not supported")},
        {u"mains"_s, Text::tr("mains")},
        {u"battery"_s, Text::tr("battery")},
        {idOf(CoreKind::Uniform), Text::tr("all alike")},
        {idOf(CoreKind::Performance), Text::tr("performance cores")},
        {idOf(CoreKind::Middle), Text::tr("middle cores")},
        {idOf(CoreKind::Efficiency), Text::tr("efficiency cores")},
        {u"unidentified"_s, Text::tr("present, but unidentified")},
        {u"table"_s, Text::tr("a typed table")},
    };
    return words.value(*fact.value, *fact.value);
}

QString nameOf(TestGroup group)
{
    switch (group) {
    case TestGroup::UnixBench:
        return Text::tr("UnixBench index");
    case TestGroup::Kernel:
        return Text::tr("Kernel tests");
    case TestGroup::Application:
        return Text::tr("Application tests");
    case TestGroup::Command:
        return Text::tr("Your workloads");
    case TestGroup::Sweep:
        return Text::tr("System call sweep");
    case TestGroup::Linpack:
        return u"LINPACK"_s;
    case TestGroup::Tool:
        break;
    }
    return Text::tr("Other benchmarks");
}

QString copiesText(const RowKey &key)
{
    if (!key.copies) {
        return Text::tr("copy count unknown");
    }
    return key.hasSizes() ? Text::tr("%n thread(s)", nullptr, *key.copies)
                          : Text::tr("%n copy(s)", nullptr, *key.copies);
}

QString panelName(const RowKey &key)
{
    const QString copies = copiesText(key);
    switch (key.group()) {
    case TestGroup::Kernel:
        return Text::tr("Kernel tests, %1").arg(copies);
    case TestGroup::Application:
        return Text::tr("Application tests, %1").arg(copies);
    case TestGroup::Command:
        return Text::tr("Own commands, %1").arg(copies);
    case TestGroup::Sweep:
        return Text::tr("System call sweep, %1").arg(copies);
    case TestGroup::Linpack:
        return key.copies ? Text::tr("LINPACK, %1").arg(copies) : u"LINPACK"_s;
    case TestGroup::Tool:
        return key.copies == 1 ? Text::tr("Other benchmarks") : Text::tr("Other benchmarks, %1").arg(copies);
    case TestGroup::UnixBench:
        break;
    }
    return copies;
}

QString indexName(int tests)
{
    return tests == indexTests().size() ? Text::tr("Overall index")
                                        : Text::tr("Partial index (%n test(s))", nullptr, tests);
}

QString shortList(const QStringList &items)
{
    constexpr qsizetype mostNamed = 3;
    const int more = static_cast<int>(items.size() - mostNamed);
    return more > 0 ? Text::tr("%1 and %n more", nullptr, more).arg(joinList(items.first(mostNamed))) : joinList(items);
}

QString joinSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    // Not a separator, since a translation cannot be empty.
    QString text = sentences.value(0);
    for (const QString &next : sentences.mid(1)) {
        text = Text::tr("%1 %2", "two sentences").arg(text, next);
    }
    return text;
}

QString joinList(const QStringList &items)
{
    return items.join(Text::tr(", ", "between the items of a list"));
}

QString shortCpuName(QString model)
{
    static const QRegularExpression trademarks(uR"(\((?:R|TM)\)| CPU\b| @ [\d.]+GHz| \S+-Core Processor)"_s);
    return model.remove(trademarks).simplified();
}

}
