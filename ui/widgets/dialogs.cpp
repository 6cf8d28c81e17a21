// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialogs.h"

#include "engine/wording/text.h"
#include "portalpaths.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTextDocument>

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

/// It starts in the folder of the last one.
QFileDialog *fileDialog(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &action)
{
    constexpr QLatin1StringView folderKey{"folder"};
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString folder = QSettings().value(folderKey).toString(); QFileInfo(folder).isDir()) {
        dialog->setDirectory(folder);
    }
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, action, folderKey] {
        if (isPortalPath(dialog->selectedFiles().value(0))) {
            // Only the very name that was typed is granted. With an ending added, the file would never reach the user.
            dialog->setDefaultSuffix({});
        } else {
            QSettings().setValue(folderKey, dialog->directory().path());
        }
        action(dialog->selectedFiles());
    });
    return dialog;
}

}

void ask(QWidget *parent, const QString &question, const QString &choice, const std::function<void()> &action)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QObject::connect(box->addButton(choice, QMessageBox::AcceptRole), &QPushButton::clicked, parent, action);
    box->open();
}

void tell(QWidget *parent, const QString &heading, const QString &text)
{
    QMessageBox *box = messageBox(
        parent, QMessageBox::NoIcon,
        u"<h3>%1</h3>%2"_s.arg(heading.toHtmlEscaped(), Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal)),
        QMessageBox::Close);
    box->setTextFormat(Qt::RichText);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->open();
}

QInputDialog *input(QWidget *parent, const QString &prompt)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(u"Mitibench"_s);
    dialog->setLabelText(prompt);
    dialog->resize(560, dialog->sizeHint().height());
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
    QFileDialog *dialog = fileDialog(parent, title, action);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &action)
{
    QFileDialog *dialog = fileDialog(parent, title, [action](const QStringList &paths) { action(paths.value(0)); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseDestination(QWidget *parent, const QString &suggestion, const std::function<void(const QString &)> &action)
{
    const QString ending = QFileInfo(suggestion).suffix();
    QFileDialog *dialog =
        fileDialog(parent, Text::tr("Export"), [action](const QStringList &paths) { action(paths.value(0)); });
    dialog->setNameFilter(u"%1 (*.%2)"_s.arg(ending.toUpper(), ending));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(suggestion);
    dialog->open();
}

}
