// SPDX-License-Identifier: GPL-3.0-or-later
#include "commanddialog.h"

#include "engine/documents/ownwork.h"
#include "engine/model/secrets.h"
#include "engine/run/notices.h"
#include "engine/run/processexecutor.h"
#include "engine/wording/text.h"
#include "ui/widgets/dialogs.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QVBoxLayout>

namespace mitibench {
namespace {

bool hasMask(const UserCommand &command)
{
    return std::ranges::any_of(command.script(), hasMaskedSecret);
}

}

CommandDialog::CommandDialog(QWidget *parent, const UserCommand &command, Origin origin, Place place)
    : QDialog(parent)
    // On a server the home is not known, but a login starts there.
    , m_form(new CommandForm(command, place == Place::Server ? u"."_s : QDir::homePath()))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    , m_add(m_buttons->addButton(tr("&Add to the tests"), QDialogButtonBox::AcceptRole))
    , m_try(makeButton(u"tryCommand"_s, this, [this] { tryIt(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Measure your own work"));
    QStringList cautions;
    if (origin == Origin::RunFile) {
        cautions << tr("This command comes from a run file, which anyone may have written. It will run with all your "
                       "rights. Read all of it before you add it.");
    }
    if (hasMask(command)) {
        cautions << tr("A secret was masked when this run was exported. Type it in place of ***.");
    }
    if (place == Place::Flatpak) {
        cautions << describe(notices::commandInSandbox());
    }
    QLabel *caution = makeLabel(u"caution"_s, Tone::Caution);
    m_outcome->setText(
        tr("It is run by /bin/sh at least once in every round, so it should do the same work each time."));
    setTone(m_outcome, Tone::Muted);
    m_add->setObjectName("confirmCommand");
    m_try->setText(tr("Tr&y it"));
    m_try->setAutoDefault(false);
    m_buttons->addButton(m_try, QDialogButtonBox::ActionRole);
    m_try->setVisible(place != Place::Server);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(caution);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(m_buttons);
    // Enter must not confirm what has not been read.
    m_add->setAutoDefault(origin == Origin::Typed);
    (origin == Origin::RunFile ? m_buttons->button(QDialogButtonBox::Cancel) : m_add)->setDefault(true);
    setOrHide(caution, cautions.join(u'\n'));
    resize(760, sizeHint().height());

    enableButtons();
    connect(m_form, &CommandForm::changed, this, &CommandDialog::enableButtons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
        if (showIfFailed(m_save ? m_save(this->command()) : Status())) {
            accept();
        }
    });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

CommandDialog::~CommandDialog()
{
    m_isClosing = true;
}

void CommandDialog::offerToRemove(const std::function<Status()> &remove)
{
    QPushButton *button = makeButton(u"removeCommand"_s, this, [this, remove] {
        dialogs::ask(this, tr("Remove this workload from the list? Its runs stay saved."), tr("Remove"),
                     [this, remove] {
                         if (showIfFailed(remove())) {
                             reject();
                         }
                     });
    });
    button->setText(tr("&Remove"));
    button->setAutoDefault(false);
    m_buttons->addButton(button, QDialogButtonBox::ResetRole);
}

void CommandDialog::enableButtons()
{
    const UserCommand typed = command();
    const bool isWhole = !typed.name.isEmpty() && !typed.text.isEmpty() && !hasMask(typed) && !m_isTrying;
    m_add->setEnabled(isWhole);
    m_try->setEnabled(isWhole);
}

bool CommandDialog::showIfFailed(const Status &status)
{
    if (!status) {
        setTone(m_outcome, Tone::Bad);
        m_outcome->setText(describe(status.error()));
    }
    return static_cast<bool>(status);
}

void CommandDialog::tryIt()
{
    const UserCommand typed = command();
    if (!showIfFailed(typed.figure ? checkPattern(typed.figure->expression) : Status())) {
        return;
    }
    m_isTrying = true;
    enableButtons();
    setTone(m_outcome, Tone::Plain);
    m_outcome->setText(tr("Running it once…"));
    m_worker.start([this, typed] {
        ProcessExecutor executor;
        m_worker.reply([this, name = typed.name, trial = tryCommand(executor, typed, [this] { return !m_isClosing; })] {
            m_isTrying = false;
            enableButtons();
            if (showIfFailed(trial ? Status() : trial.error().about(std::nullopt))) {
                m_outcome->setText(describe(*trial).join(u'\n'));
                Q_EMIT tried(name, trial->timeWithPreparation);
            }
        });
    });
}

}
