// SPDX-License-Identifier: GPL-3.0-or-later
#include "testlist.h"

#include "engine/model/secrets.h"
#include "engine/wording/summary.h"
#include "engine/wording/text.h"
#include "ui/charts/canvas.h"

#include <QHeaderView>

namespace mitibench {
namespace {

QString idAt(const QTreeWidgetItem *item)
{
    return item->data(0, Qt::UserRole).toString();
}

}

TestList::TestList()
{
    setObjectName("tests");
    setColumnCount(2);
    setAlternatingRowColors(true);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const TestGroup group : {TestGroup::Command, TestGroup::UnixBench, TestGroup::Linpack, TestGroup::Application,
                                  TestGroup::Kernel, TestGroup::Sweep}) {
        if (testsOf(group).size() != 1) {
            m_groups[group] = new QTreeWidgetItem(this);
            m_groups[group]->setFlags(m_groups[group]->flags() | Qt::ItemIsAutoTristate);
        }
        for (const QString &id : testsOf(group)) {
            addTest(id);
        }
    }
    m_groups[TestGroup::Command]->setHidden(true);
    m_groups[TestGroup::UnixBench]->setExpanded(true);
    chooseTests(defaultTests());

    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (!idAt(item).isEmpty()) {
            Q_EMIT ticked();
        }
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (m_commands.contains(idAt(item))) {
            Q_EMIT editRequested(m_commands[idAt(item)]);
        }
    });
}

QTreeWidgetItem *TestList::addTest(const QString &id)
{
    auto *item = new QTreeWidgetItem(m_groups.value(specOf(id).group, invisibleRootItem()));
    item->setData(0, Qt::UserRole, id);
    return item;
}

QList<QTreeWidgetItem *> TestList::testItems() const
{
    QList<QTreeWidgetItem *> items = findItems({}, Qt::MatchContains | Qt::MatchRecursive);
    items.removeIf([](const QTreeWidgetItem *item) { return idAt(item).isEmpty(); });
    return items;
}

QStringList TestList::chosenTests() const
{
    QStringList ids;
    for (const QTreeWidgetItem *item : testItems()) {
        if (item->checkState(0) == Qt::Checked && !m_commands.contains(idAt(item))) {
            ids << idAt(item);
        }
    }
    return ids;
}

QList<UserCommand> TestList::chosenCommands() const
{
    QList<UserCommand> commands;
    for (const QTreeWidgetItem *item : testItems()) {
        if (item->checkState(0) == Qt::Checked && m_commands.contains(idAt(item))) {
            commands << m_commands[idAt(item)];
        }
    }
    return commands;
}

void TestList::chooseTests(const QStringList &ids)
{
    const QSignalBlocker blocker(this);
    for (QTreeWidgetItem *item : testItems()) {
        if (!m_commands.contains(idAt(item))) {
            item->setCheckState(0, ids.contains(idAt(item)) ? Qt::Checked : Qt::Unchecked);
        }
    }
    for (QTreeWidgetItem *group : std::as_const(m_groups)) {
        group->setExpanded(group->isExpanded() || group->checkState(0) == Qt::PartiallyChecked);
    }
}

void TestList::putCommand(const QString &formerId, const UserCommand &command)
{
    removeCommand(formerId);
    removeCommand(command.id());
    offerCommands({command});
    m_groups[TestGroup::Command]->child(m_groups[TestGroup::Command]->childCount() - 1)->setCheckState(0, Qt::Checked);
}

void TestList::offerCommands(const QList<UserCommand> &commands)
{
    for (const UserCommand &command : commands) {
        if (!m_commands.contains(command.id())) {
            const QSignalBlocker blocker(this);
            m_commands[command.id()] = command;
            addTest(command.id())->setCheckState(0, Qt::Unchecked);
            m_groups[TestGroup::Command]->setHidden(false);
            m_groups[TestGroup::Command]->setExpanded(true);
        }
    }
    retranslate();
}

void TestList::removeCommand(const QString &id)
{
    for (const QTreeWidgetItem *item : testItems()) {
        if (idAt(item) == id) {
            delete item;
        }
    }
    m_commands.remove(id);
    m_groups[TestGroup::Command]->setHidden(m_commands.isEmpty());
    Q_EMIT ticked();
}

void TestList::retranslate()
{
    const QSignalBlocker blocker(this);
    setAccessibleName(tr("Tests to run"));
    setHeaderLabels({tr("Test"), tr("What it does")});
    const auto setTexts = [](QTreeWidgetItem *item, const QString &name, const QString &description) {
        item->setText(0, withoutControls(name));
        item->setText(1, withoutControls(description));
        item->setToolTip(0, plainToolTip(description));
        item->setToolTip(1, plainToolTip(description));
    };
    for (const auto &[group, item] : m_groups.asKeyValueRange()) {
        setTexts(item, nameOf(group),
                 group == TestGroup::Command ? tr("Double-click one to change it.") : descriptionOf(group));
    }
    for (QTreeWidgetItem *item : testItems()) {
        const QString id = idAt(item);
        const QString description = specOf(id).group == TestGroup::Sweep ? QString() : descriptionOfTest(id);
        setTexts(item, nameOfTest(id), m_commands.contains(id) ? withoutSecrets(m_commands[id].text) : description);
    }
}

}
