// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"

#include <QTreeWidget>

namespace mitibench {

/// The tests to tick, by group, and the user's commands.
class TestList : public QTreeWidget
{
    Q_OBJECT

public:
    TestList();

    /// Without the commands.
    [[nodiscard]] QStringList chosenTests() const;
    [[nodiscard]] QList<UserCommand> chosenCommands() const;
    /// Ticks these and no others. Commands stay as they are.
    void chooseTests(const QStringList &ids);
    /// Ticked. It replaces the one that it was edited from, and one of its name.
    void putCommand(const QString &formerId, const UserCommand &command);
    /// Lists those that are not listed yet, unticked.
    void offerCommands(const QList<UserCommand> &commands);
    void removeCommand(const QString &id);
    void retranslate();

Q_SIGNALS:
    /// Only for the user's own doing.
    void ticked();
    void editRequested(const mitibench::UserCommand &command);

private:
    [[nodiscard]] QList<QTreeWidgetItem *> testItems() const;
    QTreeWidgetItem *addTest(const QString &id);

    QMap<TestGroup, QTreeWidgetItem *> m_groups;
    QMap<QString, UserCommand> m_commands; ///< By id.
};

}
