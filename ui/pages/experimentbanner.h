// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/experimenttracker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/foldbutton.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"

namespace mitibench {

/// Above every page: that mitigations are off, where an experiment stands, and the countdown to its next reboot.
class ExperimentBanner : public Panel
{
    Q_OBJECT

public:
    ExperimentBanner(ExperimentTracker &tracker, const SystemInfo &system);

    /// While the window measures, there is nothing else to start.
    void setMeasuring(bool isMeasuring);

Q_SIGNALS:
    void measureRequested(const mitibench::RunPlan &plan);
    void compareRequested(const QStringList &ids);

protected:
    void retranslate() override;

private:
    void follow();
    void openComparison();
    void askToCancel();
    void cancel(AfterCancel after);
    [[nodiscard]] bool wouldReturn() const;

    ExperimentTracker &m_tracker;
    std::optional<Notice> m_unprotected;
    bool m_isMeasuring = false;
    bool m_wasUnderWay = false;
    bool m_isReturning = false; ///< To the normal boot, after a cancel.
    bool m_wasReturning = false;
    QLabel *m_warning = makeLabel(u"unprotected"_s, Tone::Bad, 1.05);
    QWidget *m_news = new QWidget;
    QLabel *m_heading = makeLabel(u"experimentHeading"_s, Tone::Plain, 1.2);
    QLabel *m_text = makeLabel(u"experimentText"_s);
    TableView *m_boots = new TableView(u"experimentBoots"_s);
    FoldButton *m_showBoots = new FoldButton(u"showBoots"_s, m_boots);
    QPushButton *m_measure = makeButton(u"measureBoot"_s, this,
                                        [this] { Q_EMIT measureRequested(m_tracker.standing().value().nextPlan()); });
    QPushButton *m_open = makeButton(u"openExperiment"_s, this, [this] { openComparison(); });
    QPushButton *m_cancel = makeButton(u"cancelExperiment"_s, this, [this] { askToCancel(); });
    QPushButton *m_stay = makeButton(u"stayInBoot"_s, this, [this] { cancel(AfterCancel::Stay); });
};

}
