// SPDX-License-Identifier: GPL-3.0-or-later
#include "experimentdialog.h"

#include "engine/documents/experimentreport.h"
#include "engine/experiment/notices.h"
#include "engine/experiment/planning.h"
#include "engine/wording/text.h"
#include "ui/widgets/card.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

namespace mitibench {
namespace {

constexpr QLatin1StringView workloadKey{"experimentWorkload"};

}

ExperimentDialog::ExperimentDialog(QWidget *parent, const Question &question, SystemInfo system, BootSetup setup,
                                   Capacity capacity, QList<UserCommand> workloads, KnownTimes times)
    : QDialog(parent)
    , m_system(std::move(system))
    , m_setup(std::move(setup))
    , m_capacity(capacity)
    , m_workloads(std::move(workloads))
    , m_times(std::move(times))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Measure across boots"));
    fillChoices(question);
    m_table->showAllRows();
    m_table->setAccessibleName(tr("The boots"));
    m_consent->setObjectName("consent");
    m_consent->setText(tr("I have saved my work, and &agree to these reboots"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("startExperiment");
    m_start->setAutoDefault(false);
    emphasize(m_start);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    auto *form = new QFormLayout;
    column->addLayout(form);
    column->addStretch();
    form->addRow(m_question);
    form->addRow(m_time);
    if (question.kernel) {
        form->addRow(makeAlternatives());
    }
    form->addRow(tr("&Mitigation:"), m_mitigation);
    form->addRow(tr("Other &kernel:"), m_kernel);
    form->addRow(tr("&Way:"), m_way);
    form->addRow(tr("&Boots a side:"), m_boots);
    form->addRow(tr("&Duration:"), m_preset);
    auto *workloadRow = new QHBoxLayout;
    QPushButton *add = makeButton(u"addWorkload"_s, this, [this] { Q_EMIT workloadRequested(); });
    add->setText(tr("Add a w&orkload…"));
    add->setAutoDefault(false);
    workloadRow->addWidget(m_workload, 1);
    workloadRow->addWidget(add);
    auto *workloadTitle = new QLabel(tr("&Your workload:"));
    workloadTitle->setBuddy(m_workload);
    form->addRow(workloadTitle, workloadRow);
    form->addRow(m_obstacle);
    form->addRow(m_risks);
    form->addRow(m_table);
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(content);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scroller);
    layout->addWidget(m_consent);
    layout->addWidget(buttons);
    resize(QSize(780, 720).boundedTo(screen()->availableSize() * 0.9));

    connect(m_way, &QComboBox::currentTextChanged, this, &ExperimentDialog::followWay);
    connect(m_way, &QComboBox::activated, this, [this] { m_isWayChosen = true; });
    for (QComboBox *box : {m_mitigation, m_kernel, m_preset, m_workload}) {
        connect(box, &QComboBox::currentTextChanged, this, &ExperimentDialog::showPlan);
    }
    connect(m_boots, &QSpinBox::valueChanged, this, &ExperimentDialog::showPlan);
    connect(m_consent, &QCheckBox::toggled, m_start, &QPushButton::setEnabled);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPlan();
}

QWidget *ExperimentDialog::makeAlternatives()
{
    auto *card = new Card(Card::Look::Tinted);
    auto *layout = new QGridLayout(card);
    QLabel *text = makeLabel();
    text->setText(tr("If the older kernel is gone, an old benchmark log can stand in for it. Or measure now, so that "
                     "the next update has a “before”."));
    layout->addWidget(text, 0, 0, 1, 3);
    layout->setColumnStretch(2, 1);
    int column = 0;
    for (const auto &[name, title, signal] :
         {std::tuple(u"importOldLog"_s, tr("&Import an old log…"), &ExperimentDialog::importRequested),
          std::tuple(u"keepBaselineNow"_s, tr("Measure &now, for next time"), &ExperimentDialog::baselineRequested)}) {
        QPushButton *button = makeButton(name, this, [this, request = signal] {
            reject();
            (this->*request)();
        });
        button->setText(title);
        button->setAutoDefault(false);
        layout->addWidget(button, 1, column++);
    }
    return card;
}

void ExperimentDialog::addWorkload(const UserCommand &workload)
{
    m_workloads << workload;
    m_workload->addItem(workload.name);
    m_workload->setCurrentIndex(m_workload->count() - 1);
}

void ExperimentDialog::fillChoices(const Question &question)
{
    m_mitigation->setObjectName("mitigation");
    m_mitigation->addItem(tr("All, off against on"), QString(allMitigations));
    m_mitigation->addItem(tr("All, and each by itself"), QString(eachMitigation));
    for (const QString &file : protectedFiles(allMitigations, m_system)) {
        if (parametersFor(file, m_system)) {
            m_mitigation->addItem(commonNameOf(file), file);
        }
    }
    m_mitigation->addItem(tr("Leave them as they are"), QString());
    m_mitigation->setCurrentIndex(question.mitigation ? m_mitigation->findData(*question.mitigation)
                                                      : m_mitigation->count() - 1);

    m_kernel->setObjectName("kernel");
    if (m_setup.kernels.isEmpty()) {
        // A sandbox cannot see what is installed.
        m_kernel->setEditable(true);
        m_kernel->lineEdit()->setPlaceholderText(tr("None, or a release as the boot menu lists it"));
    } else {
        m_kernel->addItem(tr("None"));
        m_kernel->addItems(m_setup.kernels);
        m_kernel->removeItem(m_kernel->findText(m_system.kernel.release.value_or(QString())));
        const Result<Experiment> asked = planExperiment({question}, m_system, m_setup);
        m_kernel->setCurrentText(asked ? asked->question.kernel.value_or(QString()) : QString());
        m_refusal = asked ? std::nullopt : std::optional(asked.error());
    }

    m_way->setObjectName("way");
    for (const BootWay way : {m_setup.usualWay(), BootWay::Guided, BootWay::Kexec}) {
        if (m_setup.check(way)) {
            m_way->addItem(nameOf(way), idOf(way));
        }
    }
    m_preset->addItems({nameOf(Preset::Quick), nameOf(Preset::Standard)});
    m_workload->setObjectName("workload");
    m_workload->addItem(tr("None"));
    for (const UserCommand &workload : std::as_const(m_workloads)) {
        m_workload->addItem(workload.name);
    }
    m_workload->setCurrentText(QSettings().value(workloadKey).toString());
    connect(m_workload, &QComboBox::currentTextChanged,
            [](const QString &name) { QSettings().setValue(workloadKey, name); });
    m_boots->setObjectName("bootsPerSide");
    m_boots->setRange(1, mostBootsPerSide);
    m_boots->setValue(Experiment().bootsPerSide);
}

void ExperimentDialog::tryGuests(const GuestProbe &probe)
{
    m_worker.start([this, probe] {
        m_worker.reply([this, guest = probe([this] { return !m_isClosed; })] { offerGuests(guest); });
    });
}

void ExperimentDialog::offerGuests(const Result<SystemInfo> &guest)
{
    m_guest = guest;
    if (guest) {
        m_way->insertItem(0, nameOf(BootWay::Guest), idOf(BootWay::Guest));
    }
    // Nothing changes under somebody who has chosen.
    if (!m_isWayChosen && !m_consent->isChecked()) {
        m_way->setCurrentIndex(0);
        showPlan();
    }
}

BootWay ExperimentDialog::chosenWay() const
{
    return fromId<BootWay>(m_way->currentData().toString()).value();
}

void ExperimentDialog::followWay()
{
    const bool isInGuests = chosenWay() == BootWay::Guest;
    if (isInGuests != (m_boots->minimum() == 0)) {
        const QSignalBlocker blocker(m_boots);
        m_boots->setRange(isInGuests ? 0 : 1, isInGuests ? mostGuestsPerSide : mostBootsPerSide);
        m_boots->setSpecialValueText(isInGuests ? tr("As many as the answer needs") : QString());
        m_boots->setValue(isInGuests ? 0 : Experiment().bootsPerSide);
    }
    showPlan();
}

Result<Experiment> ExperimentDialog::planned() const
{
    Experiment draft{.way = chosenWay(), .bootsPerSide = m_boots->value(), .stopsWhenSettled = m_boots->value() == 0};
    draft.plan.preset = static_cast<Preset>(m_preset->currentIndex());
    if (m_workload->currentIndex() > 0) {
        draft.plan.tests = draft.isInGuests() ? briefTests() : defaultTests();
        draft.plan.commands = {m_workloads[m_workload->currentIndex() - 1]};
    }
    if (const QString mitigation = m_mitigation->currentData().toString(); !mitigation.isEmpty()) {
        draft.question.mitigation = mitigation;
    }
    const QString kernel = m_kernel->currentText().trimmed();
    if (m_kernel->isEditable() ? !kernel.isEmpty() : m_kernel->currentIndex() > 0) {
        draft.question.kernel = kernel;
    }
    const Result<Experiment> experiment =
        planExperiment(draft, draft.isInGuests() ? *m_guest.value() : m_system, m_setup);
    const Status usable = experiment ? checkWayOf(*experiment, m_setup, m_capacity) : Status();
    return usable ? experiment : usable.error();
}

void ExperimentDialog::showPlan()
{
    const Result<Experiment> experiment = planned();
    m_experiment = experiment ? std::optional(*experiment) : std::nullopt;
    const Document plan = experiment ? planDocument(*experiment, m_setup, m_capacity, m_times) : Document();
    m_question->setText(plan.summary.value(0, windowTitle()));
    const bool isAsAsked = !experiment && m_refusal && experiment.error().is(notices::noQuestion);
    m_time->setText(experiment ? plan.summary.value(1) : describe(isAsAsked ? *m_refusal : experiment.error()));
    setTone(m_time, experiment ? Tone::Plain : Tone::Caution);
    const Status automatic = m_setup.check(m_setup.usualWay());
    QStringList obstacles;
    if (m_guest && !*m_guest) {
        obstacles << describe(m_guest->error());
    }
    if (!automatic && chosenWay() != BootWay::Guest) {
        obstacles << joinSentences({Text::tr("The automatic way is refused."), describe(automatic.error())});
    }
    setOrHide(m_obstacle, obstacles.join(u'\n'));
    setOrHide(m_risks, experiment ? u"• "_s + plan.footnotes.join(u"\n• "_s) : QString());
    m_table->setTable(plan.tables.value(0));
    m_table->setVisible(m_experiment.has_value());

    // Consent is to one plan.
    const bool reboots = experiment && experiment->isAutomatic();
    m_consent->setChecked(false);
    m_consent->setVisible(reboots);
    m_start->setEnabled(experiment && !reboots);
    const QString withoutReboots = chosenWay() == BootWay::Guest ? tr("&Start") : tr("&Show me the first boot");
    m_start->setText(reboots ? tr("&Start the countdown") : withoutReboots);
}

}
