// SPDX-License-Identifier: GPL-3.0-or-later
#include "answercard.h"

#include "engine/documents/answer.h"
#include "engine/documents/shownwarnings.h"
#include "engine/wording/text.h"
#include "ui/widgets/textstack.h"

#include <QHBoxLayout>

namespace mitibench {

AnswerCard::AnswerCard()
{
    m_figure->setWordWrap(false);
    m_figure->setMinimumWidth(0);
    m_caption->setFixedWidth(24 * fontMetrics().horizontalAdvance(u'0'));
    auto *left = new QVBoxLayout;
    left->setSpacing(0);
    left->addWidget(m_figure);
    left->addWidget(m_caption);
    auto *answer = new QHBoxLayout;
    answer->setSpacing(14);
    answer->addLayout(left);
    answer->addWidget(new TextStack({m_title, m_sentence, m_evidence}, 0.24), 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(answer);
    // Apart, so that the answers of many sides cannot push them out of sight.
    layout->addWidget(new TextStack({m_warnings}, 0.2));
}

void AnswerCard::setComparison(const Comparison &comparison)
{
    const Answer answer = answerOf(comparison);
    const Answer::Gist &gist = answer.gist;
    setMessage(gist.heading, joinSentences({gist.ownWork, gist.others}));
    setOrHide(m_figure, answer.figure);
    setTone(m_figure, answer.tone);
    setOrHide(m_caption, answer.caption);
    setOrHide(m_evidence, joinSentences({gist.cause, gist.step}));
    setOrHide(m_warnings, (leadingWarnings(comparison) + warningTexts(comparison.asides)).join(u'\n'));
}

void AnswerCard::setMessage(const QString &title, const QString &sentence)
{
    m_title->setText(title);
    setOrHide(m_sentence, sentence);
    for (QLabel *label : {m_figure, m_caption, m_evidence, m_warnings}) {
        setOrHide(label, {});
    }
}

}
