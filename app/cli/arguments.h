// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/library/inputs.h"
#include "engine/model/secrets.h"
#include "terminal.h"

#include <QCommandLineParser>

namespace mitibench::cli {

/// One command's arguments. Its readers remember the first mistake, so a command reads all it needs and then asks
/// once whether to stop.
class Arguments
{
public:
    /// `synopsis` starts with the command's name.
    Arguments(QString synopsis, QString description, QStringList words);

    /// Without a `valueName` the option is a switch.
    void define(const QStringList &names, const QString &valueName, const QString &description);
    void defineLabelAndNotes();
    void defineKeepPrivate();
    void defineAll();
    void defineUnknownCopies();
    void defineOpenOptions();
    /// Expects between `fewest` and `most` operands.
    void parse(qsizetype fewest, qsizetype most = std::numeric_limits<qsizetype>::max());

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    /// Of those defined so far.
    [[nodiscard]] QStringList optionNames() const;
    [[nodiscard]] bool has(const QString &option) const { return m_parser.isSet(option); }
    [[nodiscard]] bool wantsJson() const { return has(u"json"_s); }
    [[nodiscard]] QStringList texts(const QString &option) const { return m_parser.values(option); }
    /// Those options with their values, as they follow one another.
    [[nodiscard]] QList<std::pair<QString, QString>> inOrder(const QStringList &options) const;
    /// Empty when the option is not given; an empty value is a mistake.
    QString text(const QString &option, qsizetype longest = std::numeric_limits<qsizetype>::max());
    /// From repeated options and comma-separated lists.
    QList<int> counts(const QString &option, int highest);
    std::optional<int> count(const QString &option, int highest);
    std::optional<double> number(const QString &option, double lowest, double highest);
    /// The first operand, which must be one of those.
    QString action(const QList<const char *> &ids);
    QString label();
    QMap<QString, QString> notes();
    OpenOptions openOptions();

    template<Identified Enum>
    std::optional<Enum> choice(const QString &option)
    {
        const auto chosen = fromId<Enum>(m_parser.value(option));
        if (has(option) && !chosen) {
            const auto ids = idsOf(Enum{});
            rejectChoice(option, QList<const char *>(ids.begin(), ids.end()));
        }
        return chosen;
    }

    [[nodiscard]] Secrets secrets() const { return has(u"keep-private"_s) ? Secrets::Kept : Secrets::Masked; }

    /// Where one screen is to be shown in place of everything.
    [[nodiscard]] std::optional<Screen> screen() const
    {
        return has(u"all"_s) || wantsJson() ? std::nullopt : outputScreen();
    }

    void reject(const QString &message);
    /// If the option is given, though it only applies to `missing`.
    void rejectWithout(const QString &option, const QString &missing);
    /// Rejects operands, and options other than that one and those of every command.
    void rejectAllBut(const QString &option);
    void rejectOperandsAfter(qsizetype count);
    void rejectChoice(const QString &option, const QList<const char *> &ids);
    /// It is given the options, in place of printing the help.
    using OptionReader = std::function<void(const QList<QCommandLineOption> &)>;
    void divertHelp(OptionReader reader) { m_optionReader = std::move(reader); }
    /// Prints the help or the first mistake, if there is either.
    [[nodiscard]] std::optional<ExitStatus> earlyExit() const;

private:
    QString m_synopsis;
    QString m_description;
    QStringList m_words;
    QCommandLineParser m_parser;
    QList<QCommandLineOption> m_options;
    std::optional<QString> m_mistake;
    OptionReader m_optionReader;
};

}
