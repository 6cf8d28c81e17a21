// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/report/comparisonformats.h"
#include "runpicker.h"
#include "ui/charts/chartview.h"
#include "ui/widgets/tableview.h"

#include <QTabWidget>

namespace mitibench {

class ComparePage : public Panel
{
    Q_OBJECT

public:
    explicit ComparePage(RunLibrary &library);

    [[nodiscard]] RunPicker &picker() const { return *m_picker; }

Q_SIGNALS:
    void noticed(const QList<mitibench::Notice> &errors, const QList<mitibench::Notice> &warnings);
    void exported(const QString &path);

protected:
    void retranslate() override;

private:
    void refresh();
    void showComparison(const Comparison &comparison);
    /// With the chosen panel alone, or all.
    [[nodiscard]] ChartSpec chosenChart() const;
    void exportImage(ImageFormat format);
    void exportDocument(OutputFormat format, const QString &ending);
    void finishExport(const Status &status, const QString &path, const QList<Notice> &warnings = {});

    Comparison m_comparison;
    ChartSpec m_chart;
    RunPicker *m_picker;
    QLabel *m_headline = makeLabel(u"headline"_s, Tone::Plain, 1.05);
    QLabel *m_advice = makeLabel(u"advice"_s, Tone::Muted);
    QLabel *m_warnings = makeLabel(u"warnings"_s, Tone::Caution);
    QWidget *m_results = new QWidget;
    QTabWidget *m_views = new QTabWidget;
    ChartView *m_chartView = new ChartView;
    TableStack *m_tables = new TableStack(u"tables"_s);
    TableStack *m_costs = new TableStack(u"costs"_s);
    TableStack *m_changes = new TableStack(u"changes"_s);
    TableStack *m_allWarnings = new TableStack(u"allWarnings"_s);
    QComboBox *m_panel = new QComboBox;
    QPushButton *m_exportOther = new QPushButton;
    QPushButton *m_copy;
    QPushButton *m_exportPng = makeButton(u"exportPng"_s, this, [this] { exportImage(ImageFormat::Png); });
};

}
