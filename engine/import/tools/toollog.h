// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "figures.h"

#include <QSet>

namespace mitibench {

/// Collects a console's output of one tool into runs. A test that comes again is another sample, unless somebody has
/// written words between the two: then it starts another run, as the "after" of an article does.
class ToolLog
{
public:
    /// Lines that match `ownLines` are the tool's, or start it. Any other but a mere count may tell of a change.
    ToolLog(const CleanText &text, LogFormat tool, const QString &ownLines);

    /// For each record of the tool.
    void see(const Record &record);
    /// For a record inside the output of one start of the tool, whatever came before it.
    void goOn(const Record &record);
    void add(const Record &record, const ToolFigure &figure);
    void warn(const Notice &warning);
    void setVersion(const QString &version) { m_version = version; }
    QList<FoundRun> finish();

private:
    using Key = std::pair<QString, int>; ///< A test and its copies.

    const CleanText &m_text;
    LogFormat m_tool;
    QRegularExpression m_ownLines;
    QList<FoundRun> m_runs;
    std::optional<QString> m_version;
    Span m_span;
    QString m_title; ///< The last words, if they are few.
    QSet<Key> m_ofRun;
    QSet<Key> m_sinceWords;
};

}
