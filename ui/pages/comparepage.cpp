// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparepage.h"

#include "engine/report/comparisontables.h"
#include "engine/report/costs.h"
#include "engine/report/summary.h"
#include "engine/report/text.h"
#include "engine/storage/files.h"
#include "ui/charts/chartscene.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>
#include <QVBoxLayout>

namespace mitibench {
namespace {

/// More lines above the chart would push it out of the window. The last tab has them all.
constexpr qsizetype mostLinesOnTop = 3;

}

ComparePage::ComparePage(RunLibrary &library)
    : m_picker(new RunPicker(library))
    , m_copy(makeButton(u"copyMarkdown"_s, this, [this] {
        QGuiApplication::clipboard()->setText(formatted(m_comparison, OutputFormat::Markdown));
    }))
{
    m_views->setObjectName("views");
    m_panel->setObjectName("panel");
    m_panel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QWidget *view : std::initializer_list<QWidget *>{m_chartView, m_tables, m_changes, m_costs, m_allWarnings}) {
        m_views->addTab(view, {});
    }
    auto *formats = new QMenu(m_exportOther);
    formats->addAction(u"SVG…"_s, this, [this] { exportImage(ImageFormat::Svg); });
    formats->addAction(u"Markdown…"_s, this, [this] { exportDocument(OutputFormat::Markdown, u"md"_s); });
    formats->addAction(u"HTML…"_s, this, [this] { exportDocument(OutputFormat::Html, u"html"_s); });
    formats->addAction(u"CSV…"_s, this, [this] { exportDocument(OutputFormat::Csv, u"csv"_s); });
    formats->addAction(u"JSON…"_s, this, [this] { exportDocument(OutputFormat::Json, u"json"_s); });
    m_exportOther->setMenu(formats);
    emphasize(m_exportPng);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_panel);
    buttons->addStretch();
    for (QPushButton *button : {m_copy, m_exportOther, m_exportPng}) {
        buttons->addWidget(button);
    }
    auto *results = new QVBoxLayout(m_results);
    results->setContentsMargins(0, 0, 0, 0);
    results->addWidget(m_views);
    results->addLayout(buttons);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_picker);
    splitter->addWidget(new QWidget);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({240, 900});
    auto *right = new QVBoxLayout(splitter->widget(1));
    right->setContentsMargins(6, 0, 0, 0);
    for (QLabel *label : {m_headline, m_advice, m_warnings}) {
        right->addWidget(label);
    }
    right->addWidget(m_results, 1);
    right->addStretch();
    (new QVBoxLayout(this))->addWidget(splitter);

    connect(m_picker, &RunPicker::changed, this, &ComparePage::refresh);
    connect(m_panel, &QComboBox::activated, this, [this] { m_chartView->setChart(chosenChart()); });
    ComparePage::retranslate();
    refresh();
}

void ComparePage::refresh()
{
    const Result<Comparison> comparison = compare(m_picker->configurations(), m_picker->design());
    m_results->setVisible(static_cast<bool>(comparison));
    if (comparison) {
        return showComparison(*comparison);
    }
    const bool needsTwo = comparison.error().code == NoticeCode::NeedsTwo;
    m_headline->setText(needsTwo ? tr("Tick two or more runs with different labels.") : describe(comparison.error()));
    setOrHide(m_advice,
              needsTwo ? tr("Measure before and after an update, or drop two old logs on this window.") : QString());
    m_warnings->hide();
}

void ComparePage::showComparison(const Comparison &comparison)
{
    m_comparison = comparison;
    m_chart = chartOf(comparison);
    const Document whole = comparisonDocument(comparison);
    const QStringList sentences = headlines(comparison);
    m_headline->setText(sentences.mid(0, mostLinesOnTop).join(u'\n'));
    setOrHide(m_advice, adviceFor(comparison));
    setOrHide(m_warnings, m_chart.warnings.join(u'\n'));

    const int chosen = m_panel->count() == m_chart.panels.size() + 1 ? m_panel->currentIndex() : 0;
    m_panel->clear();
    m_panel->addItem(tr("All charts"));
    for (const ChartSpec::Panel &panel : std::as_const(m_chart.panels)) {
        m_panel->addItem(panel.name);
    }
    m_panel->setCurrentIndex(chosen);
    m_chartView->setChart(chosenChart());

    m_tables->setDocument({.summary = sentences.mid(mostLinesOnTop),
                           .tables = resultTables(comparison) + interactionTables(comparison),
                           .footnotes = tableFootnotes(comparison)});
    const Table changed = changedFactsTable(comparison);
    m_changes->setDocument(
        {.summary = {changedFactsNote(comparison)},
         .tables = changed.rows.isEmpty() ? QList<Table>() : QList{Table{{}, changed.columns, changed.rows}},
         .foldedTables = whole.foldedTables});
    m_allWarnings->setDocument({.summary = {whole.warnings.join("\n\n"_L1)}});
    const Document costs = costDocument(comparison);
    m_costs->setDocument(costs);
    m_views->setTabVisible(m_views->indexOf(m_costs), !costs.summary.isEmpty() || !costs.tables.isEmpty());
    m_views->setTabText(m_views->indexOf(m_allWarnings), tr("Warnings (%1)").arg(whole.warnings.size()));
    m_views->setTabVisible(m_views->indexOf(m_allWarnings), whole.warnings.size() > mostLinesOnTop);
}

ChartSpec ComparePage::chosenChart() const
{
    ChartSpec chart = m_chart;
    if (m_panel->currentIndex() > 0) {
        chart.panels = m_chart.panels.mid(m_panel->currentIndex() - 1, 1);
    }
    return chart;
}

void ComparePage::exportImage(ImageFormat format)
{
    dialogs::chooseDestination(
        this, "mitibench."_L1 + idOf(format), [this, format, chart = chosenChart()](const QString &path) {
            finishExport(exportChart(chart, path, imageFormatOf(path).value_or(format)), path,
                         lacksJapaneseFont(chart) ? QList{Notice{NoticeCode::NoJapaneseFont}} : QList<Notice>());
        });
}

void ComparePage::exportDocument(OutputFormat format, const QString &ending)
{
    // Without the byte order mark, Japanese Excel reads a CSV file as Shift_JIS.
    const QByteArray bytes =
        (format == OutputFormat::Csv ? "\xef\xbb\xbf" : "") + formatted(m_comparison, format).toUtf8();
    dialogs::chooseDestination(this, "mitibench."_L1 + ending, [this, bytes](const QString &path) {
        finishExport(writeAtomically(path, bytes), path);
    });
}

void ComparePage::finishExport(const Status &status, const QString &path, const QList<Notice> &warnings)
{
    Q_EMIT noticed(status ? QList<Notice>() : QList{status.error()}, warnings);
    if (status) {
        Q_EMIT exported(path);
    }
}

/// The picker retranslates itself, and so has the comparison rebuilt.
void ComparePage::retranslate()
{
    m_views->setTabText(0, tr("Chart"));
    m_views->setTabText(1, tr("Table"));
    m_views->setTabText(2, tr("What changed"));
    m_views->setTabText(3, tr("What it means"));
    m_copy->setText(tr("Copy as &Markdown"));
    m_exportOther->setText(tr("Export &as"));
    m_exportPng->setText(tr("&Export PNG…"));
}

}
