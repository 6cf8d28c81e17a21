// SPDX-License-Identifier: GPL-3.0-or-later
#include "sideanswer.h"

#include "costs.h"
#include "engine/wording/quantities.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "fleettables.h"
#include "gist.h"
#include "ownwork.h"

namespace mitibench {
namespace {

/// A command's own figures say more to its user than a percentage.
QString withValues(const QString &text, const Line &line)
{
    const auto values = valuesOf(line);
    return values ? Text::tr("%1, from %2 to %3").arg(text, values->front(), values->back()) : text;
}

/// Words one side's finding.
class Teller
{
public:
    Teller(const Comparison &comparison, const Finding &finding)
        : m_comparison(comparison)
        , m_finding(finding)
        , m_name(comparison.configurations[finding.side].name)
        , m_baseline(comparison.configurations.first().name)
        , m_untold(finding.areas)
    {
    }

    Answer answer()
    {
        Answer answer = opening();
        answer.gist = gistOf(m_comparison, m_finding, m_lead, m_untold, answer.title);
        leadWithCommand(answer);
        QStringList sentences = fleetSentences(m_comparison, m_finding.side);
        sentences << (m_finding.isJudged() ? areaSentences() : QStringList{scoresSentence()}) << testSentences()
                  << priceSentence(m_comparison, m_finding) << forecastSentences(m_comparison, m_finding.side);
        if (m_finding.kind == Finding::Kind::Unresolved && m_finding.nextStep) {
            sentences << adviceFor(*m_finding.nextStep);
        }
        answer.detail = joinSentences(sentences);
        return answer;
    }

private:
    [[nodiscard]] QString nameOf(const Line &line) const { return mitibench::nameOf(line, m_comparison); }

    /// Where the title is of something else, the command that may have lost most goes before it.
    void leadWithCommand(Answer &answer)
    {
        const auto lead = std::ranges::min_element(m_untold, {}, [](const Line &area) {
            return std::pair(area.area != Area::Command, area.change.interval.value_or(Interval{HUGE_VAL}).low);
        });
        if (m_toldRow.group() == TestGroup::Command || !m_finding.isJudged() || m_finding.kind == Finding::Kind::Failed
            || lead == m_untold.end() || lead->area != Area::Command) {
            return;
        }
        const Line command = m_untold.takeAt(lead - m_untold.begin());
        const Change &change = command.change;
        const QString name = nameOf(command);
        const QString clause = !change.interval ? Text::tr("Your %1 could not be judged").arg(name)
            : change.isConfirmed()
            ? Text::tr("Your %1 is %2 faster (%3)").arg(name, sizeText(change), sizeRangeText(change))
            : Text::tr("Your %1 lost at most %2").arg(name, mostLostBy(change));
        answer.title = Text::tr("%1. %2", "two sentences of a title")
                           .arg(change.interval ? withValues(clause, command) : clause, answer.title);
    }

    Answer opening()
    {
        switch (m_finding.kind) {
        case Finding::Kind::Failed:
            return ofFailure();
        case Finding::Kind::Slower:
            return ofChange(Verdict::Slower, m_finding.slower);
        case Finding::Kind::Faster:
            return ofChange(Verdict::Faster, m_finding.faster);
        case Finding::Kind::UnknownNoise:
            return ofUnknownNoise();
        case Finding::Kind::Bounded:
            return ofBound();
        case Finding::Kind::Unresolved:
            break;
        }
        if (m_finding.areas.isEmpty()) {
            return {.figure = u"–"_s, .title = Text::tr("“%1” has no result in common with the baseline").arg(m_name)};
        }
        return {Text::tr("Unclear"), Text::tr("no change is confirmed"), Tone::Muted,
                Text::tr("These runs cannot tell whether “%1” changed the speed").arg(m_name)};
    }

    [[nodiscard]] Answer ofFailure() const
    {
        QStringList names;
        std::ranges::transform(m_finding.failed, std::back_inserter(names),
                               [](const TestName &test) { return test.text(); });
        return {Text::tr("Failed"), shortList(names), Tone::Bad,
                Text::tr("%1 ran in “%2”, but failed in “%3”").arg(shortList(names), m_baseline, m_name)};
    }

