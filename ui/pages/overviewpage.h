// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/resolution.h"
#include "engine/experiment/experiment.h"
#include "engine/model/switches.h"
#include "ui/widgets/figurecard.h"
#include "ui/widgets/foldbutton.h"
#include "ui/widgets/tableview.h"
#include "updatebanner.h"

class QVBoxLayout;

namespace mitibench {

/// The machine, what to do next, and how well it is protected.
class OverviewPage : public Panel
{
    Q_OBJECT

public:
    OverviewPage(RunLibrary &library, SystemInfo system, SwitchChecks switches,
                 const std::optional<Status> &baselineTimer);

    [[nodiscard]] UpdateBanner &banner() const { return *m_banner; }
    /// For the sidebar.
    [[nodiscard]] QString remark() const;
    void setResolution(const std::optional<Resolution> &resolution);
    /// The comparison for the machine's latest update.
    void setLastUpdate(const std::optional<Comparison> &comparison);
    void setExpectedTime(Seconds expected) { m_banner->setExpectedTime(expected); }

Q_SIGNALS:
    void measureRequested();
    void copied();
    void toggleRequested(mitibench::Switch mitigation);
    void experimentRequested(const mitibench::Question &question);
    void failed(const mitibench::Notice &error);
    void compareRequested(const QStringList &ids);

protected:
    void retranslate() override;

private:
    void showProtection();
    void copyMarkdown();
    void exportImage();
    void openLastUpdate();

    SystemInfo m_system;
    SwitchChecks m_switches;
    std::optional<Resolution> m_resolution;
    std::optional<Comparison> m_lastUpdate;
    UpdateBanner *m_banner;
    QVBoxLayout *m_listPlace;
    QWidget *m_list = nullptr;
    QWidget *m_scroller = nullptr;
    QLabel *m_title = makeLabel(u"machine"_s, Tone::Plain, 1.7);
    QLabel *m_subtitle = makeLabel(u"summary"_s, Tone::Muted);
    FigureCard *m_protection = new FigureCard(u"protection"_s);
    FigureCard *m_update = new FigureCard(u"lastUpdate"_s);
    FigureCard *m_precision = new FigureCard(u"resolution"_s);
    QPushButton *m_openUpdate = makeButton(u"openLastUpdate"_s, this, [this] { openLastUpdate(); });
    QLabel *m_listTitle = makeLabel({}, Tone::Plain, 1.2);
    QWidget *m_details = new QWidget;
    FoldButton *m_showDetails = new FoldButton(u"showFacts"_s, m_details);
    QPushButton *m_copy = makeButton(u"copySystem"_s, this, [this] { copyMarkdown(); });
    QPushButton *m_export = makeButton(u"exportSystem"_s, this, [this] { exportImage(); });
    TableView *m_facts = new TableView(u"facts"_s);
};

}
