// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/runlibrary.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tableview.h"

#include <QPlainTextEdit>

namespace mitibench {

/// The saved runs, with the details of the selected one.
class HistoryPage : public Panel
{
    Q_OBJECT

public:
    explicit HistoryPage(RunLibrary &library);

    void select(const QStringList &ids);
    /// A run that is still being written would undo any change to it.
    void setRunsInProgress(const QStringList &ids);

Q_SIGNALS:
    void importRequested();
    void compareRequested(const QStringList &ids);
    void failed(const mitibench::Notice &error);

protected:
    void retranslate() override;

private:
    [[nodiscard]] QList<Run> selectedRuns() const;
    [[nodiscard]] QStringList selectedIds() const;
    void showSelection();

    void rename();
    void editNotes();
    void setCopies();
    void attach();
    void exportRuns();
    void remove();

    RunLibrary &m_library;
    QList<Run> m_shown; ///< The newest first.
    QStringList m_runsInProgress;
    TableView *m_list = new TableView(u"runs"_s);
    QPlainTextEdit *m_details = new QPlainTextEdit;
    QPushButton *m_import = makeButton(u"import"_s, this, [this] { Q_EMIT importRequested(); });
    QPushButton *m_export = makeButton(u"exportRuns"_s, this, [this] { exportRuns(); });
    QPushButton *m_rename = makeButton(u"rename"_s, this, [this] { rename(); });
    QPushButton *m_notes = makeButton(u"editNotes"_s, this, [this] { editNotes(); });
    QPushButton *m_copies = makeButton(u"setCopies"_s, this, [this] { setCopies(); });
    QPushButton *m_attach = makeButton(u"attach"_s, this, [this] { attach(); });
    QPushButton *m_delete = makeButton(u"delete"_s, this, [this] { remove(); });
    QPushButton *m_compare = makeButton(u"compareSelected"_s, this, [this] { Q_EMIT compareRequested(selectedIds()); });
};

}
