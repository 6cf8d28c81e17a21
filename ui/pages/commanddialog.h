// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "commandform.h"
#include "engine/model/result.h"
#include "engine/workflow/worker.h"
#include "ui/widgets/controls.h"

#include <QDialog>

class QDialogButtonBox;

namespace mitibench {

/// Asks for a command to measure, and lets the user try it. No other user's command gets into a plan without it.
class CommandDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Origin { Typed, RunFile };
    enum class Place { Here, Flatpak, Server };

    /// It deletes itself when it closes.
    CommandDialog(QWidget *parent, const UserCommand &command, Origin origin, Place place);
    /// Ends a trial, and waits for its cleanup.
    ~CommandDialog() override;

    [[nodiscard]] UserCommand command() const { return m_form->command(); }
    /// Confirming calls this first. If it fails, the dialog says why and stays.
    void saveThrough(std::function<Status(const UserCommand &)> save) { m_save = std::move(save); }
    /// Adds a button that calls this, and closes the dialog if it succeeds.
    void offerToRemove(const std::function<Status()> &remove);

Q_SIGNALS:
    void tried(const QString &name, mitibench::Seconds time);

private:
    void enableButtons();
    void tryIt();
    /// Returns whether it is a success.
    bool showIfFailed(const Status &status);

    CommandForm *m_form;
    QLabel *m_outcome = makeLabel(u"trial"_s);
    QDialogButtonBox *m_buttons;
    QPushButton *m_add;
    QPushButton *m_try;
    std::function<Status(const UserCommand &)> m_save;
    bool m_isTrying = false;
    std::atomic<bool> m_isClosing = false;
    Worker m_worker;
};

}
