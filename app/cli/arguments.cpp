// SPDX-License-Identifier: GPL-3.0-or-later
#include "arguments.h"

#include "engine/documents/document.h"
#include "engine/formats/plaintext.h"
#include "engine/model/annotations.h"
#include "engine/model/logging.h"
#include "engine/model/plan.h"
#include "engine/wording/language.h"
#include "engine/wording/text.h"

namespace mitibench::cli {
namespace {

QString dashed(const QString &option)
{
    return (option.size() == 1 ? "-"_L1 : "--"_L1) + option;
}

}

Arguments::Arguments(QString synopsis, QString description, QStringList words)
    : m_synopsis(std::move(synopsis))
    , m_description(std::move(description))
    , m_words(std::move(words))
{
}

void Arguments::define(const QStringList &names, const QString &valueName, const QString &description)
{
    m_parser.addOption(m_options.emplace_back(names, description, valueName));
}

void Arguments::defineLabelAndNotes()
{
    define({u"label"_s}, u"TEXT"_s, Text::tr("A name, such as “before”. Runs with one label are pooled."));
    define({u"note"_s}, u"KEY=VALUE"_s, Text::tr("A fact of your own, such as host-kernel=6.12. Repeatable."));
}

void Arguments::defineKeepPrivate()
{
    define({u"keep-private"_s}, {}, Text::tr("Do not mask the passwords and tokens in commands."));
}

void Arguments::defineAll()
{
    define({u"all"_s}, {}, Text::tr("Show everything, also on a terminal."));
}

void Arguments::defineUnknownCopies()
{
    define({u"c"_s, u"copies"_s}, u"N"_s, Text::tr("The copy count of results that do not state it."));
}

void Arguments::defineOpenOptions()
{
    defineUnknownCopies();
    define({u"values"_s}, u"results|index"_s, Text::tr("What the numbers of a typed table are."));
    define({u"encoding"_s}, u"NAME"_s, Text::tr("The files' encoding, such as Shift_JIS, where it is told wrongly."));
}

void Arguments::parse(qsizetype fewest, qsizetype most)
{
    define({u"json"_s}, {}, Text::tr("Print JSON."));
    define({u"language"_s}, u"en|ja"_s, Text::tr("The language of the output."));
    define({u"verbose"_s}, {}, Text::tr("Log each step on standard error, for a bug report."));
    define({u"h"_s, u"help"_s}, {}, Text::tr("Show this help."));
    if (!m_parser.parse(QStringList{u"mitibench-cli"_s} + m_words)) {
        const QStringList unknown = m_parser.unknownOptionNames();
        reject(unknown.isEmpty() ? m_parser.errorText()
                                 : Text::tr("Unknown option %1. “mitibench-cli %2 --help” lists the options.")
                                       .arg(dashed(unknown.first()), m_synopsis.section(u' ', 0, 0)));
    }
    choice<Language>(u"language"_s);
    if (has(u"verbose"_s)) {
        enableLogging();
    }
    if (operands().size() < fewest) {
        reject(Text::tr("An argument is missing. Usage: mitibench-cli %1").arg(m_synopsis));
    }
    rejectOperandsAfter(most);
}

void Arguments::rejectOperandsAfter(qsizetype count)
{
    if (operands().size() > count) {
        reject(Text::tr("Unexpected argument “%1”. Usage: mitibench-cli %2").arg(operands().at(count), m_synopsis));
    }
}

QStringList Arguments::optionNames() const
{
    QStringList names;
    for (const QCommandLineOption &option : m_options) {
        names << option.names().constLast();
    }
    return names;
}

QList<std::pair<QString, QString>> Arguments::inOrder(const QStringList &options) const
{
    QList<std::pair<QString, QString>> given;
    QHash<QString, qsizetype> counts;
    for (const QString &option : m_parser.optionNames()) {
        if (options.contains(option)) {
            given.emplace_back(option, texts(option).value(counts[option]++));
        }
    }
    return given;
}

QString Arguments::action(const QList<const char *> &ids)
{
    QString word = operands().value(0);
    if (std::ranges::none_of(ids, [&](const char *id) { return word == QLatin1StringView(id); })) {
        rejectOperandsAfter(0);
    }
    return word;
}

QString Arguments::text(const QString &option, qsizetype longest)
{
    QString value = m_parser.value(option);
    // A later setting may override an earlier one, but a second host or file would be left out in silence.
    if (const QStringList values = texts(option); values.count(value) < values.size()) {
        reject(Text::tr("%1 can be given only once.").arg(dashed(option)));
    }
    if (has(option) && value.trimmed().isEmpty()) {
        reject(Text::tr("%1 needs a value that is not empty.").arg(dashed(option)));
    }
    if (value.size() > longest) {
        reject(Text::tr("%1 takes at most %2 characters.").arg(dashed(option)).arg(longest));
    }
    return value;
}

QList<int> Arguments::counts(const QString &option, int highest)
{
    QList<int> values;
    for (const QString &word : has(option) ? texts(option).join(u',').split(u',') : QStringList()) {
        const int value = word.toInt();
        if (value < 1 || value > highest) {
            reject(Text::tr("%1 needs a whole number from 1 to %2, not “%3”.")
                       .arg(dashed(option), QString::number(highest), word));
        }
        values << value;
    }
    return values;
}

std::optional<int> Arguments::count(const QString &option, int highest)
{
    const QList<int> values = counts(option, highest);
    if (values.size() > 1) {
        reject(Text::tr("%1 takes one number only.").arg(dashed(option)));
    }
    return values.isEmpty() ? std::nullopt : std::optional(values.first());
}

std::optional<double> Arguments::number(const QString &option, double lowest, double highest)
{
    if (!has(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const QString word = m_parser.value(option);
    const double value = word.toDouble(&isNumber);
    if (!(isNumber && value >= lowest && value <= highest)) {
        reject(Text::tr("%1 needs a number from %2 to %3, not “%4”.")
                   .arg(dashed(option), QString::number(lowest), QString::number(highest), word));
    }
    return value;
}

QString Arguments::label()
{
    return text(u"label"_s, longestLabel);
}

QMap<QString, QString> Arguments::notes()
{
    const auto notes = parseNotes(texts(u"note"_s));
    if (!notes) {
        reject(describe(notes.error()));
        return {};
    }
    return *notes;
}

OpenOptions Arguments::openOptions()
{
    return {choice<TableValues>(u"values"_s), count(u"copies"_s, mostCopies),
            has(u"encoding"_s) ? std::optional(text(u"encoding"_s)) : std::nullopt};
}

void Arguments::reject(const QString &message)
{
    m_mistake = m_mistake.value_or(message);
}

void Arguments::rejectAllBut(const QString &option)
{
    const QStringList allowed{option, u"all"_s, u"keep-private"_s, u"host"_s, u"json"_s, u"language"_s, u"verbose"_s};
    for (const QString &given : m_parser.optionNames() + operands()) {
        if (!allowed.contains(given)) {
            reject(Text::tr("%1 takes the tests and options from the saved run, so “%2” cannot be given with it.")
                       .arg(dashed(option), operands().contains(given) ? given : dashed(given)));
        }
    }
}

void Arguments::rejectWithout(const QString &option, const QString &missing)
{
    if (has(option)) {
        reject(Text::tr("%1 is for %2, which is not given.").arg(dashed(option), missing));
    }
}

void Arguments::rejectChoice(const QString &option, const QList<const char *> &ids)
{
    QStringList names;
    for (const char *id : ids) {
        names << QString::fromLatin1(id);
    }
    reject(Text::tr("%1 needs one of %2, not “%3”.").arg(dashed(option), joinList(names), m_parser.value(option)));
}

std::optional<ExitStatus> Arguments::earlyExit() const
{
    if (!has(u"help"_s)) {
        return m_mistake ? std::optional(failUsage(*m_mistake)) : std::nullopt;
    }
    if (m_optionReader) {
        m_optionReader(m_options);
        return ExitStatus::Done;
    }
    Table table{Text::tr("Options:"), {{}, {}}};
    for (const QCommandLineOption &option : m_options) {
        QStringList names = option.names();
        std::ranges::transform(names, names.begin(), dashed);
        table.rows << Table::Row{
            {QString("  "_L1 + names.join(", "_L1) + u' ' + option.valueName()), option.description()}};
    }
    print(Text::tr("Usage: mitibench-cli %1").arg(m_synopsis) + "\n\n"_L1 + m_description + "\n\n"_L1
          + toPlainText(table));
    return ExitStatus::Done;
}

}
