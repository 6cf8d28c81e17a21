// SPDX-License-Identifier: GPL-3.0-or-later
#include "answer.h"

#include "billtable.h"
#include "costs.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "engine/wording/updates.h"
#include "ownwork.h"
#include "sideanswer.h"
#include "suspecttables.h"
#include "twobytwoanswer.h"

namespace mitibench {
namespace {

QString mitigationSentence(const Comparison &comparison, const Finding &finding)
{
    QStringList names;
    for (const Cause &cause : comparison.causes) {
        if (cause.side == finding.side && !cause.movedTests.isEmpty()) {
            std::ranges::transform(cause.files, std::back_inserter(names), commonNameOf);
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString()
                           : Text::tr("The change to the mitigation for %1 is a possible cause.").arg(shortList(names));
}

Answer answerOfFindings(const Comparison &comparison)
{
    const Finding &leading = leadingFinding(comparison);
    const Answer ofLeading = answerOfSide(comparison, leading);
    const std::optional<Answer> ofBoth = answerOfTwoByTwo(comparison);
    Answer answer = ofBoth.value_or(ofLeading);
    QStringList sentences{ofBoth ? ofLeading.text() : ofLeading.detail};
    for (const Finding &finding : comparison.findings) {
        if (finding.side != leading.side) {
            const Answer other = answerOfSide(comparison, finding);
            sentences << withFullStop(other.title);
            answer.gist.others =
                comparison.findings.size() == 2 ? withFullStop(other.gist.heading) : answer.gist.others;
        }
    }
    if (const QStringList changes = updateTexts(comparison.facts);
        comparison.findings.size() == 1 && !changes.isEmpty()) {
        sentences
            << Text::tr("What changed: %1.").arg(changes.join(Text::tr("; ", "between the clauses of a sentence")));
    }
    const auto decided =
        std::ranges::find_if(comparison.findings, &std::optional<Tradeoff>::has_value, &Finding::tradeoff);
    sentences << (decided == comparison.findings.end() ? QString() : decisionSentence(comparison, *decided));
    answer.detail = joinSentences(sentences);

    QStringList causes{mitigationSentence(comparison, leading), suspectSentence(comparison, leading)};
    answer.evidence =
        joinSentences(causes
                      + QStringList{leading.isProvisional() && leading.isJudged()
                                        ? Text::tr("It is provisional, because a side was measured in only one boot.")
                                        : evidenceNote(comparison)});
    causes << priceSentence(comparison, leading);
    causes.removeAll(QString());
    // Whoever turned the mitigations off knows the cause.
    answer.gist.cause = leading.tradeoff || ofBoth ? QString() : causes.value(0);
    answer.gist.step = ofLeading.gist.step;
    return answer;
}

}

QString withFullStop(const QString &title)
{
    return Text::tr("%1.", "ends a sentence").arg(title);
}

QString Answer::text() const
{
    return joinSentences({withFullStop(title), detail});
}

Answer answerOf(const Comparison &comparison)
{
    if (comparison.isEmulated()) {
        const QString title = Text::tr("Emulated guests show that measuring works, and no cost");
        return {u"–"_s, Text::tr("emulated"), Tone::Muted, title, {}, {}, {title}};
    }
    Answer answer = comparison.bill ? billAnswer(comparison) : answerOfFindings(comparison);
    if (comparison.hasGuests()) {
        answer.detail = joinSentences(
            {answer.detail,
             Text::tr("A guest shows the kernel's own costs, and not those of microcode, BIOS or devices.")});
        answer.gist.cause = joinSentences({answer.gist.cause, Text::tr("This was measured in guests.")});
    }
    return answer;
}

QStringList answerParagraphs(const Comparison &comparison)
{
    const Answer answer = answerOf(comparison);
    return answer.evidence.isEmpty() ? QStringList{answer.text()} : QStringList{answer.text(), answer.evidence};
}

}
