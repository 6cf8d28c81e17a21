// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpicker.h"

#include "engine/report/text.h"

#include <QVBoxLayout>

namespace mitibench {

RunPicker::RunPicker(RunLibrary &library)
    : m_library(library)
{
    m_list->setObjectName("picker");
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_baseline->setObjectName("baseline");
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_twoByTwo->setObjectName("twoByTwo");
    m_listTitle->setBuddy(m_list);
    m_baselineTitle->setBuddy(m_baseline);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_listTitle, m_list, m_baselineTitle, m_baseline, m_twoByTwo}) {
        layout->addWidget(widget);
    }

    connect(&library, &RunLibrary::changed, this, [this] { m_followsLatest ? pickLatest() : retranslate(); });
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
    retranslate();
}

void RunPicker::pickLatest()
{
    QList<Run> runs = m_library.runs();
    if (!runs.isEmpty() && !runs.last().pairing) {
        runs.removeIf([](const Run &run) { return run.pairing.has_value(); });
    }
    QList<Configuration> newest = poolByLabel({runs.rbegin(), runs.rend()});
    // A cancelled attempt is no baseline, if there is a better one.
    std::stable_partition(
        newest.begin() + std::min<qsizetype>(1, newest.size()), newest.end(), [](const Configuration &candidate) {
            return std::ranges::any_of(candidate.runs,
                                       [](const Run &run) { return run.complete || run.source || run.pairing; });
        });
    const QStringList ids = idsOfRuns(newest.value(0).runs + newest.value(1).runs);
    QList<Run> latest = runs;
    latest.removeIf([&](const Run &run) { return !ids.contains(run.id); });
    pick(idsOfRuns(latest));
    m_followsLatest = true;
}

QList<Configuration> RunPicker::configurations() const
{
    QList<Configuration> ordered = m_configurations;
    if (m_baseline->currentIndex() > 0) {
        ordered.move(m_baseline->currentIndex(), 0);
    }
    return ordered;
}

Design RunPicker::design() const
{
    return m_configurations.size() == 4 && m_twoByTwo->isChecked() ? Design::TwoByTwo : Design::Detect;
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
    for (const Run &run : m_library.runs()) {
        const QString origin = run.system.kernel.release.value_or(run.source ? run.source->fileName : QString());
        auto *item = new QListWidgetItem(withoutControls(run.label) + u'\n'
                                         + (run.started ? QString(dateText(run.started) + "  "_L1) : QString())
                                         + withoutControls(origin));
        item->setData(Qt::UserRole, run.id);
        item->setCheckState(m_picked.contains(run.id) ? Qt::Checked : Qt::Unchecked);
        m_list->insertItem(0, item);
    }
}

void RunPicker::regroup()
{
    QList<Run> runs;
    for (const QString &id : std::as_const(m_picked)) {
        if (const auto run = std::ranges::find(m_library.runs(), id, &Run::id); run != m_library.runs().end()) {
            runs << *run;
        }
    }
    m_configurations = poolByLabel(runs);
    // Two runs of one label are still worth comparing: they show the noise.
    if (m_configurations.size() == 1 && runs.size() == 2) {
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
    Q_EMIT changed();
}

void RunPicker::retranslate()
{
    m_listTitle->setText(tr("&Runs to compare:"));
    m_baselineTitle->setText(tr("&Baseline (100%):"));
    m_twoByTwo->setText(tr("Last ticked has both changes (2 × 2)"));
    m_twoByTwo->setToolTip(
        tr("A 2 × 2 is usually recognised by itself. If not, tick the run with both changes last, and then this."));
    fillList();
    regroup();
}

}
