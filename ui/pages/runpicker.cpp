// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpicker.h"

#include "engine/selection/latest.h"

#include <QHBoxLayout>

namespace mitibench {
namespace {

bool holdsAny(const Configuration &side, const QStringList &ids)
{
    return std::ranges::any_of(side.runs, [&](const Run &run) { return ids.contains(run.id); });
}

}

RunPicker::RunPicker(const Workflow &workflow, RunLibrary &library, QWidget *trailing)
    : m_workflow(workflow)
    , m_library(library)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (qsizetype side = 0; side < std::ssize(m_boxes); ++side) {
        SideBox *box = m_boxes.at(side) = new SideBox;
        layout->addWidget(box, 10);
        connect(box, &QComboBox::activated, this, [this, side, box] { choose(side, box->chosenIds()); });
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_more, m_add, m_remove, m_twoByTwo}) {
        layout->addWidget(widget);
    }
    layout->addStretch(1);
    layout->addWidget(trailing);
    m_add->setObjectName("addSide");
    m_add->setText(u"+"_s);
    m_remove->setObjectName("removeSide");
    m_remove->setText(u"−"_s);
    m_twoByTwo->setObjectName("twoByTwo");
    m_twoByTwo->setText(u"2 × 2"_s);

    connect(&library, &RunLibrary::changed, this, &RunPicker::rebuild);
    connect(m_add, &QToolButton::clicked, this, &RunPicker::addSide);
    connect(m_remove, &QToolButton::clicked, this,
            [this] { pickSides(m_configurations.first(m_configurations.size() - 1)); });
    connect(m_twoByTwo, &QCheckBox::toggled, this, &RunPicker::changed);
    RunPicker::retranslate();
}

void RunPicker::pick(const QStringList &ids)
{
    m_followsLatest = false;
    m_picked = ids;
    rebuild();
}

void RunPicker::pickSides(const QList<Configuration> &sides)
{
    QStringList ids;
    for (const Configuration &side : sides) {
        ids << idsOfRuns(side.runs);
    }
    pick(ids);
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
    }
    const QList<Run> runs = m_library.load(m_picked);
    m_configurations = poolByLabel(runs);
    // Runs of one label are still worth comparing: they show the noise.
    if (m_configurations.size() == 1) {
        m_configurations = unpooled(runs);
    }
    // Sides of one label come out by their dates.
    std::ranges::stable_sort(m_configurations, {},
                             [this](const Configuration &side) { return m_picked.indexOf(side.runs.first().id); });
    makeNamesDistinct(m_configurations);
    showSides();
    Q_EMIT changed();
}

void RunPicker::choose(qsizetype side, const QStringList &ids)
{
    QList<Configuration> sides = m_configurations;
    const auto same =
        std::ranges::find_if(sides, [&](const Configuration &other) { return holdsAny(other, ids); }) - sides.begin();
    if (same < sides.size() && same != side && side < sides.size()) {
        sides.swapItemsAt(same, side);
        return pickSides(sides);
    }
    // Runs of one kernel may be of several kinds, such as a whole run and a short trial.
    const QList<Run> runs = m_library.load(ids);
    const bool isFleet = Configuration{.runs = runs}.runsByHost().size() > 1;
    const QList<Configuration> pair =
        isFleet ? QList<Configuration>() : bestPairOf(sides.value(side == 0 ? 1 : 0).runs, runs);
    (side < sides.size() ? sides[side] : sides.emplace_back()) = pair.value(1, {.runs = runs});
    pickSides(sides);
}

void RunPicker::addSide()
{
    const qsizetype side = m_configurations.size();
    choose(side, m_unused.first().ids);
    m_boxes.at(side)->setFocus();
}

Layout RunPicker::layoutOfSides() const
{
    return m_configurations.size() == 4 && m_twoByTwo->isChecked() ? Layout::TwoByTwo : Layout::Detect;
}

void RunPicker::showSides()
{
    const QList<SideChoice> choices = sideChoicesOf(m_library.runs());
    const qsizetype count = m_configurations.size();
    for (qsizetype side = 0; side < std::ssize(m_boxes); ++side) {
        QList<RunSummary> runs;
        std::ranges::transform(m_configurations.value(side).runs, std::back_inserter(runs), summaryOf);
        const bool isShown = runCount() > 1 && side < std::max<qsizetype>(2, count);
        m_boxes.at(side)->setChoices(side == 0 ? tr("Before") : tr("After"), isShown ? choices : QList<SideChoice>(),
                                     side < count ? std::optional(sideChoiceOf(m_configurations[side].name, runs))
                                                  : std::nullopt);
        m_boxes.at(side)->setVisible(isShown);
    }
    m_unused = choices;
    m_unused.removeIf([this](const SideChoice &choice) {
        return std::ranges::any_of(m_configurations,
                                   [&](const Configuration &side) { return holdsAny(side, choice.ids); });
    });
    m_more->setText(tr("and %n more", nullptr, static_cast<int>(count - std::ssize(m_boxes))));
    m_more->setVisible(count > std::ssize(m_boxes));
    m_add->setVisible(count > 1 && count < std::ssize(m_boxes) && !m_unused.isEmpty());
    m_remove->setVisible(count > 2);
    m_twoByTwo->setVisible(count == 4);
}

void RunPicker::retranslate()
{
    for (const auto &[button, text] :
         {std::pair(m_add, tr("Add a side")), std::pair(m_remove, tr("Remove the last side"))}) {
        button->setAccessibleName(text);
        button->setToolTip(text);
    }
    m_twoByTwo->setToolTip(tr(
        "A 2 × 2 is usually recognised by itself. If not, make the side with both changes the last, and tick this."));
    rebuild();
}

}
