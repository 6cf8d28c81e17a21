// SPDX-License-Identifier: GPL-3.0-or-later
#include "historypage.h"

#include "engine/analysis/auditrun.h"
#include "engine/formats/runreport.h"
#include "engine/model/secrets.h"
#include "engine/wording/text.h"
#include "ui/models/runlisting.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

namespace mitibench {
namespace {

constexpr QLatin1StringView sortColumnKey{"sortColumn"};
constexpr QLatin1StringView sortsAscendingKey{"sortsAscending"};

}

HistoryPage::HistoryPage(RunLibrary &library)
    : m_library(library)
    , m_actions(new RunActions(library, this))
    , m_story(new StoryView(library))
    , m_delete(makeButtonFor(m_actions->deleteAction()))
{
    m_search->setObjectName("search");
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    m_list->useSingleLines();
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(m_actions->all());
    m_edit->setMenu(new QMenu(m_edit));
    m_edit->menu()->addActions(m_actions->all());
    QHeaderView *header = m_list->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(std::clamp(QSettings().value(sortColumnKey, static_cast<int>(RunColumn::Started)).toInt(),
                                        0, static_cast<int>(RunColumn::Host)),
                             QSettings().value(sortsAscendingKey).toBool() ? Qt::AscendingOrder : Qt::DescendingOrder);
    layOut();

    connect(&library, &RunLibrary::changed, this, &HistoryPage::refresh);
    connect(m_story, &StoryView::told, this, &HistoryPage::offerStory);
    connect(m_story, &StoryView::compareRequested, this, &HistoryPage::compareRequested);
    connect(m_tabs, &QTabWidget::currentChanged, this, &HistoryPage::showSelection);
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this] { m_isTabChosen = true; });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_shown.clear();
        fillList();
    });
    connect(m_search, &QLineEdit::textEdited, this, &HistoryPage::startSearch);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        QSettings().setValue(sortColumnKey, column);
        QSettings().setValue(sortsAscendingKey, order == Qt::AscendingOrder);
        fillList();
    });
    connect(m_sortBy, &QMenu::triggered, this, [this, header](QAction *action) {
        const auto column = static_cast<int>(m_sortBy->actions().indexOf(action));
        const bool reverses =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        header->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::showSelection);
    connect(m_list, &TableView::doubleClicked, m_actions->all().constFirst(), &QAction::trigger);
    HistoryPage::retranslate();
}

void HistoryPage::layOut()
{
    m_sort->setMenu(m_sortBy);
    m_title->setWordWrap(false);
    m_title->setMinimumWidth(0);
    m_views->setDocumentMode(true);
    m_views->setTabPosition(QTabWidget::South);
    m_views->addTab(m_results, {});
    m_views->addTab(m_details, {});
    // Beside the configuration, where it is seen without scrolling.
    m_list->setTable(listRuns({}, {}, RunColumn::Started, Qt::DescendingOrder).table);
    m_list->horizontalHeader()->moveSection(static_cast<int>(RunColumn::Host), 1);
    auto *actions = new QHBoxLayout;
    for (QPushButton *button : {m_sort, m_edit, m_delete, m_compare}) {
        actions->addWidget(button);
    }
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(new QWidget);
    splitter->addWidget(m_views);
    splitter->setSizes({2500, 2500});
    auto *left = new QVBoxLayout(splitter->widget(0));
    left->setContentsMargins({});
    left->addWidget(m_list);
    left->addLayout(actions);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_title, 1);
    buttons->addWidget(m_search, 1);
    buttons->addWidget(m_import);
    auto *undoing = new QHBoxLayout;
    undoing->addWidget(m_deleted, 1);
    undoing->addWidget(m_undo);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(undoing);
    auto *runs = new QVBoxLayout(m_runs);
    runs->setContentsMargins(0, 6, 0, 0);
    runs->addWidget(m_empty);
    runs->addWidget(splitter, 1);
    m_tabs->setObjectName("historyTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_story, {});
    m_tabs->addTab(m_runs, {});
    offerStory();
}

void HistoryPage::offerStory()
{
    const bool isNew = m_story->hasUpdates() && !m_tabs->isTabVisible(0);
    m_tabs->setTabVisible(0, m_story->hasUpdates());
    m_tabs->tabBar()->setVisible(m_story->hasUpdates());
    if (!m_story->hasUpdates() || (isNew && !m_isTabChosen)) {
        m_tabs->setCurrentWidget(isNew ? m_story : m_runs);
    }
}

void HistoryPage::setMachine(const SystemInfo &system, bool isRemote)
{
    m_machine = machineOf(system);
    m_search->setText(isRemote ? system.host.value_or(QString()) : QString());
}

void HistoryPage::refresh()
{
    if (isVisible()) {
        m_story->tellOf(m_machine);
        fillList();
    }
}

void HistoryPage::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    refresh();
}

void HistoryPage::hideEvent(QHideEvent *event)
{
    Panel::hideEvent(event);
    m_actions->setRuns({}, false);
}

