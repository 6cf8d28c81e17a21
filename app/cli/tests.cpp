// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "engine/formats/plaintext.h"
#include "engine/wording/text.h"
#include "engine/workflow/savedlists.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mitibench::cli {

ExitStatus testsCommand(Arguments &arguments)
{
    arguments.parse(0, 0);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    const Result<QList<UserCommand>> saved = savedWorkloads(RunStore());
    if (!saved) {
        return fail(saved.error());
    }
    Table table{{}, {{Text::tr("Id")}, {Text::tr("Group")}, {Text::tr("Test")}}};
    QJsonArray array;
    const auto add = [&](const QString &id, const QString &group, const QString &name) {
        table.rows << Table::Row{{id, group, name}};
        array << QJsonObject{{u"id"_s, id}, {u"group"_s, group}, {u"name"_s, name}};
    };
    for (const QString &id : allTests()) {
        add(id, specOf(specOf(id).group).id, nameOfTest(id));
    }
    for (const UserCommand &workload : *saved) {
        add(workload.name, u"workload"_s, withoutSecrets(workload.text));
    }
    arguments.wantsJson() ? print(QJsonDocument(array))
                          : print(toPlainText(Document{
                              .tables = {table}, .footnotes = {Text::tr("Groups: %1").arg(groupNames().join(u' '))}}));
    return ExitStatus::Done;
}

}
