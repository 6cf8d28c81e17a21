// SPDX-License-Identifier: GPL-3.0-or-later
#include "workloadbar.h"

#include "engine/wording/text.h"
#include "engine/workflow/savedlists.h"
#include "engine/workflow/starters.h"
#include "ui/charts/canvas.h"
#include "ui/widgets/dialogs.h"

#include <QHBoxLayout>
#include <QMenu>

namespace mitibench {

WorkloadBar::WorkloadBar(TestList *tests, CommandDialog::Place place)
    : m_tests(tests)
    , m_place(place)
    , m_add(makeButton(u"addCommand"_s, this, [this] { ask({}, CommandDialog::Origin::Typed); }))
{
    m_starters->setObjectName("starters");
    m_ofRuns->setObjectName("savedCommands");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_add);
    for (QPushButton *button : {m_starters, m_ofRuns}) {
        button->setMenu(new QMenu(button));
        layout->addWidget(button);
    }
    layout->addWidget(m_fault, 1);
    layout->addStretch();
    // They are of what this machine has.
    m_starters->setVisible(place != CommandDialog::Place::Server);
    connect(tests, &TestList::editRequested, this,
            [this](const UserCommand &command) { ask(command, CommandDialog::Origin::Typed, command.name); });
}

void WorkloadBar::learnFrom(const QList<RunSummary> &runs, const RunStore &store)
{
    m_store = store;
    m_times.insert(latestTimesIn(runs));
    const Result<QList<UserCommand>> saved = savedWorkloads(store);
    setOrHide(m_fault, saved ? QString() : describe(saved.error()));
    QList<UserCommand> placed;
    for (const UserCommand &workload : saved ? *saved : QList<UserCommand>()) {
        placed << placedIn(m_place == CommandDialog::Place::Server ? Home::Elsewhere : Home::Here, workload);
    }
    m_tests->offerCommands(placed);
    offerCommandsOf(runs);
}

void WorkloadBar::offerCommandsOf(const QList<RunSummary> &runs)
{
    QList<std::pair<UserCommand, QString>> commands;
    for (const RunSummary &run : runs) {
        for (const UserCommand &command : run.commands) {
            commands.removeIf([&](const auto &earlier) { return earlier.first == command; });
            commands.prepend({command, run.id});
        }
    }
    QMenu *menu = m_ofRuns->menu();
    menu->clear();
    for (const auto &[command, id] : commands.mid(0, 20)) {
        QString text =
            fontMetrics().elidedText(withoutControls(command.name + ": "_L1 + command.text), Qt::ElideRight, 500);
        menu->addAction(text.replace(u'&', "&&"_L1), this, [this, name = command.name, id = id] {
            // Only the run has its secrets.
            for (const UserCommand &whole : commandsIn(m_store.loadReadable({id}).value(0))) {
                if (whole.name == name) {
                    return ask(whole, CommandDialog::Origin::RunFile);
                }
            }
        });
    }
    m_ofRuns->setVisible(!menu->isEmpty());
}

void WorkloadBar::offerStarters()
{
    QMenu *menu = m_starters->menu();
    menu->clear();
    menu->addAction(tr("A build of a folder…"), this, [this] {
        dialogs::chooseFolder(this, tr("The folder to build"), [this](const QString &folder) {
            ask(buildOf(folder).value_or(UserCommand{.name = u"build"_s, .folder = folder, .isTimed = true}),
                CommandDialog::Origin::Typed);
        });
    });
    for (const UserCommand &starter : databaseStarters()) {
        menu->addAction(tr("%1, with a server of its own…").arg(starter.name), this,
                        [this, starter] { ask(starter, CommandDialog::Origin::Typed); });
    }
}

void WorkloadBar::ask(const UserCommand &command, CommandDialog::Origin origin, const QString &formerName)
{
    auto *dialog = new CommandDialog(this, command, origin, m_place);
    const QString formerId = UserCommand{formerName}.id();
    const Result<QList<UserCommand>> saved = savedWorkloads(m_store);
    // One from a run file is for this measurement, and must not take the place of the user's own.
    if (origin == CommandDialog::Origin::Typed) {
        dialog->saveThrough(
            [this, formerName](const UserCommand &typed) { return saveWorkload(m_store, typed, formerName); });
    }
    if (saved && std::ranges::count(*saved, formerName, &UserCommand::name) > 0) {
        dialog->offerToRemove([this, formerName, formerId] {
            const Status removed = removeWorkload(m_store, formerName);
            m_tests->removeCommand(removed ? formerId : QString());
            return removed;
        });
    }
    connect(dialog, &CommandDialog::tried, this, [this](const QString &name, Seconds time) { m_times[name] = time; });
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, formerId] { m_tests->putCommand(formerId, dialog->command()); });
    dialog->open();
}

void WorkloadBar::retranslate()
{
    m_add->setText(tr("Add a w&orkload…"));
    m_starters->setText(tr("Start w&ith"));
    m_ofRuns->setText(tr("Commands of saved &runs"));
    offerStarters();
}

}
