// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "timelineview.h"
#include "ui/models/runlibrary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"

#include <QComboBox>

namespace mitibench {

/// A machine's updates with what each cost, below a timeline.
class StoryView : public Panel
{
    Q_OBJECT

public:
    explicit StoryView(RunLibrary &library);

    /// Compares in the background.
    void tellOf(const QString &machine);
    [[nodiscard]] bool hasUpdates() const { return m_story.size() > 1; }

Q_SIGNALS:
    void told();
    void compareRequested(const QStringList &ids);

protected:
    void retranslate() override;

private:
    void open(qsizetype chapter);

    RunLibrary &m_library;
    QList<Chapter> m_story;
    QList<TimelineSubject> m_subjects;
    QLabel *m_subjectTitle = new QLabel;
    QComboBox *m_subject = new QComboBox;
    TimelineView *m_timeline = new TimelineView;
    TableView *m_updates = new TableView(u"updates"_s);
};

}
