// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace mitibench {

/// Asks for a command to time. It is the only way by which one gets into a plan of the window.
class CommandDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Origin { Typed, RunFile };
    enum class Place { Here, Flatpak, Server };

    /// It deletes itself when it closes.
    CommandDialog(QWidget *parent, const UserCommand &command, Origin origin, Place place);

    [[nodiscard]] UserCommand command() const;

private:
    QString m_home; ///< On a server it is not known, but a login starts there.
    QLineEdit *m_name;
    QPlainTextEdit *m_text;
    QLineEdit *m_folder;
    QSpinBox *m_timeLimit;
};

}
