// SPDX-License-Identifier: GPL-3.0-or-later
#include "runpieces.h"

#include "engine/storage/notices.h"
#include "engine/storage/runjson.h"

#include <QJsonParseError>

namespace mitibench {
namespace {

/// Follows JSON only as far as needed to see where each run ends. The parser finds what else is wrong.
class RunEnds
{
public:
    explicit RunEnds(int depthOfRuns)
        : m_depthOfRuns(depthOfRuns)
    {
    }

    bool endsRun(char c)
    {
        if (m_isInString) {
            m_isInString = m_isEscaped || c != '"';
            m_isEscaped = !m_isEscaped && c == '\\';
            return false;
        }
        m_isInString = c == '"';
        m_depth += c == '{' || c == '[' ? 1 : 0;
        m_depth -= c == '}' || c == ']' ? 1 : 0;
        return c == '}' && m_depth == m_depthOfRuns;
    }

    [[nodiscard]] bool isWhole() const { return m_depth == 0 && !m_isInString; }

private:
    int m_depthOfRuns;
    int m_depth = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

}

bool startsRunFile(const QByteArray &start)
{
    const QByteArray head = start.left(1 << 20).trimmed();
    return (head.startsWith('[') || head.startsWith('{'))
        && head.contains(QString(u'"' + runFormatName + u'"').toUtf8());
}

Status forEachPiece(const Input &input, const Sink &take)
{
    if (!input.rest->isSequential()) {
        input.rest->seek(input.bytes.size());
    }
    RunEnds ends(input.bytes.left(input.bytes.indexOf('{')).contains('[') ? 1 : 0);
    QByteArray unread;
    for (QByteArray chunk = input.bytes; !chunk.isEmpty(); chunk = input.rest->read(pieceBytes)) {
        qsizetype end = 0;
        for (qsizetype i = 0; i < chunk.size(); ++i) {
            end = ends.endsRun(chunk.at(i)) ? unread.size() + i + 1 : end;
        }
        unread += std::exchange(chunk, {});
        if (end == 0 && unread.size() > largestRunBytes) {
            return notices::runTooLarge(input.name);
        }
        const qsizetype start = unread.indexOf('{');
        if (const Status taken = end > 0 ? take('[' + unread.sliced(start, end - start) + ']') : Status(); !taken) {
            return taken;
        }
        unread = unread.sliced(end);
    }
    const QJsonParseError cutOff{0, QJsonParseError::UnterminatedArray};
    return ends.isWhole() ? Status() : notices::damagedRun(input.name, cutOff.errorString());
}

}
