// SPDX-License-Identifier: GPL-3.0-or-later
#include "storyview.h"

#include "ui/widgets/card.h"

#include <QGridLayout>
#include <QPointer>

namespace mitibench {

StoryView::StoryView(RunLibrary &library)
    : m_library(library)
{
    m_subject->setObjectName("subject");
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMinimumContentsLength(30);
    m_subjectTitle->setBuddy(m_subject);
    m_updates->setSelectionMode(QAbstractItemView::SingleSelection);
    m_updates->viewport()->setCursor(Qt::PointingHandCursor);
    auto *card = new Card;
    auto *inside = new QGridLayout(card);
    inside->addWidget(m_subjectTitle, 0, 0);
    inside->addWidget(m_subject, 0, 1);
    inside->addWidget(m_timeline, 1, 0, 1, 3);
    inside->setColumnStretch(2, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(card, 4);
    layout->addWidget(m_updates, 5);

    connect(m_subject, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_timeline->setSteps(timelineOf(m_story, m_subjects.value(index))); });
    connect(m_timeline, &TimelineView::clicked, this, &StoryView::open);
    for (const auto signal : {&TableView::clicked, &TableView::activated}) {
        connect(m_updates, signal, this, [this](const QModelIndex &index) { open(m_story.size() - 1 - index.row()); });
    }
    StoryView::retranslate();
}

void StoryView::tellOf(const QString &machine)
{
    m_library.inBackground(
        [machine, saved = m_library.runs(), store = m_library.store()] { return storyOf(machine, saved, store); },
        [self = QPointer(this)](const QList<Chapter> &story) {
            if (self) {
                self->m_story = story;
                self->retranslate();
                Q_EMIT self->told();
            }
        });
}

void StoryView::open(qsizetype chapter)
{
    if (const std::optional<Comparison> &update = m_story.at(chapter).update) {
        Q_EMIT compareRequested(idsOfRuns(update->configurations.first().runs + update->configurations.last().runs));
    }
}

void StoryView::retranslate()
{
    const TimelineSubject chosen = m_subjects.value(m_subject->currentIndex());
    m_subjects = subjectsOf(m_story);
    m_subject->clear();
    for (const TimelineSubject &subject : std::as_const(m_subjects)) {
        m_subject->addItem(withoutControls(subject.label));
        if (subject.key == chosen.key) {
            m_subject->setCurrentIndex(m_subject->count() - 1);
        }
    }
    m_subjectTitle->setText(tr("Speed &over time:"));
    m_timeline->setAccessibleName(tr("Speed over time"));
    m_updates->setAccessibleName(tr("Updates"));
    m_updates->setTable(updatesTable(m_story));
}

}
