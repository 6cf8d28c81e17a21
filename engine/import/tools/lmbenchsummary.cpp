// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/readers.h"
#include "engine/import/tables/alignedrows.h"
#include "engine/import/tables/cells.h"
#include "engine/import/tables/textrows.h"
#include "figures.h"

namespace mitibench {
namespace {

/// The first two columns are the host and its kernel.
constexpr qsizetype firstFigure = 2;

/// "104." and "12.K" are how it fits a figure into four characters.
std::optional<double> summaryFigure(const QString &cell)
{
    bool isNumber = false;
    const double value = cell.chopped(cell.endsWith(u'K') ? 1 : 0).toDouble(&isNumber);
    return isNumber ? std::optional(value * (cell.endsWith(u'K') ? 1000 : 1)) : std::nullopt;
}

QStringList namesOf(const CleanText &text, qsizetype heading, qsizetype rule, const PlacedCells &dashes)
{
    QStringList names(dashes.size());
    for (qsizetype line = heading; line < rule; ++line) {
        const QStringList words = placedUnder(piecesOf(tableLine(text, line)), dashes);
        for (qsizetype column = 0; column < names.size(); ++column) {
            names[column] = QString(names[column] + u' ' + words[column]).trimmed();
        }
    }
    // "0K File" and "10K File" each head a "Create" and a "Delete".
    for (qsizetype column = 1; column < names.size(); ++column) {
        if (names[column].endsWith("Delete"_L1, Qt::CaseInsensitive)
            && names[column - 1].endsWith("Create"_L1, Qt::CaseInsensitive)) {
            const QString size = names[column - 1].section(u' ', 0, 0);
            names[column - 1] = size + " File Create"_L1;
            names[column] = size + " File Delete"_L1;
        }
    }
    return names;
}

void readSection(const CleanText &text, const Record &title, QList<FoundRun> &runs)
{
    constexpr qsizetype mostHeadingLines = 3;
    const qsizetype heading = text.lineIndexAt(title.span().end - 1);
    qsizetype rule = heading;
    while (rule < std::min(heading + mostHeadingLines, text.lineCount() - 1) && !isRule(tableLine(text, rule))) {
        ++rule;
    }
    const PlacedCells dashes = piecesOf(tableLine(text, rule));
    // Spaces may have been lost or doubled on the way.
    if (!isRule(tableLine(text, rule)) || dashes.size() <= firstFigure
        || std::abs(piecesOf(tableLine(text, heading)).value(1).end - dashes[1].end) > 2) {
        return addWarning(runLabelled(runs, LogFormat::Lmbench, {}, title.offset()).run,
                          skippedLine(title.text(1), title.line));
    }
    const QStringList names = namesOf(text, heading, rule, dashes);
    const QString section = title.text(1).remove(u'*').remove(u',').remove(" latencies"_L1, Qt::CaseInsensitive);
    for (qsizetype line = rule + 1; line < text.lineCount(); ++line) {
        const QString row = tableLine(text, line);
        const QStringList cells = placedUnder(piecesOf(row), dashes);
        const auto isFigure = [](const QString &cell) { return summaryFigure(cell).has_value(); };
        if (std::none_of(cells.begin() + firstFigure, cells.end(), isFigure)
            && (cells[1].isEmpty() || !cells.mid(firstFigure).join(QString()).isEmpty())) {
            return;
        }
        FoundRun &found = runLabelled(runs, LogFormat::Lmbench, cells.first(2).join(u' ').trimmed(), title.offset());
        found.spans << Span{title.offset(), text.offsetOfLine(line) + 1};
        if (std::any_of(cells.begin() + firstFigure, cells.end() - 1,
                        [](const QString &cell) { return cell.contains(u' '); })) {
            addWarning(found.run, skippedLine(row.simplified(), text.lineNumber(line)));
            continue;
        }
        for (qsizetype column = firstFigure; column < cells.size(); ++column) {
            if (const auto value = summaryFigure(cells[column]);
                value && names[column].compare("Mhz"_L1, Qt::CaseInsensitive) != 0) {
                const QString name = u"lmbench %1 (%2)"_s.arg(names[column], section);
                addFigure(found.run, {name, title.text(2), directionOf(title.text(2)), {*value}},
                          text.lineNumber(line));
            }
        }
    }
}

}

QList<FoundRun> readLmbenchSummary(const CleanText &text)
{
    if (!text.mentionsAny({u"er is better"})) {
        return {};
    }
    QList<FoundRun> runs;
    Scanner scanner(Qt::CaseInsensitive);
    scanner.on(
        uR"(^(.{1,60}?)(?:\x20-\x20times)? in (microseconds|nanoseconds|MB/s) - (?:smaller|bigger) is better\n(?:.{0,80}\n){0,2}?Host\x20)"_s,
        [&](const Record &record) { readSection(text, record, runs); });
    scanner.scan(text);
    return runs;
}

}
