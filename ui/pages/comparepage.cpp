// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparepage.h"

#include "engine/charts/chartcaptions.h"
#include "engine/documents/answer.h"
#include "engine/documents/costs.h"
#include "engine/documents/plaintables.h"
#include "engine/formats/markdown.h"
#include "engine/library/exporting.h"
#include "engine/privacy/privacy.h"
#include "engine/selection/notices.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "ui/charts/chartimage.h"
#include "ui/exports/articledialog.h"
#include "ui/exports/imagedialog.h"
#include "ui/exports/tabledialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portalpaths.h"
#include "ui/widgets/textstack.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QVBoxLayout>

namespace mitibench {

ComparePage::ComparePage(const Workflow &workflow, RunLibrary &library)
    : m_library(library)
    , m_picker(new RunPicker(workflow, library, m_export))
{
    m_views->setObjectName("views");
    // It gives way on a small screen, where the answer comes first.
    m_views->setMinimumHeight(5 * fontMetrics().height());
    for (QWidget *view :
         std::initializer_list<QWidget *>{m_outline, m_chart, m_tables, m_changes, m_meaning, m_method}) {
        m_views->addTab(view, {});
    }
    m_export->setObjectName("export");
    m_export->setMenu(new QMenu(m_export));
    m_export->menu()->addActions(exportActions());
    emphasize(m_export);
    emphasize(m_measure);
    for (QWidget *top : std::initializer_list<QWidget *>{m_picker, m_answer}) {
        top->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }
    auto *firstSteps = new QHBoxLayout(m_firstSteps);
    firstSteps->setContentsMargins(0, 6, 0, 0);
    firstSteps->addWidget(m_measure);
    firstSteps->addWidget(m_import);
    firstSteps->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_picker);
    layout->addWidget(m_answer);
    layout->addWidget(m_firstSteps);
    layout->addWidget(m_views, 1);
    layout->addStretch();

    connect(m_picker, &RunPicker::changed, this, &ComparePage::refresh);
    connect(m_views, &QTabWidget::currentChanged, this, &ComparePage::fillCurrentView);
    ComparePage::retranslate();
    setExportable(false);
}

void ComparePage::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    setExportable(m_comparison.has_value());
}

void ComparePage::hideEvent(QHideEvent *event)
{
    Panel::hideEvent(event);
    setExportable(false);
}

void ComparePage::setExportable(bool isExportable)
{
    for (QAction *action : exportActions()) {
        action->setEnabled(isExportable);
    }
}

void ComparePage::refresh()
{
    const Result<Comparison> comparison =
        compareIn(m_library.store(), m_picker->configurations(),
                  {.layout = m_picker->layoutOfSides(), .running = m_running, .unreadable = m_library.unreadableIds()});
    m_comparison = comparison ? std::optional(*comparison) : std::nullopt;
    m_views->setVisible(m_comparison.has_value());
    m_export->setVisible(m_comparison.has_value());
    Q_EMIT compared();
    m_firstSteps->setVisible(!comparison && m_picker->runCount() < 2);
    setExportable(m_comparison.has_value());
    m_filledViews.clear();
    if (!comparison) {
        const bool isFirstUse = m_picker->runCount() < 2;
        const QString needsTwo = isFirstUse ? tr("A comparison needs two runs.") : tr("Choose what to compare, above.");
        return m_answer->setMessage(
            comparison.error().is(notices::needsTwo) ? needsTwo : describe(comparison.error()),
            isFirstUse ? tr("Measure before and after an update, or drop two old logs on this window.") : QString());
    }
    m_answer->setComparison(*comparison);
    m_costs = costDocument(*comparison);
    m_views->setTabVisible(m_views->indexOf(m_meaning),
                           !m_costs.summary.isEmpty() || !m_costs.tables.isEmpty() || !m_costs.footnotes.isEmpty());
    m_chart->setComparison(*comparison);
    fillCurrentView();
}

void ComparePage::fillCurrentView()
{
    QWidget *view = m_views->currentWidget();
    if (!m_comparison || m_filledViews.contains(view)) {
        return;
    }
    m_filledViews << view;
    const Comparison &comparison = *m_comparison;
    if (view == m_outline) {
        m_outline->setOutline(outlineOf(comparison));
    } else if (view == m_tables) {
        m_tables->setDocument({.tables = plainResultTables(comparison)});
    } else if (view == m_changes) {
        const Table changed = changedFactsTable(comparison);
        m_changes->setDocument({.summary = {changedFactsNote(comparison)},
                                .tables = changed.rows.isEmpty() ? QList<Table>() : QList{changed},
                                .foldedTables = {equalFactsTable(comparison)}});
    } else if (view == m_meaning) {
        m_meaning->setDocument(m_costs);
    } else if (view == m_method) {
        const QStringList paragraphs =
            QStringList{answerOf(comparison).text()} + tableFootnotes(comparison) + warningTexts(comparison.warnings);
        m_method->setDocument({.summary = {paragraphs.join("\n\n"_L1)},
                               .foldedTables = areaTables(comparison) + resultTables(comparison)});
    }
}

QString ComparePage::remark() const
{
    return m_comparison
        ? u"%1 → %2"_s.arg(m_comparison->configurations.first().name, m_comparison->configurations.last().name)
        : QString();
}

void ComparePage::savePng()
{
    dialogs::chooseDestination(
        this, u"mitibench.png"_s, [this, comparison = *m_comparison, choice = m_chart->choice()](const QString &path) {
            const Result<QByteArray> png = inExportLanguage(
                [&] { return encodeChart(chartOf(withoutPrivateDetails(comparison), choice), ImageFormat::Png); });
            const Status written = png ? writeExport(path, *png) : png.error();
            written ? Q_EMIT saved(tr("Exported to %1").arg(displayPath(path))) : Q_EMIT failed(written.error());
        });
}

void ComparePage::copyMarkdown()
{
    const QString text =
        inExportLanguage([this] { return toMarkdown(comparisonDocument(withoutPrivateDetails(*m_comparison))); });
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT copied();
}

void ComparePage::exportChart()
{
    const auto source = [comparison = *m_comparison, choice = m_chart->choice()](PrivateDetails details) {
        return chartOf(comparisonToExport(comparison, details), choice);
    };
    (new ImageDialog(this, source))->open();
}

void ComparePage::exportTables()
{
    (new TableDialog(this, *m_comparison))->open();
}

void ComparePage::exportArticle()
{
    (new ArticleDialog(this, *m_comparison))->open();
}

/// The picker retranslates itself, and so has the comparison rebuilt.
void ComparePage::retranslate()
{
    const std::array titles{tr("Summary"),      tr("Chart"),         tr("All results"),
                            tr("What changed"), tr("What it means"), tr("Method")};
    for (int view = 0; view < m_views->count(); ++view) {
        m_views->widget(view)->setAccessibleName(titles.at(view));
        m_views->setTabText(view, titles.at(view));
    }
    m_export->setText(tr("E&xport"));
    m_savePng->setText(tr("Save the chart as &PNG…"));
    m_exportChart->setText(tr("&Chart, with options…"));
    m_exportTables->setText(tr("&Tables…"));
    m_exportArticle->setText(tr("&Article…"));
    m_copy->setText(tr("Copy as &Markdown"));
    m_measure->setText(tr("Measure &now"));
    m_import->setText(tr("&Import…"));
}

}
