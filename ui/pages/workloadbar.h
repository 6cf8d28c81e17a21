// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "commanddialog.h"
#include "engine/documents/ownwork.h"
#include "engine/storage/runstore.h"
#include "testlist.h"

namespace mitibench {

/// The buttons by which the user's commands get into a list of tests. What is typed there is saved as a workload.
class WorkloadBar : public QWidget
{
    Q_OBJECT

public:
    WorkloadBar(TestList *tests, CommandDialog::Place place);

    /// Lists the store's workloads, and offers the commands of its runs.
    void learnFrom(const QList<RunSummary> &runs, const RunStore &store);
    [[nodiscard]] const KnownTimes &times() const { return m_times; }
    void retranslate();

private:
    void offerStarters();
    void offerCommandsOf(const QList<RunSummary> &runs);
    /// `formerName` is that of the saved workload that is being edited.
    void ask(const UserCommand &command, CommandDialog::Origin origin, const QString &formerName = {});

    TestList *m_tests;
    CommandDialog::Place m_place;
    RunStore m_store;
    KnownTimes m_times;
    QPushButton *m_add;
    QPushButton *m_starters = new QPushButton;
    QPushButton *m_ofRuns = new QPushButton;
    QLabel *m_fault = makeLabel(u"workloadsFault"_s, Tone::Bad);
};

}
