// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/runlibrary.h"
#include "ui/widgets/controls.h"

namespace mitibench {

/// What can be done to the selected runs, for menus and buttons alike.
class RunActions : public QObject
{
    Q_OBJECT

public:
    RunActions(RunLibrary &library, QWidget *page);

    /// Renaming first.
    [[nodiscard]] QList<QAction *> all() const
    {
        return {m_rename, m_comment, m_notes, m_copies, m_attach, m_resume, m_exportChart, m_export, m_delete};
    }
    [[nodiscard]] QAction *deleteAction() const { return m_delete; }
    void setRuns(const QList<RunSummary> &runs, bool mayChange);
    /// Of the chosen machine, whose interrupted runs can be finished.
    void setBootId(const std::optional<QString> &bootId) { m_bootId = bootId; }
    void retranslate();

Q_SIGNALS:
    void failed(const mitibench::Notice &error);
    void resumeRequested(const QString &id);

private:
    /// Asks for a line of text, and applies it to each run.
    void editText(const QString &prompt, const QString &current, RunEdit (*editOf)(const QString &));
    void rename();
    void editComment();
    void editNotes();
    void setCopies();
    void attach();
    void exportRuns();
    void exportChart();

    RunLibrary &m_library;
    std::optional<QString> m_bootId;
    QWidget *m_page;
    QList<RunSummary> m_runs;
    QAction *m_rename = makeAction(u"rename"_s, Qt::Key_F2, this, [this] { rename(); });
    QAction *m_comment = makeAction(u"editComment"_s, {}, this, [this] { editComment(); });
    QAction *m_notes = makeAction(u"editNotes"_s, {}, this, [this] { editNotes(); });
    QAction *m_copies = makeAction(u"setCopies"_s, {}, this, [this] { setCopies(); });
    QAction *m_attach = makeAction(u"attach"_s, {}, this, [this] { attach(); });
    QAction *m_resume = makeAction(u"resumeSelected"_s, {}, this, [this] { Q_EMIT resumeRequested(m_runs.last().id); });
    QAction *m_exportChart = makeAction(u"exportRunChart"_s, {}, this, [this] { exportChart(); });
    QAction *m_export = makeAction(u"exportRuns"_s, {}, this, [this] { exportRuns(); });
    QAction *m_delete = makeAction(u"delete"_s, QKeySequence::Delete, this, [this] { m_library.remove(m_runs); });
};

}
