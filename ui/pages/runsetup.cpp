// SPDX-License-Identifier: GPL-3.0-or-later
#include "runsetup.h"

#include "engine/report/text.h"
#include "engine/run/schedule.h"

#include <QCompleter>
#include <QFormLayout>
#include <QHeaderView>
#include <QRegularExpression>

namespace mitibench {

RunSetup::RunSetup(const Capacity &capacity, bool isVirtual)
    : m_capacity(capacity)
    , m_isVirtual(isVirtual)
    , m_toggleTests(makeButton(u"toggleTests"_s, this,
                               [this] {
                                   const Qt::CheckState state = m_tests->topLevelItem(0)->checkState(0) == Qt::Checked
                                       ? Qt::Unchecked
                                       : Qt::Checked;
                                   for (int row = 0; row < m_tests->topLevelItemCount(); ++row) {
                                       m_tests->topLevelItem(row)->setCheckState(0, state);
                                   }
                               }))
    , m_start(makeButton(u"start"_s, this, [this] { Q_EMIT startRequested(); }))
{
    m_preset->setObjectName("preset");
    m_preset->addItems(QStringList(idsOf(Preset()).size()));
    m_preset->setCurrentIndex(static_cast<int>(Preset::Standard));
    m_copies->setObjectName("copies");
    m_label->setObjectName("label");
    m_notes->setObjectName("notes");
    m_tests->setObjectName("tests");
    m_tests->setColumnCount(2);
    m_tests->setRootIsDecorated(false);
    m_tests->setAlternatingRowColors(true);
    m_tests->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const QString &id : allTestIds()) {
        auto *item = new QTreeWidgetItem(m_tests, {TestResult::emptyFor({id}).name});
        item->setData(0, Qt::UserRole, id);
        item->setCheckState(0, Qt::Checked);
    }
    emphasize(m_start);

    auto *form = new QFormLayout;
    const std::array<QWidget *, 4> fields{m_preset, m_copies, m_label, m_notes};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        m_fieldNames[i]->setBuddy(fields[i]);
        form->addRow(m_fieldNames[i], fields[i]);
    }
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_toggleTests);
    footer->addWidget(m_expected, 1);
    footer->addWidget(m_mistake, 1);
    footer->addWidget(m_start);
    m_expected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_hint);
    layout->addWidget(m_tests, 1);
    layout->addLayout(footer);

    RunSetup::retranslate();
    connect(m_preset, &QComboBox::currentIndexChanged, this, &RunSetup::updatePlan);
    connect(m_tests, &QTreeWidget::itemChanged, this, &RunSetup::updatePlan);
    for (QLineEdit *edit : {m_copies, m_label, m_notes}) {
        connect(edit, &QLineEdit::textChanged, this, &RunSetup::updatePlan);
        connect(edit, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    }
}

Seconds RunSetup::expectedTime() const
{
    return Schedule(m_plan.value_or(RunPlan()), m_capacity).remaining({});
}

void RunSetup::learnFrom(const QList<Run> &runs)
{
    QStringList labels;
    std::optional<Preset> latest;
    for (const Run &run : runs) {
        if (!run.source) {
            labels.prepend(run.label);
            latest = run.method.preset;
        }
    }
    labels.removeDuplicates();
    // Replacing a completer that the edit owns deletes it.
    m_label->setCompleter(new QCompleter(labels, m_label));
    if (!std::exchange(m_hasLearned, true) && latest) {
        m_preset->setCurrentIndex(static_cast<int>(*latest));
    }
}

QString RunSetup::readForm(RunPlan &plan) const
{
    plan.preset = static_cast<Preset>(m_preset->currentIndex());
    plan.label = m_label->text().trimmed();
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
    const QStringList ids = allTestIds();
    for (int row = 0; row < ids.size(); ++row) {
        if (m_tests->topLevelItem(row)->checkState(0) == Qt::Checked) {
            plan.tests << ids[row];
        }
    }
    return plan.tests.isEmpty() ? tr("Choose at least one test.") : QString();
}

void RunSetup::updatePlan()
{
    RunPlan plan;
    const QString mistake = readForm(plan);
    m_plan = mistake.isEmpty() ? std::optional(plan) : std::nullopt;
    setOrHide(m_mistake, mistake);
    setOrHide(m_expected, m_plan ? tr("Expected time: about %1").arg(durationText(expectedTime())) : QString());
    m_start->setEnabled(m_plan.has_value());
    Q_EMIT planChanged();
}

void RunSetup::retranslate()
{
    const std::array names{tr("&Preset:"), tr("Parallel &copies:"), tr("La&bel:"), tr("&Notes:")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        m_fieldNames[i]->setText(names[i]);
    }
    m_preset->setItemText(static_cast<int>(Preset::Quick), tr("Quick: at most 90 seconds"));
    m_preset->setItemText(static_cast<int>(Preset::Standard), tr("Standard: at most 5 minutes"));
    m_preset->setItemText(static_cast<int>(Preset::Classic),
                          tr("Classic: UnixBench's own lengths, and LINPACK up to the free memory"));
    QStringList copies;
    for (const int count : defaultCopies(m_capacity.usableCpus)) {
        copies << QString::number(count);
    }
    m_copies->setPlaceholderText(tr("%1 (one, and all usable CPUs)").arg(copies.join(", "_L1)));
    m_label->setPlaceholderText(tr("Such as “before” or “after”. By default, the kernel and the time"));
    m_notes->setPlaceholderText(tr("Facts of your own, such as host-kernel=6.12; fan=quiet"));
    QStringList hints{tr("Runs with one label are pooled. Several boots under each label give the sharpest verdicts.")};
    if (m_isVirtual) {
        hints << tr("This is a virtual machine, which cannot see changes to its host. Record those as notes.");
    }
    m_hint->setText(hints.join(u'\n'));
    m_tests->setHeaderLabels({tr("Test"), tr("What it does")});
    const QStringList ids = allTestIds();
    for (int row = 0; row < ids.size(); ++row) {
        m_tests->topLevelItem(row)->setText(1, descriptionOfTest(ids[row]));
    }
    m_toggleTests->setText(tr("&All or none"));
    m_start->setText(tr("&Start"));
    updatePlan();
}

}
