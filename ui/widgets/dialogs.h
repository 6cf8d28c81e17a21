// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QInputDialog>

#include <functional>

/// Window-modal dialogs that call back instead of running an event loop of their own. All texts are plain text.
namespace mitibench::dialogs {

/// Offers the choice and Cancel, which is the default.
void ask(QWidget *parent, const QString &question, const QString &choice, const std::function<void()> &action);
/// Beside the application's icon.
void tell(QWidget *parent, const QString &heading, const QString &text);
/// Set its mode and value, and connect to it, before the event loop goes on.
QInputDialog *input(QWidget *parent, const QString &prompt);
/// Enables or disables its OK button.
void setAcceptable(QInputDialog *dialog, bool isAcceptable);
void chooseFiles(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &action);
void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &action);
/// `suggestion` is a file name, whose ending is the format.
void chooseDestination(QWidget *parent, const QString &suggestion, const std::function<void(const QString &)> &action);

}
