// SPDX-License-Identifier: GPL-3.0-or-later
#include "text.h"

#include <QHash>

#include <cmath>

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

QString titlesOfKeys(const QStringList &keys)
{
    QStringList titles;
    for (const Fact &fact : allFacts(Run())) {
        if (keys.contains(fact.key)) {
            titles << titleOf(fact);
        }
    }
    return joinList(titles);
}

}

QString describe(const Notice &notice)
{
    QString text =
        filled(QCoreApplication::translate("Notice", sourceTextOf(notice.code)),
               notice.code == NoticeCode::Confounded ? QStringList{titlesOfKeys(notice.arguments)} : notice.arguments);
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

QString languageCode()
{
    return Text::tr("en", "the code of this language");
}

QString warningText(const Notice &notice)
{
    return Text::tr("Warning: %1").arg(describe(notice));
}

QString failureText(const RowKey &row, const Notice &cause)
{
    const QString name =
        row.isLinpack() || findIndexTest(row.test) != nullptr ? TestResult::emptyFor(row).displayName() : row.test;
    return Text::tr("Failed: %1 (%2). %3").arg(name, panelName(row), describe(cause));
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
    if (fact.key.startsWith(vulnerabilityPrefix)) {
        return commonNameOf(fact.key.sliced(vulnerabilityPrefix.size()));
    }
    if (fact.key.startsWith(notePrefix)) {
        return Text::tr("Note: %1").arg(fact.key.sliced(notePrefix.size()));
    }
    return QCoreApplication::translate("Fact", fact.title);
}

QString valueOf(const Fact &fact)
{
    if (fact.state) {
        // The kernel's bare "Vulnerable" and "Not affected" add nothing to the state.
        const bool saysMore = fact.value && fact.value != "Vulnerable"_L1 && fact.value != "Not affected"_L1;
        return saysMore ? u"%1 (%2)"_s.arg(nameOf(*fact.state), *fact.value) : nameOf(*fact.state);
    }
    if (fact.key.startsWith(notePrefix)) {
        return fact.value.value_or(Text::tr("none"));
    }
    if (!fact.value) {
        return Text::tr("unknown");
    }
    if (const auto preset = fromId<Preset>(*fact.value); preset && fact.key == "method.preset"_L1) {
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
        {u"unidentified"_s, Text::tr("present, but unidentified")},
        {u"table"_s, Text::tr("a typed table")},
    };
    return words.value(*fact.value, *fact.value);
}

QString descriptionOfTest(const QString &id)
{
    const QHash<QString, QString> descriptions{
        {u"dhry2reg"_s, Text::tr("Integer and string work that stays out of the kernel, so it serves as a control.")},
        {u"whetstone-double"_s,
         Text::tr("Floating-point work that stays out of the kernel, so it serves as a control.")},
        {u"execl"_s, Text::tr("A process replaces itself with exec, again and again.")},
        {u"fstime"_s, Text::tr("Copies a file in blocks of 1 KiB. It measures the page cache more than the disk.")},
        {u"fsbuffer"_s,
         Text::tr("Copies a file in blocks of 256 bytes. Its many calls make it sensitive to mitigations.")},
        {u"fsdisk"_s, Text::tr("Copies a file in blocks of 4 KiB, where memory speed counts for more.")},
        {u"pipe"_s, Text::tr("One process writes 512 bytes to a pipe and reads them back.")},
        {u"context1"_s,
         Text::tr("Two processes pass a number back and forth. Much depends on whether they share a CPU.")},
        {u"spawn"_s, Text::tr("Forks a child that exits at once, and waits for it.")},
        {u"shell1"_s, Text::tr("Runs a script that works on a text with sort, od and grep.")},
        {u"shell8"_s, Text::tr("Runs eight such scripts at once, so even one copy uses several CPUs.")},
        {u"syscall"_s, Text::tr("Makes five cheap system calls in a loop. Despite the name, higher is faster.")},
        {linpackId, Text::tr("Solves a dense system of equations with OpenBLAS and checks the solution.")},
    };
    return descriptions.value(id);
}

QString panelName(const RowKey &key)
{
    if (key.isLinpack()) {
        return key.copies ? Text::tr("LINPACK, %n thread(s)", nullptr, *key.copies) : u"LINPACK"_s;
    }
    return key.copies ? Text::tr("%n copy(s)", nullptr, *key.copies) : Text::tr("copy count unknown");
}

QString valueText(std::optional<double> value)
{
    if (!value || *value <= 0) {
        return u"–"_s;
    }
    return QString::number(*value, 'f', std::max(1, 3 - static_cast<int>(std::floor(std::log10(*value)))));
}

QString intervalText(const std::optional<Interval> &interval)
{
    if (!interval) {
        return u"–"_s;
    }
    return Text::tr("%1 to %2")
        .arg(percentText(interval->low), interval->high > 100 ? u"∞"_s : percentText(interval->high));
}

QString durationText(Seconds duration)
{
    const qint64 seconds = qRound64(duration.count());
    if (seconds >= 3600) {
        return Text::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
    }
    return seconds >= 60 ? Text::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60) : Text::tr("%1 s").arg(seconds);
}

QString dateText(const std::optional<QDateTime> &date)
{
    return date ? date->toString(u"yyyy-MM-dd HH:mm") : u"–"_s;
}

QString joinList(const QStringList &items)
{
    return items.join(Text::tr(", ", "between the items of a list"));
}

}
