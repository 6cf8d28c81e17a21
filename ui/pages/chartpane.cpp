// SPDX-License-Identifier: GPL-3.0-or-later
#include "chartpane.h"

#include "engine/wording/summary.h"
#include "ui/models/desktopcolours.h"
#include "ui/widgets/remembered.h"

#include <QStandardItemModel>
#include <QVBoxLayout>

namespace mitibench {

ChartPane::ChartPane()
{
    m_kind->addItems(QStringList(idsOf(ChartKind()).size()));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // Not under the first release's key, whose numbers meant other kinds.
    remember(m_kind, u"kindOfChart"_s);
    m_kindTitle->setBuddy(m_kind);
    m_test->setObjectName("chartTest");
    m_test->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_test->setMinimumContentsLength(30);
    m_byEffect->setChecked(true);
    remember(m_byEffect, u"sortByEffect"_s);

    auto *controls = new QHBoxLayout;
    for (QWidget *control : std::initializer_list<QWidget *>{m_kindTitle, m_kind, m_test, m_byEffect}) {
        controls->addWidget(control);
    }
    controls->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(controls);
    layout->addWidget(m_view);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ChartPane::draw);
    connect(m_test, &QComboBox::activated, this, &ChartPane::draw);
    connect(m_byEffect, &QCheckBox::toggled, this, &ChartPane::draw);
    ChartPane::retranslate();
}

void ChartPane::setComparison(const Comparison &comparison)
{
    m_comparison = comparison;
    const QString chosenTest = choice().test;
    m_test->clear();
    for (const ComparisonRow &row : comparison.rows) {
        if (m_test->findData(row.key.test) < 0) {
            m_test->addItem(withoutControls(testNameOf(row)), row.key.test);
        }
    }
    m_test->setCurrentIndex(std::max(0, m_test->findData(chosenTest)));

    const auto *kinds = qobject_cast<QStandardItemModel *>(m_kind->model());
    for (int kind = 0; kind < m_kind->count(); ++kind) {
        kinds->item(kind)->setEnabled(hasChart(comparison, static_cast<ChartKind>(kind)));
    }
    if (!kinds->item(m_kind->currentIndex())->isEnabled()) {
        const QSignalBlocker keepsTheSetting(m_kind);
        m_kind->setCurrentIndex(0);
    }
    draw();
}

void ChartPane::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    draw();
}

ChartChoice ChartPane::choice() const
{
    return {static_cast<ChartKind>(m_kind->currentIndex()), m_byEffect->isChecked() ? RowOrder::Effect : RowOrder::Test,
            m_test->count() > 0 ? m_test->currentData().toString() : QString(indexId)};
}

void ChartPane::draw()
{
    const ChartChoice chosen = choice();
    m_test->setVisible(chosen.kind == ChartKind::Timeline);
    m_byEffect->setVisible(chosen.kind == ChartKind::AllChanges || chosen.kind == ChartKind::Relative
                           || chosen.kind == ChartKind::Copies);
    if (!isVisible()) {
        return;
    }
    ChartSpec chart = chartOf(m_comparison, chosen);
    chart.look.theme = desktopTheme();
    m_view->setPlots(chart);
}

/// The page sets the comparison again.
void ChartPane::retranslate()
{
    m_kindTitle->setText(tr("&Kind:"));
    for (int kind = 0; kind < m_kind->count(); ++kind) {
        m_kind->setItemText(kind, nameOf(static_cast<ChartKind>(kind)));
    }
    m_test->setAccessibleName(tr("Test"));
    m_byEffect->setText(tr("&Sort by effect"));
}

}
