// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialogs.h"

#include "engine/report/text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace mitibench::dialogs {
namespace {

QMessageBox *messageBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                        QMessageBox::StandardButton button)
{
    auto *box = new QMessageBox(icon, u"Mitibench"_s, text, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(button);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

}

void ask(QWidget *parent, const QString &question, const QList<Choice> &choices)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    for (const Choice &choice : choices) {
        QObject::connect(box->addButton(choice.text, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                         choice.action);
    }
    box->open();
}

void tell(QWidget *parent, const QString &text)
{
    messageBox(parent, QMessageBox::Information, text, QMessageBox::Close)->open();
}

QInputDialog *input(QWidget *parent, const QString &prompt)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(u"Mitibench"_s);
    dialog->setLabelText(prompt);
    QMetaObject::invokeMethod(
        dialog, [dialog] { dialog->open(); }, Qt::QueuedConnection);
    return dialog;
}

void setAcceptable(QInputDialog *dialog, bool isAcceptable)
{
    if (const auto *buttons = dialog->findChild<QDialogButtonBox *>()) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isAcceptable);
    }
}

void chooseFiles(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &action)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, action] { action(dialog->selectedFiles()); });
    dialog->open();
}

void chooseDestination(QWidget *parent, const QString &suggestion, const std::function<void(const QString &)> &action)
{
    const QString ending = QFileInfo(suggestion).suffix();
    auto *dialog = new QFileDialog(parent, Text::tr("Export"), {}, u"%1 (*.%2)"_s.arg(ending.toUpper(), ending));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds the ending itself: a sandbox grants only the very file that was chosen.
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::accepted, parent,
                     [dialog, action] { action(dialog->selectedFiles().value(0)); });
    dialog->open();
}

}
