// SPDX-License-Identifier: GPL-3.0-or-later
#include "completion.h"

#include "engine/charts/comparisoncharts.h"
#include "engine/formats/comparisonformats.h"
#include "engine/storage/runindex.h"
#include "engine/workflow/savedlists.h"
#include "terminal.h"

#include <QRegularExpression>

namespace mitibench::cli {
namespace {

/// For a word of the help, which stands for itself unless it is in capitals.
QStringList wordsFor(const QString &placeholder)
{
    QStringList words;
    if (placeholder == "TEST"_L1) {
        words = allTests();
    } else if (placeholder == "GROUP"_L1) {
        words = groupNames();
    } else if (placeholder == "WORKLOAD"_L1) {
        const Result<QList<UserCommand>> saved = savedWorkloads(RunStore());
        std::ranges::transform(saved ? *saved : QList<UserCommand>(), std::back_inserter(words), &UserCommand::name);
    } else if (placeholder == "RUN"_L1 || placeholder == "BASE"_L1) {
        for (const RunSummary &run : RunIndex(RunStore()).list().runs) {
            words << run.id << run.label;
        }
    } else if (placeholder == "FORMAT"_L1) {
        std::ranges::transform(outputFormats(), std::back_inserter(words), &OutputFormat::id);
    } else if (placeholder == "KIND"_L1) {
        std::ranges::transform(idsOf(ChartKind()), std::back_inserter(words),
                               [](const char *id) { return QString::fromLatin1(id); });
    } else if (placeholder == "CVE"_L1) {
        words = knownVulnerabilityFiles();
    } else if (placeholder == placeholder.toLower()) {
        words << placeholder;
    }
    return words;
}

}

QStringList wordsAfter(const QString &previous, const QString &synopsis, const QList<QCommandLineOption> &options)
{
    static const QRegularExpression separator(uR"([][ |]+|\.\.\.)"_s);
    const bool isFirst = previous == synopsis.section(u' ', 0, 0);
    QStringList placeholders = synopsis.section(u' ', 1).split(separator, Qt::SkipEmptyParts);
    placeholders.removeIf([&](const QString &word) { return !isFirst && word == word.toLower(); });
    QStringList words;
    for (const QCommandLineOption &option : options) {
        if (words.emplace_back("--"_L1 + option.names().constLast()) == previous && !option.valueName().isEmpty()) {
            placeholders = option.valueName().split(u'|');
        }
    }
    for (const QString &placeholder : std::as_const(placeholders)) {
        words << wordsFor(placeholder);
    }
    return words;
}

void printCompletions(const QStringList &words, const QString &typed)
{
    // A label is anyone's text, which bash would put on the command line unquoted.
    static const QRegularExpression plain(uR"(\A[\w.+-]+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList fitting = words.filter(plain);
    fitting.removeIf([&](const QString &word) {
        return !word.startsWith(typed) || word.startsWith(u'-') != typed.startsWith(u'-');
    });
    fitting.removeDuplicates();
    print(fitting.isEmpty() ? QString() : fitting.join(u'\n') + u'\n');
}

}
