// SPDX-License-Identifier: GPL-3.0-or-later
#include "toollog.h"

namespace mitibench {

ToolLog::ToolLog(const CleanText &text, LogFormat tool, const QString &ownLines)
    : m_text(text)
    , m_tool(tool)
    , m_ownLines(
          uR"(^(?!\W*\d\.\d+\.\d)[^\pL]*$|^(?:real|user|sys) \d|^\W*(?:iteration|round|trial|run(?=.*(?:of|/)))\W*\d+(?: ?(?:of|/) ?\d+)?\W*$|^\W*\d+ ?回目[\s:=-]*$|)"_s
              + ownLines,
          QRegularExpression::CaseInsensitiveOption)
{
}

void ToolLog::see(const Record &record)
{
    static const QRegularExpression marks(uR"(^[\W_]+|[\s:#*=_-]+$)"_s, QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestTitle = 40;
    const qsizetype first = m_span.end == 0 ? 0 : m_text.lineIndexAt(m_span.end - 1) + 1;
    for (qsizetype line = m_text.lineIndexAt(record.offset()) - 1; line >= first; --line) {
        if (QString words = m_text.line(line, 1000).simplified(); !words.contains(m_ownLines)) {
            m_title = words.size() > longestTitle ? QString() : words.remove(marks);
            m_sinceWords.clear();
            m_span = {};
            break;
        }
    }
    goOn(record);
}

void ToolLog::goOn(const Record &record)
{
    m_span = {m_span.end == 0 ? record.offset() : m_span.start, record.span().end};
}

void ToolLog::add(const Record &record, const ToolFigure &figure)
{
    goOn(record);
    if (m_runs.size() > mostRuns) {
        return;
    }
    const Key key(figure.name + u' ' + figure.unit, figure.copies.value_or(0));
    if (m_runs.isEmpty() || (m_ofRun.contains(key) && !m_sinceWords.contains(key))) {
        m_runs << FoundRun{emptyRunOf(m_tool, m_title), record.offset()};
        m_ofRun.clear();
    }
    FoundRun &found = m_runs.last();
    found.run.source = Source{m_tool, m_version};
    addFigure(found.run, figure, record.line);
    if (!found.spans.isEmpty() && found.spans.last().start == m_span.start) {
        found.spans.removeLast();
    }
    found.spans << m_span;
    m_ofRun.insert(key);
    m_sinceWords.insert(key);
}

void ToolLog::warn(const Notice &warning)
{
    if (m_runs.isEmpty()) {
        m_runs << FoundRun{emptyRunOf(m_tool, m_title), m_span.start};
    }
    addWarning(m_runs.last().run, warning);
}

QList<FoundRun> ToolLog::finish()
{
    // The words above are names only where they tell the runs apart.
    QSet<QString> titles{QString()};
    for (const FoundRun &found : std::as_const(m_runs)) {
        titles << found.run.label;
    }
    for (FoundRun &found : m_runs) {
        found.run.label = m_runs.size() > 1 && titles.size() > m_runs.size() ? found.run.label : QString();
    }
    return std::move(m_runs);
}

}
