// SPDX-License-Identifier: GPL-3.0-or-later
#include "commanddialog.h"

#include "engine/model/secrets.h"
#include "engine/run/notices.h"
#include "engine/wording/text.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace mitibench {

CommandDialog::CommandDialog(QWidget *parent, const UserCommand &command, Origin origin, Place place)
    : QDialog(parent)
    , m_home(place == Place::Server ? u"."_s : QDir::homePath())
    , m_name(new QLineEdit(command.name))
    , m_text(new QPlainTextEdit(command.text))
    , m_folder(new QLineEdit(command.folder.isEmpty() ? m_home : command.folder))
    , m_timeLimit(new QSpinBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Time a command of your own"));
    m_name->setObjectName("commandName");
    m_name->setPlaceholderText(tr("Results are matched by this name, so keep it the same"));
    m_text->setObjectName("commandText");
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(u"make -B -j4"_s);
    m_timeLimit->setRange(1, longestCommand.count());
    m_timeLimit->setValue(static_cast<int>(std::clamp<Seconds>(command.timeLimit, Seconds(1), longestCommand).count()));

    QStringList cautions;
    if (origin == Origin::RunFile) {
        cautions << tr("This command comes from a run file, which anyone may have written. It will run with all your "
                       "rights. Read all of it before you add it.");
    }
    if (hasMaskedSecret(command.text)) {
        cautions << tr("A secret was masked when this run was exported. Type it in place of ***.");
    }
    if (place == Place::Flatpak) {
        cautions << describe(notices::commandInSandbox());
    }
    QLabel *caution = makeLabel(u"caution"_s, Tone::Caution);
    QLabel *hint = makeLabel({}, Tone::Muted);
    hint->setText(tr("It is run by /bin/sh at least once in every round, so it should do the same work each time."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *add = buttons->addButton(tr("&Add to the tests"), QDialogButtonBox::AcceptRole);
    add->setObjectName("confirmCommand");
    auto *form = new QFormLayout(this);
    form->addRow(caution);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("Co&mmand:"), m_text);
    form->addRow(tr("In the &folder:"), m_folder);
    form->addRow(tr("&Time limit in seconds:"), m_timeLimit);
    form->addRow(hint);
    form->addRow(buttons);
    // Enter must not confirm what has not been read.
    add->setAutoDefault(origin == Origin::Typed);
    (origin == Origin::RunFile ? buttons->button(QDialogButtonBox::Cancel) : add)->setDefault(true);
    setOrHide(caution, cautions.join(u'\n'));
    resize(640, sizeHint().height());

    const auto check = [this, add] {
        add->setEnabled(!this->command().name.isEmpty() && !this->command().text.isEmpty()
                        && !hasMaskedSecret(this->command().text));
    };
    check();
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(m_text, &QPlainTextEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

UserCommand CommandDialog::command() const
{
    return {m_name->text().trimmed(), m_text->toPlainText().trimmed(),
            QDir::cleanPath(QDir(m_home).filePath(m_folder->text())), Seconds(m_timeLimit->value())};
}

}
