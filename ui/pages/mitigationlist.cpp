// SPDX-License-Identifier: GPL-3.0-or-later
#include "mitigationlist.h"

#include "engine/documents/systemtables.h"
#include "engine/experiment/planning.h"
#include "engine/wording/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/foldbutton.h"
#include "ui/widgets/tableview.h"

#include <QGridLayout>

namespace mitibench {

namespace {

/// Calls `fill` when it is first opened, since most folds never are.
FoldButton *addLazyFold(QVBoxLayout &below, const QString &name, const std::function<void(QVBoxLayout &)> &fill)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    below.addWidget(content);
    auto *button = new FoldButton(name, content);
    QObject::connect(
        button, &QToolButton::toggled, content, [layout, fill] { fill(*layout); }, Qt::SingleShotConnection);
    return button;
}

}

MitigationList::MitigationList(SystemInfo system, SwitchChecks switches)
    : m_system(std::move(system))
    , m_switches(std::move(switches))
{
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    QStringList unaffected;
    for (const QString &file : filesByUrgency(m_system)) {
        if (m_system.vulnerabilities[file].state == MitigationState::NotAffected) {
            unaffected << file;
        } else {
            addRow(*layout, file);
        }
    }
    if (m_system.vulnerabilities.isEmpty()) {
        QLabel *label = makeLabel();
        label->setText(mitigationSummary(m_system));
        layout->addWidget(label);
    } else if (!unaffected.isEmpty()) {
        FoldButton *more = addLazyFold(*layout, u"unaffected"_s, [this, unaffected](QVBoxLayout &rest) {
            for (const QString &file : unaffected) {
                addRow(rest, file);
            }
        });
        more->setText(tr("%n more that do not affect this CPU", nullptr, static_cast<int>(unaffected.size())));
        layout->insertWidget(layout->count() - 1, more);
    }
}

void MitigationList::addRow(QVBoxLayout &layout, const QString &file)
{
    constexpr std::array marks{u'○', u'●', u'▲', u'◐', u'▲', u'?'};
    const MitigationState state = m_system.vulnerabilities[file].state;
    const Explanation explanation = explain(file, m_system);
    QLabel *stateLabel = makeLabel({}, toneOf(state), 1.01);
    stateLabel->setText(QChar(marks[static_cast<std::size_t>(state)]) + (u' ' + nameOf(state)));
    stateLabel->setFixedWidth(20 * fontMetrics().horizontalAdvance(u'0'));
    QLabel *name = makeLabel({}, Tone::Plain, 1.01);
    name->setText(explanation.name);
    QLabel *remark = makeLabel("remark-"_L1 + file, explanation.advice ? Tone::Plain : Tone::Muted);
    remark->setText(explanation.advice.value_or(explanation.payment));

    auto *row = new QGridLayout;
    row->setVerticalSpacing(0);
    row->addWidget(stateLabel, 0, 0, 2, 1);
    row->addWidget(name, 0, 1);
    row->addWidget(remark, 1, 1);
    row->setColumnStretch(1, 1);
    layout.addLayout(row);
    if (const auto mitigation = switchFor(file); mitigation && m_switches[*mitigation]) {
        QPushButton *button = makeButton("measureCost-"_L1 + idOf(*mitigation), this,
                                         [this, chosen = *mitigation] { Q_EMIT toggleRequested(chosen); });
        button->setText(tr("Measure its cost"));
        button->setToolTip(tr("Runs tests with %1 off and on, in their own processes alone. It takes under a minute.")
                               .arg(nameOf(*mitigation)));
        row->addWidget(button, 0, 2, 2, 1);
    } else if (parametersFor(file, m_system)) {
        QPushButton *button =
            makeButton("measureCost-"_L1 + file, this, [this, file] { Q_EMIT experimentRequested(file); });
        button->setText(tr("Measure its cost…"));
        button->setToolTip(tr("This takes several reboots. You see the plan first."));
        row->addWidget(button, 0, 2, 2, 1);
    }
    FoldButton *details = addLazyFold(layout, "details-"_L1 + file,
                                      [this, file](QVBoxLayout &below) { below.addWidget(detailsOf(file)); });
    details->setText(tr("Details"));
    details->setAccessibleName(tr("Details of %1").arg(explanation.name));
    row->addWidget(details, 0, 3, 2, 1);
}

QWidget *MitigationList::detailsOf(const QString &file) const
{
    Table table = explanationTable(explain(file, m_system));
    table.rows.prepend({{tr("The kernel says"), m_system.vulnerabilities[file].text.value_or(u"–"_s)}});
    if (const auto mitigation = switchFor(file)) {
        const SwitchCheck check = m_switches[*mitigation];
        table.rows << Table::Row{{tr("Without a reboot"),
                                  check ? tr("“Measure its cost” switches %1 for the tests alone. %2")
                                              .arg(nameOf(*mitigation), scopeOf(*mitigation))
                                        : describe(check.error())}};
    }
    auto *view = new TableView(u"explanation"_s);
    view->setAccessibleName(table.title);
    view->showAllRows();
    view->setTable(table);
    return view;
}

}
