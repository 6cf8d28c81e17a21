// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpicker.h"

#include "engine/wording/text.h"

#include "engine/wording/quantities.h"
#include "ui/charts/canvas.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace mitibench {

RunPicker::RunPicker(const Workflow &workflow, RunLibrary &library, QWidget *trailing)
    : m_workflow(workflow)
    , m_library(library)
{
    m_list->setObjectName("picker");
    m_list->setAlternatingRowColors(true);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_baseline->setObjectName("baseline");
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_twoByTwo->setObjectName("twoByTwo");
    m_twoByTwo->hide();
    m_listTitle->setBuddy(m_list);
    m_baselineTitle->setBuddy(m_baseline);
    m_list->setFixedHeight(6 * fontMetrics().height());
    auto *choices = new QGridLayout(m_choices);
    choices->setContentsMargins({});
    choices->addWidget(m_listTitle, 0, 0);
    choices->addWidget(m_list, 1, 0, 3, 1);
    choices->addWidget(m_baselineTitle, 0, 1);
    choices->addWidget(m_baseline, 1, 1);
    choices->addWidget(m_twoByTwo, 2, 1);
    choices->setColumnStretch(0, 2);
    choices->setColumnStretch(1, 1);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_sides, 0, 0);
    layout->addWidget(m_choose, 0, 1);
    layout->addWidget(trailing, 0, 2);
    layout->addWidget(m_choices, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);

    connect(this, &RunPicker::changed, m_sides, [this] { m_sides->setSides(configurations()); });
    connect(m_sides, &SidesBar::renamed, this, [this](const QStringList &ids, const QString &label) {
        m_followsLatest = false;
        m_library.edit(ids, {.label = label});
    });
    connect(&library, &RunLibrary::changed, this, [this] {
        m_loaded.clear();
        rebuild();
    });
    connect(m_list, &QListWidget::itemChanged, this, &RunPicker::toggle);
    connect(m_twoByTwo, &QCheckBox::toggled, this, &RunPicker::changed);
    connect(m_baseline, &QComboBox::activated, this, [this](int index) {
        m_followsLatest = false;
        m_baselineId = m_configurations[index].runs.first().id;
        Q_EMIT changed();
    });
    RunPicker::retranslate();
}

void RunPicker::pick(const QStringList &ids)
{
    m_followsLatest = false;
    m_picked = ids;
    m_baselineId = ids.value(0);
    rebuild();
}

void RunPicker::followMachine(const QString &machine)
{
    m_machine = machine;
    m_followsLatest = true;
    rebuild();
}

void RunPicker::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    if (m_isStale) {
        rebuild();
    }
}

void RunPicker::rebuild()
{
    m_isStale = !isVisible();
    if (m_isStale) {
        return;
    }
    if (m_followsLatest) {
        QList<RunSummary> runs = m_library.runs();
        runs.removeIf([this](const RunSummary &run) { return m_machine && !run.mayBeOf(*m_machine); });
        m_picked = m_workflow.latestTwo(runs);
        m_baselineId = m_picked.value(0);
    }
    fillList();
    regroup();
}

QList<Run> RunPicker::load(const QStringList &ids)
{
    QList<Run> runs;
    for (const QString &id : ids) {
        if (!m_loaded.contains(id)) {
            m_loaded[id] = m_library.load({id});
        }
        runs << m_loaded[id];
    }
    return runs;
}

QList<Configuration> RunPicker::configurations() const
{
    QList<Configuration> ordered = m_configurations;
    if (m_baseline->currentIndex() > 0) {
        ordered.move(m_baseline->currentIndex(), 0);
    }
    return ordered;
}

Layout RunPicker::layoutOfSides() const
{
    return m_configurations.size() == 4 && m_twoByTwo->isChecked() ? Layout::TwoByTwo : Layout::Detect;
}

void RunPicker::toggle(const QListWidgetItem *item)
{
    const QString id = item->data(Qt::UserRole).toString();
    m_followsLatest = false;
    m_picked.removeAll(id);
    if (item->checkState() == Qt::Checked) {
        m_picked << id;
    }
    regroup();
}

void RunPicker::fillList()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const RunSummary &run : m_library.runs()) {
        const QString origin = run.kernel.value_or(run.fileName.value_or(QString()));
        auto *item = new QListWidgetItem(withoutControls(poolNameOf(run).shown) + "    "_L1
                                         + (run.started ? QString(dateText(run.started) + "  "_L1) : QString())
                                         + (origin == poolNameOf(run).shown ? QString() : withoutControls(origin)));
        item->setData(Qt::UserRole, run.id);
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(m_picked.contains(run.id) ? Qt::Checked : Qt::Unchecked);
        m_list->insertItem(0, item);
    }
}

void RunPicker::regroup()
{
    const QList<Run> runs = load(m_picked);
    m_configurations = poolByLabel(runs);
    // Runs of one label are still worth comparing: they show the noise.
    if (m_configurations.size() == 1) {
        m_configurations = unpooled(runs);
    }
    makeNamesDistinct(m_configurations);
    m_baseline->clear();
    for (const Configuration &configuration : std::as_const(m_configurations)) {
        m_baseline->addItem(configuration.name);
        if (idsOfRuns(configuration.runs).contains(m_baselineId)) {
            m_baseline->setCurrentIndex(m_baseline->count() - 1);
        }
    }
    m_twoByTwo->setVisible(m_configurations.size() == 4);
    if (m_configurations.size() < 2 && runCount() > 1) {
        m_choose->setChecked(true);
    }
    m_choose->setVisible(runCount() > 1);
    Q_EMIT changed();
}

void RunPicker::retranslate()
{
    m_choose->setText(tr("Ch&oose runs"));
    m_listTitle->setText(tr("&Runs to compare:"));
    m_list->setAccessibleName(tr("Saved runs"));
    m_baselineTitle->setText(tr("&Baseline (100%):"));
    m_twoByTwo->setText(tr("The last run ticked has both changes (2 × 2)"));
    m_twoByTwo->setToolTip(
        tr("A 2 × 2 is usually recognised by itself. If not, tick the run with both changes last, and then this."));
    rebuild();
}

}