    /// An area speaks first, then the clock, a machine, and last single tests, whose size would mislead.
    Answer ofChange(Verdict direction, const QList<Line> &tests)
    {
        const bool isSlower = direction == Verdict::Slower;
        const auto lead = std::ranges::min_element(m_untold, {}, [direction](const Line &area) {
            return std::tuple(area.change.verdict != direction, area.area != Area::Command,
                              -std::abs(area.estimate.logRatio));
        });
        // A few tests that were picked, as for a toggle, do not stand for their area.
        const auto ofCommand =
            std::ranges::find(tests, TestGroup::Command, [](const Line &row) { return row.name.key.group(); });
        const bool leadsWithTest =
            (ofCommand != tests.end()
             || (m_comparison.rowsOf(m_finding.side).size() < indexTests().size() && !tests.isEmpty()))
            && (lead->area != Area::Command || lead->change.verdict != direction);
        if (leadsWithTest || lead->change.verdict == direction) {
            const Line area = !leadsWithTest ? m_untold.takeAt(lead - m_untold.begin())
                : ofCommand != tests.end()   ? *ofCommand
                                             : tests.first();
            m_untold.removeIf([&](const Line &other) {
                return leadsWithTest && ofCommand == tests.end() && other.area != Area::Command;
            });
            m_toldRow = area.name.key;
            m_lead = area;
            return answerShowing(
                area.change, labelOf(area, m_comparison),
                withValues(
                    (isSlower ? Text::tr("“%1” is %2 slower in %3 (%4)") : Text::tr("“%1” is %2 faster in %3 (%4)"))
                        .arg(m_name, sizeText(area.change), nameOf(area), sizeRangeText(area.change)),
                    area));
        }
        if (m_finding.clock && m_finding.clock->verdict == direction) {
            return answerShowing(
                *m_finding.clock, Text::tr("CPU clock"),
                Text::tr("The CPU's clock changed by %2 in “%1”").arg(m_name, changeText(m_finding.clock->ratio)));
        }
        if (tests.isEmpty()) {
            const auto host = std::ranges::find_if(m_comparison.hosts, [&](const HostChange &one) {
                return one.side == m_finding.side && one.confirmedLoss > 0;
            });
            return answerShowing(host->line.change, host->host,
                                 Text::tr("“%1” is slower on some machines").arg(m_name));
        }
        m_leadsWithTests = true;
        const auto count = static_cast<int>(singleTestsOf(tests).size());
        return {Text::tr("%n test(s)", nullptr, count), mitibench::nameOf(direction), isSlower ? Tone::Bad : Tone::Good,
                (isSlower ? Text::tr("“%1” is slower in %n test(s)", nullptr, count)
                          : Text::tr("“%1” is faster in %n test(s)", nullptr, count))
                    .arg(m_name)};
    }

    Answer ofBound()
    {
        m_untold.removeIf([](const Line &area) { return !area.change.interval; });
        const Line worst = std::ranges::min(m_untold, {}, [](const Line &area) {
            return std::pair(area.area != Area::Command, area.change.interval->low);
        });
        const QString bound = mostLostBy(worst.change);
        const bool isNamed = m_untold.size() == 1 || worst.area == Area::Command;
        m_toldRow = isNamed ? worst.name.key : RowKey();
        m_untold = m_finding.areas;
        m_untold.removeIf([&](const Line &area) { return area.name.key == m_toldRow; });
        return {u"≤ "_s + bound, Text::tr("no cost found"), Tone::Good,
                isNamed ? withValues(
                    Text::tr("No cost found: “%1” lost at most %2 in %3").arg(m_name, bound, nameOf(worst)), worst)
                        : Text::tr("No cost found: “%1” lost at most %2").arg(m_name, bound)};
    }

    [[nodiscard]] QList<ComparisonRow> scores() const
    {
        QList<ComparisonRow> rows = m_comparison.rowsOf(m_finding.side);
        rows.removeIf([](const ComparisonRow &row) { return !row.key.isOverall() && row.key.test != printedScoreId; });
        return rows;
    }

    /// A log's readers know its score, so that leads.
    [[nodiscard]] Answer ofUnknownNoise() const
    {
        const QList<Line> tests = m_finding.slower + m_finding.faster;
        const QList<ComparisonRow> rows = scores() + m_comparison.rowsOf(m_finding.side);
        const ComparisonRow lead = scores().isEmpty() && !tests.isEmpty()
            ? *std::ranges::find(rows, tests.first().name.key, &ComparisonRow::key)
            : rows.first();
        const double ratio = lead.cells[m_finding.side].change->ratio;
        const QString caption = Text::tr("%1, noise unknown").arg(distinctNameOf(lead, m_comparison));
        const QString title = scores().isEmpty()
            ? Text::tr("In %4, “%1” ran at %2 of the speed of “%3”")
                  .arg(m_name, percentText(ratio), m_baseline, distinctNameOf(lead, m_comparison))
            : Text::tr("“%1” scored %2 of “%3”").arg(m_name, percentText(ratio), m_baseline);
        return {changeText(ratio), caption, Tone::Plain, Text::tr("%1 (%2)").arg(title, Text::tr("noise unknown"))};
    }

