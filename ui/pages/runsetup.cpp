// SPDX-License-Identifier: GPL-3.0-or-later
#include "runsetup.h"

#include "engine/documents/plantable.h"
#include "engine/model/annotations.h"
#include "engine/run/schedule.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "ui/widgets/card.h"

#include <QCompleter>
#include <QFormLayout>
#include <QGridLayout>
#include <QRegularExpression>

namespace mitibench {

RunSetup::RunSetup(const Capacity &capacity, SystemInfo system, SwitchChecks switches, CommandDialog::Place place)
    : m_capacity(capacity)
    , m_system(std::move(system))
    , m_switches(std::move(switches))
    , m_toggleTests(makeButton(u"toggleTests"_s, this,
                               [this] {
                                   m_tests->chooseTests(m_tests->chosenTests().isEmpty() ? expandTests(u"all"_s)
                                                                                         : QStringList());
                                   updatePlan();
                               }))
    , m_workloads(new WorkloadBar(m_tests, place))
    , m_start(makeButton(u"start"_s, this, [this] { Q_EMIT startRequested(); }))
{
    m_toggle->setObjectName("toggle");
    m_toggle->addItems(QStringList(1 + processSwitches.size()));
    m_preset->setObjectName("preset");
    m_preset->addItems(QStringList(idsOf(Preset()).size()));
    m_preset->setCurrentIndex(static_cast<int>(Preset::Standard));
    m_copies->setObjectName("copies");
    m_label->setObjectName("label");
    m_label->setMaxLength(longestLabel);
    m_notes->setObjectName("notes");
    emphasize(m_start);

    auto *form = new QFormLayout;
    const std::array<QWidget *, 5> fields{m_toggle, m_preset, m_copies, m_label, m_notes};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        m_fieldNames[i]->setBuddy(fields[i]);
        form->addRow(m_fieldNames[i], fields[i]);
    }
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_toggleTests);
    footer->addWidget(m_workloads, 1);
    auto *choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins({});
    choices->addLayout(form);
    choices->addWidget(m_hint);
    choices->addWidget(m_tests, 1);
    choices->addLayout(footer);
    auto *card = new Card(Card::Look::Tinted);
    auto *offer = new QGridLayout(card);
    offer->setVerticalSpacing(2);
    offer->addWidget(m_planText, 0, 0);
    offer->addWidget(m_expected, 1, 0);
    offer->addWidget(m_mistake, 2, 0);
    offer->addWidget(m_start, 0, 1, 3, 1);
    offer->setColumnStretch(0, 1);
    auto *resuming = new QHBoxLayout;
    resuming->addWidget(m_resumeOffer, 1);
    resuming->addWidget(m_resume);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addLayout(resuming);
    layout->addWidget(card);
    layout->addWidget(m_planTable);
    layout->addWidget(m_showChoices);
    layout->addWidget(m_choices, 1);
    layout->addStretch();

    m_planTable->showAllRows();
    RunSetup::retranslate();
    connect(m_toggle, &QComboBox::currentIndexChanged, this, &RunSetup::followToggle);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &RunSetup::updatePlan);
    connect(m_tests, &TestList::ticked, this, &RunSetup::updatePlan);
    for (QLineEdit *edit : {m_copies, m_label, m_notes}) {
        connect(edit, &QLineEdit::textChanged, this, &RunSetup::updatePlan);
        connect(edit, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    }
}

Seconds RunSetup::expectedTime() const
{
    return Schedule(m_plan.value_or(RunPlan()), m_capacity).remaining({});
}

void RunSetup::learnFrom(const QList<RunSummary> &runs, const RunStore &store)
{
    QStringList labels;
    std::optional<Preset> latest;
    for (const RunSummary &run : runs) {
        if (run.kind == RunKind::Measured) {
            labels.prepend(run.label);
            latest = run.preset;
        }
    }
    labels.removeDuplicates();
    // Replacing a completer that the edit owns deletes it.
    m_label->setCompleter(new QCompleter(labels, m_label));
    if (!std::exchange(m_hasLearned, true) && latest) {
        m_preset->setCurrentIndex(static_cast<int>(*latest));
    }
    m_workloads->learnFrom(runs, store);
    updatePlan();
    m_interrupted =
        !runs.isEmpty() && runs.last().canBeResumedIn(m_system.bootId) ? std::optional(runs.last()) : std::nullopt;
    offerToResume();
}

void RunSetup::offerToResume()
{
    setOrHide(m_resumeOffer,
              m_interrupted ? tr("“%1” was interrupted. It can be finished until the next reboot.")
                                  .arg(withoutControls(m_interrupted->label))
                            : QString());
    m_resume->setText(tr("Finish the r&un"));
    m_resume->setVisible(m_interrupted.has_value());
}

std::optional<Switch> RunSetup::chosenToggle() const
{
    return m_toggle->currentIndex() > 0 ? std::optional(static_cast<Switch>(m_toggle->currentIndex() - 1))
                                        : std::nullopt;
}

