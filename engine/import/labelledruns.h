// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "scanner.h"

#include <QHash>

#include <set>

namespace mitibench {

/// Joins the columns of tables into runs. Columns of one label are one run for as long as they have other tests or
/// other copy counts.
class LabelledRuns
{
public:
    /// A column that says nothing of its copy count joins only its like.
    enum class Copies { Said, Unsaid };

    /// The caption tells its runs from those of another table that has the same labels and tests. Tables of two
    /// subjects, such as machines, share no run.
    void startTable(qsizetype offset, const QString &caption = {}, const QString &subject = {});
    void add(const Run &column, Copies copies = Copies::Said);
    /// The first run gets the spans of all.
    QList<FoundRun> finish(const QList<Span> &spans = {});

private:
    struct Growing {
        FoundRun found;
        std::set<RowKey> keys;
        QString caption;
        Copies copies = Copies::Said;
    };

    [[nodiscard]] static bool takes(const Growing &growing, const Run &column);

    QList<Growing> m_runs;
    QHash<QString, qsizetype> m_latest;
    qsizetype m_offset = 0;
    QString m_caption;
    QString m_subject;
};

}