    [[nodiscard]] QString scoresSentence() const
    {
        QStringList texts;
        for (const ComparisonRow &row : scores()) {
            texts << Text::tr("%1 (%2)").arg(percentText(row.cells[m_finding.side].change->ratio), panelName(row.key));
        }
        return texts.size() > 1 ? Text::tr("The scores are %1.").arg(joinList(texts)) : QString();
    }

    /// Every area that the title left out gets its change or its bound.
    [[nodiscard]] QStringList areaSentences() const
    {
        QStringList sentences;
        QStringList bounds;
        QStringList hints;
        for (const Line &area : m_untold) {
            const Change &change = area.change;
            if (change.isConfirmed() && area.area != Area::None) {
                sentences << (change.ratio < 1 ? Text::tr("It is %1 slower in %2 (%3).")
                                               : Text::tr("It is %1 faster in %2 (%3)."))
                                 .arg(sizeText(change), nameOf(area), sizeRangeText(change));
            } else if (!change.isConfirmed() && change.interval) {
                bounds << Text::tr("%1 in %2", "a share and an area").arg(mostLostBy(change), nameOf(area));
                if (change.verdict == Verdict::Unclear && change.interval->high < 1) {
                    hints << Text::tr("%1 in %2", "a share and an area").arg(sizeText(change), nameOf(area));
                }
            }
        }
        if (!bounds.isEmpty()) {
            const bool isBounded = m_finding.kind == Finding::Kind::Bounded;
            sentences << (isBounded ? Text::tr("The bounds are %1.") : Text::tr("It may have lost up to %1."))
                             .arg(m_finding.areas.first().area == Area::None ? shortList(bounds) : joinList(bounds));
        }
        if (!hints.isEmpty()) {
            sentences << Text::tr("A loss of %1 was seen, but may be chance.").arg(shortList(hints));
        }
        return sentences;
    }

    /// An overall row speaks only where none of its tests does.
    static QList<Line> singleTestsOf(const QList<Line> &rows)
    {
        QList<Line> tests = rows;
        tests.removeIf([](const Line &row) { return row.name.key.isOverall(); });
        return tests.isEmpty() ? rows : tests;
    }

    [[nodiscard]] bool isTold(const Line &row) const
    {
        return row.name.key == m_toldRow || std::ranges::any_of(m_finding.areas, [&](const Line &area) {
                   return area.area == Area::Command && area.name.key.test == row.name.key.test && area.unit
                       && area.change.isConfirmed();
               });
    }

    [[nodiscard]] QStringList testSentences() const
    {
        const bool isJudged = m_finding.isJudged();
        QStringList sentences;
        for (auto [pattern, tests] :
             {std::pair(isJudged ? Text::tr("Slower tests: %1.") : Text::tr("Largest losses: %1."), m_finding.slower),
              std::pair(isJudged ? Text::tr("Faster tests: %1.") : Text::tr("Largest gains: %1."), m_finding.faster)}) {
            tests.removeIf(
                [&](const Line &row) { return isTold(row) || (row.name.key.isOverall() && !m_leadsWithTests); });
            QStringList texts;
            for (const Line &row : singleTestsOf(tests)) {
                texts << nameOf(row) + u' ' + changeText(row.change);
            }
            sentences << (texts.isEmpty() ? QString() : pattern.arg(shortList(texts)));
        }
        return sentences;
    }

    const Comparison &m_comparison;
    const Finding &m_finding;
    QString m_name;
    QString m_baseline;
    QList<Line> m_untold; ///< The areas that the title does not speak of.
    RowKey m_toldRow;
    std::optional<Line> m_lead; ///< The confirmed change that the figure is of.
    bool m_leadsWithTests = false;
};

}

Answer answerShowing(const Change &change, const QString &subject, const QString &title)
{
    return {changeText(change), Text::tr("%1, %2", "a subject and its margin").arg(subject, marginText(change)),
            change.ratio < 1 ? Tone::Bad : Tone::Good, title};
}

Answer answerOfSide(const Comparison &comparison, const Finding &finding)
{
    return Teller(comparison, finding).answer();
}

}
