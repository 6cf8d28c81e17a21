// SPDX-License-Identifier: GPL-3.0-or-later
#include "answer.h"

#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "fleettables.h"

namespace mitibench {

namespace {

using Finding = Headline::Finding;

struct Tally {
    int slower = 0;
    int faster = 0;
    int same = 0;
    int unclear = 0;
};

Tally tallyOf(const Comparison &comparison, qsizetype side)
{
    Tally tally;
    for (const ComparisonRow &row : comparison.rowsOf(side)) {
        const std::array counts{&tally.slower, &tally.faster, &tally.same, &tally.unclear};
        *counts[static_cast<std::size_t>(row.cells[side].change->verdict.value_or(Verdict::Unclear))] +=
            row.key.isOverall() ? 0 : 1;
    }
    return tally;
}

/// Applications first, since people recognise them.
QString examplesOf(const Comparison &comparison, const Headline &headline, QList<qsizetype> places)
{
    constexpr qsizetype mostExamples = 2;
    places.removeAll(headline.leadRow.value_or(-1));
    std::stable_partition(places.begin(), places.end(), [&](qsizetype place) {
        const TestGroup group = comparison.rows[place].key.group();
        return group == TestGroup::Application || group == TestGroup::Command;
    });
    QStringList texts;
    for (const qsizetype place : places.mid(0, mostExamples)) {
        const ComparisonRow &row = comparison.rows[place];
        texts << distinctNameOf(row, comparison) + u' ' + changeText(row.cells[headline.side].change->ratio);
    }
    return joinList(texts);
}

QString plainSentenceOf(const Comparison &comparison, const Headline &headline, const Tally &tally)
{
    QStringList sentences;
    const auto add = [&](const QString &pattern, const QList<qsizetype> &places) {
        if (const QString examples = examplesOf(comparison, headline, places); !examples.isEmpty()) {
            sentences << pattern.arg(examples);
        }
    };
    if (!headline.isJudged) {
        add(headline.overall.isEmpty() ? Text::tr("Also slower: %1.") : Text::tr("Largest losses: %1."),
            headline.slower);
        add(Text::tr("Largest gains: %1."), headline.faster);
        return joinSentences(sentences);
    }
    const bool leadsWithOverall = headline.overall.contains(headline.leadRow.value_or(-1));
    add(leadsWithOverall ? Text::tr("The losses include %1.") : Text::tr("Also slower: %1."), headline.slower);
    add(headline.finding == Finding::Faster && !leadsWithOverall ? Text::tr("Also faster: %1.")
                                                                 : Text::tr("Faster: %1."),
        headline.faster);
    if (tally.same > 0) {
        sentences << Text::tr("%n result(s) stayed within 2%.", nullptr, tally.same);
    }
    if (tally.unclear > 0) {
        sentences << Text::tr("For %n result(s), the noise is too large to tell.", nullptr, tally.unclear);
    }
    return joinSentences(sentences);
}

QString evidenceOf(const Comparison &comparison, const Headline &headline)
{
    QStringList names;
    for (const Cause &cause : comparison.causes) {
        if (cause.side == headline.side && !cause.movedTests.isEmpty()) {
            std::ranges::transform(cause.files, std::back_inserter(names), commonNameOf);
        }
    }
    names.removeDuplicates();
    QStringList sentences;
    if (!names.isEmpty()) {
        sentences << Text::tr("The change to the mitigation for %1 is a possible cause.").arg(shortList(names));
    }
    sentences << (headline.isProvisional && headline.isJudged
                      ? Text::tr("It is provisional, because a side was measured in only one boot.")
                      : evidenceNote(comparison));
    return joinSentences(sentences);
}

Answer showing(const Change &change, const QString &subject, const QString &title)
{
    const QString caption = !change.verdict ? Text::tr("%1, noise unknown").arg(subject)
        : change.interval
        ? Text::tr("%1, ±%2").arg(subject, percentText((change.interval->high - change.interval->low) / 2))
        : subject;
    const Tone direction = change.ratio < 1 ? Tone::Bad : Tone::Good;
    return {changeText(change.ratio), caption, change.verdict ? direction : Tone::Plain, title};
}

Answer leadingRowAnswer(const Comparison &comparison, const Headline &headline, const Tally &tally)
{
    const ComparisonRow &row = comparison.rows[headline.leadRow.value_or(0)];
    const Change &change = *row.cells[headline.side].change;
    const QString &name = comparison.configurations[headline.side].name;
    const bool isSlower = change.ratio < 1;
    QString title;
    if (!change.verdict && !row.key.isOverall() && row.key.test != printedScoreId) {
        title = Text::tr("In %4, “%1” ran at %2 of the speed of “%3”")
                    .arg(name, percentText(change.ratio), comparison.configurations.first().name, nameOf(row));
    } else if (!change.verdict) {
        title = Text::tr("“%1” scored %2 of “%3”")
                    .arg(name, percentText(change.ratio), comparison.configurations.first().name);
    } else if (row.key.isOverall()) {
        title = (isSlower ? Text::tr("“%1” is slower overall") : Text::tr("“%1” is faster overall")).arg(name);
    } else {
        title = (isSlower ? Text::tr("“%1” is slower in %n result(s)", nullptr, tally.slower)
                          : Text::tr("“%1” is faster in %n result(s)", nullptr, tally.faster))
                    .arg(name);
    }
    return showing(change, distinctNameOf(row, comparison), title);
}

Answer figureAndTitleOf(const Comparison &comparison, const Headline &headline, const Tally &tally)
{
    const QString &name = comparison.configurations[headline.side].name;
    switch (headline.finding) {
    case Finding::SlowerHost: {
        const auto host = std::ranges::find_if(comparison.hosts, [&](const HostChange &one) {
            return one.side == headline.side && one.change.verdict == Verdict::Slower;
        });
        return showing(host->change, host->host, Text::tr("“%1” is slower on some machines").arg(name));
    }
    case Finding::Clock:
        return showing(comparison.clocks[headline.side], Text::tr("CPU clock"),
                       Text::tr("“%1” runs at another CPU clock").arg(name));
    case Finding::Same:
        return {Text::tr("No change"), Text::tr("within 2% in every test with a verdict"), Tone::Good,
                Text::tr("No change in speed was found in “%1”").arg(name)};
    case Finding::Unresolved:
        return {Text::tr("Unclear"), Text::tr("no change is confirmed"), Tone::Muted,
                Text::tr("These runs cannot tell whether “%1” changed the speed").arg(name)};
    case Finding::Nothing:
        return {.figure = u"–"_s, .title = Text::tr("“%1” has no result in common with the baseline").arg(name)};
    default:
        return leadingRowAnswer(comparison, headline, tally);
    }
}

}

QString Answer::opening() const
{
    if (tone == Tone::Plain) {
        // Of unknown noise, whose title has the ratio already.
        return Text::tr("%1.", "ends a sentence").arg(Text::tr("%1 (%2)").arg(title, caption));
    }
    return figure.endsWith(u'%') ? Text::tr("%1: %2 (%3).").arg(title, figure, caption)
                                 : Text::tr("%1.", "ends a sentence").arg(title);
}

QString distinctNameOf(const ComparisonRow &row, const Comparison &comparison)
{
    const bool hasTwin = std::ranges::any_of(comparison.rows, [&](const ComparisonRow &other) {
        return other.key.test == row.key.test && other.key.copies != row.key.copies;
    });
    const QString name = row.key.isOverall() && row.key.hasSizes() ? u"LINPACK"_s : nameOf(row);
    return hasTwin ? Text::tr("%1 (%2)").arg(name, copiesText(row.key)) : name;
}

Answer answerOf(const Comparison &comparison, const Headline &headline)
{
    const Tally tally = tallyOf(comparison, headline.side);
    Answer answer = figureAndTitleOf(comparison, headline, tally);
    QStringList sentences = fleetSentences(comparison, headline.side) << plainSentenceOf(comparison, headline, tally);
    sentences.removeAll(QString());
    answer.sentence = joinSentences(sentences);
    answer.evidence = evidenceOf(comparison, headline);
    return answer;
}

Answer answerOf(const Comparison &comparison)
{
    return answerOf(comparison, leadingHeadline(comparison));
}

QStringList answerParagraphs(const Comparison &comparison)
{
    const Headline &leading = leadingHeadline(comparison);
    const Answer answer = answerOf(comparison, leading);
    QStringList paragraphs{answer.opening(), answer.sentence, answer.evidence};
    for (const Headline &headline : comparison.headlines) {
        paragraphs << (headline.side == leading.side ? QString() : answerOf(comparison, headline).opening());
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

QStringList underminingWarnings(const Comparison &comparison)
{
    QList<Notice> grave = comparison.warnings;
    grave.removeIf(std::not_fn(&Notice::underminesAnswer));
    return warningTexts(grave);
}

}
