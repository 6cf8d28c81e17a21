// SPDX-License-Identifier: GPL-3.0-or-later
#include "runview.h"

#include "engine/charts/runchart.h"
#include "engine/model/runsummary.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "ui/models/desktopcolours.h"

#include <QHBoxLayout>

namespace mitibench {

RunView::RunView(const QString &objectName)
    : m_scores{new FigureCard(objectName + "Score"_L1), new FigureCard({}), new FigureCard({})}
    , m_chart(new ChartView(objectName + "Chart"_L1))
{
    auto *scores = new QHBoxLayout;
    for (FigureCard *card : m_scores) {
        scores->addWidget(card, 1);
    }
    auto *sheet = new Card;
    auto *inside = new QVBoxLayout(sheet);
    inside->setContentsMargins({});
    inside->addWidget(m_chart);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(scores);
    layout->addWidget(sheet, 1);
}

void RunView::setRun(const Run &run)
{
    QList<std::pair<QString, double>> figures;
    for (const Score &score : run.scores()) {
        const QString title = score.tests == indexTests().size() ? tr("Index, %1") : tr("Partial index, %1");
        figures.emplace_back(title.arg(panelName({indexId, score.copies})), score.index);
    }
    double gflops = 0;
    for (const TestResult &result : run.results) {
        gflops = std::max(gflops, result.key.hasSizes() ? result.value.value_or(0) : 0);
    }
    if (gflops > 0) {
        figures.insert(std::min<qsizetype>(figures.size(), 2), {tr("LINPACK, GFLOPS"), gflops});
    }
    QList<std::pair<QString, double>> ofWorkloads;
    for (const WorkloadFigure &own : summaryOf(run).workloads) {
        ofWorkloads.emplace_back(withoutControls(joinList({own.name, own.unit.printedName()})),
                                 own.unit.converted(own.rate));
    }
    figures = ofWorkloads + figures;
    for (qsizetype i = 0; i < std::ssize(m_scores); ++i) {
        m_scores.at(i)->setFigure(figures.value(i).first, roundedText(figures.value(i).second));
        m_scores.at(i)->setVisible(i < figures.size());
    }
    ChartSpec chart = runChart(run);
    chart.look.theme = desktopTheme();
    m_chart->setPlots(chart);
}

}
