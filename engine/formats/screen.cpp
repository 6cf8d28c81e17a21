// SPDX-License-Identifier: GPL-3.0-or-later
#include "screen.h"

#include "engine/wording/text.h"
#include "plaintext.h"

#include <QTextBoundaryFinder>

#include <numeric>

namespace mitibench {
namespace {

QString cutTo(QString text, qsizetype width)
{
    if (displayWidth(text) <= width) {
        return text;
    }
    text.truncate(2 * width);
    while (displayWidth(text) >= width || (!text.isEmpty() && text.back().isHighSurrogate())) {
        text.chop(1);
    }
    return text + u'…';
}

QStringList wrappedLines(const QStringList &paragraphs, qsizetype width)
{
    QStringList lines;
    for (const QString &paragraph : withoutControls(paragraphs.join(u'\n'), u"\n").split(u'\n', Qt::SkipEmptyParts)) {
        lines.emplace_back();
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, paragraph);
        for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
            const QString word = paragraph.sliced(start, breaks.position() - start);
            if (!lines.last().isEmpty() && displayWidth(lines.last() + word) > width) {
                lines.emplace_back();
            }
            lines.last() += word;
        }
    }
    return lines;
}

/// The names give way, since a figure that is cut would be wrong.
Table narrowed(Table table, qsizetype width)
{
    constexpr qsizetype narrowestName = 12;
    const QList<qsizetype> widths = columnWidths(table);
    const qsizetype others = std::accumulate(widths.begin() + 1, widths.end(), 2 * (widths.size() - 1));
    table.title = cutTo(table.title, width);
    for (Table::Row &row : table.rows) {
        row.cells.first().text = cutTo(row.cells.first().text, std::max(narrowestName, width - others));
    }
    return table;
}

}

QString toScreen(const Document &document, const Screen &screen)
{
    const auto styled = [&](const QString &text, QLatin1StringView code) {
        return screen.hasColour && !code.isEmpty() && !text.isEmpty() ? u"\x1b[%1m%2\x1b[0m"_s.arg(code, text) : text;
    };
    const auto coloured = [&](const QString &text, Tone tone) {
        constexpr std::array codes{""_L1, "32"_L1, "33"_L1, "31"_L1, "2"_L1};
        return styled(text, codes[static_cast<std::size_t>(tone)]);
    };
    QStringList ending;
    for (const QString &line : wrappedLines(document.warnings, screen.columns)) {
        ending << coloured(line, Tone::Caution);
    }
    for (const QString &line : wrappedLines(document.summary.mid(0, 1), screen.columns)) {
        ending << styled(line, "1"_L1);
    }
    ending << wrappedLines(document.summary.mid(1), screen.columns);

    constexpr qsizetype fewestRows = 5;
    // The title, the header, the hint, two empty lines and the prompt.
    constexpr qsizetype frame = 6;
    Table table = document.tables.first();
    const qsizetype room = screen.lines - ending.size() - frame;
    QStringList notes = document.footnotes;
    while (!notes.isEmpty()
           && wrappedLines(notes, screen.columns).size() > room - std::min(fewestRows, table.rows.size())) {
        notes.removeLast();
    }
    notes = wrappedLines(notes, screen.columns);
    const auto hidden =
        static_cast<int>(table.rows.size() - std::clamp<qsizetype>(room - notes.size(), 0, table.rows.size()));
    table.rows.resize(table.rows.size() - hidden);
    const QString hint = hidden > 0 ? Text::tr("%n more line(s). --all shows everything.", nullptr, hidden)
                                    : Text::tr("--all shows everything.");
    return toPlainText(narrowed(table, screen.columns), coloured)
        + (QStringList{coloured(hint, Tone::Muted)} + QStringList(notes.isEmpty() ? 0 : 1) + notes + QStringList(1)
           + ending)
              .join(u'\n')
        + u'\n';
}

}
