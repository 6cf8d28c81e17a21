// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/charts/comparisoncharts.h"
#include "ui/charts/chartview.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace mitibench {

/// A comparison's chart, below the controls that choose its kind. It draws only while it is shown.
class ChartPane : public Panel
{
    Q_OBJECT

public:
    ChartPane();

    void setComparison(const Comparison &comparison);
    [[nodiscard]] ChartChoice choice() const;

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void draw();

    Comparison m_comparison;
    QLabel *m_kindTitle = new QLabel;
    QComboBox *m_kind = new QComboBox;
    QComboBox *m_test = new QComboBox;
    QCheckBox *m_byEffect = new QCheckBox;
    ChartView *m_view = new ChartView(u"chart"_s);
};

}