void HistoryPage::fillList()
{
    if (!isVisible()) {
        return;
    }
    QStringList selected = selectedIds();
    const QHeaderView *header = m_list->horizontalHeader();
    const auto [table, runs] =
        listRuns(m_library.runs(), m_search->text(), static_cast<RunColumn>(header->sortIndicatorSection()),
                 header->sortIndicatorOrder());
    // Only a list that is new gets a selection. After a deletion, a second press of the key must find none.
    if (m_shown.isEmpty() && !runs.isEmpty()) {
        selected = {runs.first().first().id};
    }
    m_shown = runs;
    m_list->setTable(table);
    const auto hostOf = [](const RunSummary &run) { return run.host; };
    m_list->setColumnHidden(static_cast<int>(RunColumn::Host),
                            std::ranges::adjacent_find(m_library.runs(), std::not_equal_to(), hostOf)
                                == m_library.runs().end());
    const auto isNamedByKernel = [](const RunSummary &run) { return !run.kernel || poolNameOf(run).machine; };
    m_list->setColumnHidden(static_cast<int>(RunColumn::Kernel),
                            std::ranges::all_of(m_library.runs(), isNamedByKernel));
    m_list->setColumnHidden(static_cast<int>(RunColumn::Notes),
                            std::ranges::all_of(m_library.runs(), [](const RunSummary &run) {
                                return !run.comment && run.notes.isEmpty();
                            }));
    selectShown(selected);

    if (m_sortBy->isEmpty()) {
        for (const QString &title : table.header()) {
            m_sortBy->addAction(title);
        }
    }
    m_empty->setVisible(runs.isEmpty());
    m_empty->setText(m_library.runs().isEmpty() ? tr(
                         "Nothing is saved yet. Measure a run, or drop or paste a benchmark's log or a table here.")
                                                : tr("No run matches. Clear the search to see them all."));
    const QList<RunSummary> removed = m_library.lastRemoved();
    const QString one = tr("Deleted “%1”.").arg(removed.value(0).label);
    m_deleted->setText(removed.size() == 1 ? one : tr("Deleted %n run(s).", nullptr, static_cast<int>(removed.size())));
    m_deleted->setVisible(!removed.isEmpty());
    m_undo->setVisible(!removed.isEmpty());
}

void HistoryPage::select(const QStringList &ids)
{
    m_search->clear();
    m_isTabChosen = true;
    m_tabs->setCurrentWidget(m_runs);
    selectShown(ids);
}

void HistoryPage::startSearch()
{
    m_isTabChosen = true;
    m_tabs->setCurrentWidget(m_runs);
    if (!m_search->hasFocus()) {
        m_search->setFocus();
        m_search->selectAll();
    }
}

void HistoryPage::selectShown(const QStringList &ids)
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    QItemSelection selection;
    for (int row = 0; row < m_shown.size(); ++row) {
        if (m_shown[row].size() == 1 && wanted.contains(m_shown[row].first().id)) {
            selection << QItemSelectionRange(m_list->model()->index(row, 0));
        }
    }
    const QModelIndex first = selection.isEmpty() ? QModelIndex() : QModelIndex(selection.first().topLeft());
    m_list->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_list->scrollTo(first);
    if (selection.isEmpty()) {
        showSelection();
    }
}

void HistoryPage::setRunsInProgress(const QStringList &ids)
{
    if (std::exchange(m_runsInProgress, ids) != ids && isVisible()) {
        showSelection();
    }
}

QList<RunSummary> HistoryPage::selectedRuns() const
{
    QList<RunSummary> runs;
    for (const QModelIndex &index : m_list->selectionModel()->selectedRows()) {
        runs << m_shown.value(index.row());
    }
    sortByDate(runs);
    runs.erase(
        std::unique(runs.begin(), runs.end(), [](const RunSummary &a, const RunSummary &b) { return a.id == b.id; }),
        runs.end());
    return runs;
}

QStringList HistoryPage::selectedIds() const
{
    return idsOfRuns(selectedRuns());
}

void HistoryPage::showSelection()
{
    const QList<RunSummary> runs = m_runs->isVisible() ? selectedRuns() : QList<RunSummary>();
    m_views->setVisible(!runs.isEmpty());
    m_actions->setRuns(
        runs, std::ranges::none_of(runs, [this](const RunSummary &run) { return m_runsInProgress.contains(run.id); }));
    m_edit->setEnabled(!runs.isEmpty());
    m_compare->setEnabled(runs.size() > 1);
    QStringList details;
    for (const Run &run : m_library.load(idsOfRuns(runs.mid(runs.size() - 1)))) {
        details << warningTexts(auditRun(run)) << runReport(withSecrets(Secrets::Masked, run));
        m_results->setRun(run);
    }
    m_details->setPlainText(details.join(u'\n'));
}

void HistoryPage::retranslate()
{
    m_title->setText(tr("History"));
    m_tabs->setTabText(0, tr("Updates"));
    m_tabs->setTabText(1, tr("Saved runs"));
    m_views->setTabText(0, tr("Scores"));
    m_views->setTabText(1, tr("Report in UnixBench's layout"));
    m_search->setPlaceholderText(tr("Search labels, kernels, dates and notes"));
    m_search->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(tr("Saved runs"));
    m_details->setAccessibleName(tr("The selected run"));
    m_sort->setText(tr("&Sort by"));
    m_import->setText(tr("&Import…"));
    m_edit->setText(tr("&Actions"));
    m_delete->setText(tr("&Delete"));
    m_undo->setText(tr("&Undo"));
    m_compare->setText(tr("&Compare selected"));
    m_actions->retranslate();
    m_sortBy->clear();
    fillList();
}

}
