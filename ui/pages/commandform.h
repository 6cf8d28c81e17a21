// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace mitibench {

/// The fields of a user's command. Whatever it would execute is in view.
class CommandForm : public QWidget
{
    Q_OBJECT

public:
    /// A folder that is not absolute starts from `home`.
    CommandForm(const UserCommand &command, QString home);

    [[nodiscard]] UserCommand command() const;

Q_SIGNALS:
    void changed();

private:
    QWidget *makeFigureFields(const UserCommand &command);
    QWidget *makeRareFields(const UserCommand &command);
    QPlainTextEdit *makeShellField(const char *objectName, const QString &text, const QString &example);

    QString m_home;
    QLineEdit *m_name;
    QPlainTextEdit *m_text;
    QLineEdit *m_folder;
    QComboBox *m_scoring;
    QLineEdit *m_pattern = nullptr;
    QLineEdit *m_unit = nullptr;
    QCheckBox *m_isLowerBetter = nullptr;
    QPlainTextEdit *m_setup = nullptr;
    QPlainTextEdit *m_prepare = nullptr;
    QPlainTextEdit *m_cleanup = nullptr;
    QLineEdit *m_uses = nullptr;
    QSpinBox *m_timeLimit = nullptr;
};

}