void RunSetup::followToggle()
{
    const std::optional<Switch> toggle = chosenToggle();
    const QStringList plainTests = m_testsBeforeToggle.value_or(m_tests->chosenTests());
    m_testsBeforeToggle = toggle ? std::optional(plainTests) : std::nullopt;
    m_tests->chooseTests(toggle ? RunPlan{.toggle = toggle}.chosenTests() : plainTests);
    m_preset->setEnabled(!toggle);
    updatePlan();
}

QString RunSetup::readForm(RunPlan &plan) const
{
    plan.toggle = chosenToggle();
    plan.preset = plan.toggle ? Preset::Standard : static_cast<Preset>(m_preset->currentIndex());
    plan.label = m_label->text().trimmed();
    plan.tests = m_tests->chosenTests();
    plan.commands = m_tests->chosenCommands();
    // NFKC, because a Japanese input method types full-width digits and commas.
    static const QRegularExpression separator(u"[\\s,、]+"_s);
    for (const QString &word :
         m_copies->text().normalized(QString::NormalizationForm_KC).split(separator, Qt::SkipEmptyParts)) {
        plan.copies << word.toInt();
        if (plan.copies.last() < 1 || plan.copies.last() > mostCopies) {
            return tr("A copy count must be a whole number from 1 to %1, not “%2”.")
                .arg(QString::number(mostCopies), word);
        }
    }
    const auto notes = parseNotes(m_notes->text().trimmed().split(u';', Qt::SkipEmptyParts));
    if (!notes) {
        return describe(notes.error());
    }
    plan.notes = *notes;
    if (plan.toggle && !m_switches[*plan.toggle]) {
        return describe(m_switches[*plan.toggle].error());
    }
    return plan.tests.isEmpty() && plan.commands.isEmpty() ? tr("Choose at least one test.") : QString();
}

void RunSetup::updatePlan()
{
    RunPlan plan;
    const QString mistake = readForm(plan);
    m_plan = mistake.isEmpty() ? std::optional(plan) : std::nullopt;
    const QString expected =
        plan.commands.isEmpty() ? tr("Expected time: about %1") : tr("Expected time: %1, and what your commands take");
    m_planText->setText(plan.toggle ? tr("%1 off and on, without a reboot").arg(nameOf(*plan.toggle))
                                    : tr("%n test(s) of this machine as it is now", nullptr,
                                         static_cast<int>(plan.tests.size() + plan.commands.size())));
    setOrHide(m_mistake, mistake);
    const QStringList times = m_plan
        ? QStringList{expected.arg(durationText(expectedTime()))} + executionsTexts(plan, m_workloads->times())
        : QStringList();
    setOrHide(m_expected, times.join(u'\n'));
    m_planTable->setTable(m_plan ? planTable(plan, m_capacity) : Table());
    m_start->setEnabled(m_plan.has_value());
    Q_EMIT planChanged();
}

void RunSetup::retranslate()
{
    const std::array names{tr("&Measure:"), tr("&Duration:"), tr("Parallel &copies:"), tr("La&bel:"), tr("&Notes:")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        m_fieldNames[i]->setText(names[i]);
    }
    m_toggle->setItemText(0, tr("The machine as it is, to compare with another boot"));
    for (const Switch mitigation : m_switches.keys()) {
        m_toggle->setItemText(1 + static_cast<int>(mitigation),
                              tr("%1 off and on, without a reboot").arg(nameOf(mitigation)));
    }
    m_preset->setItemText(static_cast<int>(Preset::Quick), tr("Quick: one minute"));
    m_preset->setItemText(static_cast<int>(Preset::Standard), tr("Standard: at most 5 minutes"));
    m_preset->setItemText(static_cast<int>(Preset::Classic),
                          tr("Classic: UnixBench's own lengths, and LINPACK up to the free memory"));
    m_copies->setPlaceholderText(tr("By default 1, and %1 as well for UnixBench's tests").arg(m_capacity.usableCpus));
    m_label->setPlaceholderText(tr("Optional. Without one, runs of the same kernel and settings belong together"));
    m_notes->setPlaceholderText(tr("Facts of your own, such as host-kernel=6.12; fan=quiet"));
    QStringList hints{tr("Several boots before and after an update give the sharpest answer.")};
    if (m_system.isVirtual()) {
        hints << tr("This is a virtual machine, which cannot see changes to its host. Record those as notes.");
    }
    m_hint->setText(hints.join(u'\n'));
    m_title->setText(tr("Measure"));
    m_showChoices->setText(tr("O&ptions: your own work, duration, tests, parallel copies, label"));
    m_planTable->setAccessibleName(Text::tr("What is measured"));
    m_tests->retranslate();
    offerToResume();
    m_toggleTests->setText(tr("&All or none"));
    m_workloads->retranslate();
    m_start->setText(tr("&Start"));
    updatePlan();
}

}
