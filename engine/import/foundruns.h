// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cleantext.h"
#include "engine/model/run.h"

#include <QHash>

namespace mitibench {

/// In one text. It bounds the memory that reading takes.
inline constexpr qsizetype mostRuns = 5000;

/// A run and where in the clean text it starts.
struct FoundRun {
    Run run;
    qsizetype offset = 0;
    QList<Span> spans; ///< What it was read from, where that could pass for a typed table.
};

/// The runs of a log. One that comes again with the same figures is kept once.
class FoundRuns
{
public:
    void add(FoundRun found);
    [[nodiscard]] bool areTooMany() const { return m_runs.size() > mostRuns; }
    QList<FoundRun> take() { return std::move(m_runs); }

private:
    QList<FoundRun> m_runs;
    QHash<QString, qsizetype> m_places;
};

/// Also sorts its results, whose order must not count.
void giveId(Run &run);
/// Labels the logs of an article with the headings above them, such as "Before" and "適用後", if each has its own.
void labelByTitles(QList<FoundRun> &logs, const CleanText &text);

}
