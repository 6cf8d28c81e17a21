// SPDX-License-Identifier: GPL-3.0-or-later
#include "logreader.h"

#include "decoding.h"
#include "readers.h"
#include "tables/table.h"
#include "untangle.h"

#include <QFileInfo>
#include <QSet>

namespace mitibench {
namespace {

bool hasResults(const FoundRun &found)
{
    return !found.run.results.isEmpty();
}

bool isVersion3(const FoundRun &found)
{
    const Source source = found.run.source.value_or(Source());
    return source.isLegacy() && !source.version.value_or(QString()).startsWith(u'4');
}

/// What was wrong with a report that gave nothing is told with the run after it, or the last one.
void dropEmptyReports(QList<FoundRun> &found)
{
    Run pending;
    const auto move = [](Run &from, Run &to) {
        for (const Notice &warning : std::exchange(from.warnings, {})) {
            if (!warning.is(notices::legacyVersion)) {
                addWarning(to, warning);
            }
        }
    };
    for (FoundRun &report : found) {
        hasResults(report) ? move(pending, report.run) : move(report.run, pending);
    }
    found.removeIf(std::not_fn(hasResults));
    if (!found.isEmpty()) {
        move(pending, found.last().run);
    }
}

Notice nothingUsable(const QList<FoundRun> &found)
{
    for (const FoundRun &report : found) {
        if (!report.run.warnings.isEmpty()) {
            const Notice &cause = report.run.warnings.first();
            return cause.is(notices::foreignUnit) || cause.is(notices::onlyMonitors)
                ? cause
                : notices::noResults().at(cause.line);
        }
    }
    return notices::nothingUsable();
}

/// Such as "UnixBench 5.1.3, 4.9.0-4-amd64, 2018-03-06".
QString nameFromContent(const Run &run)
{
    const Source source = run.source.value_or(Source());
    QStringList parts{source.format == LogFormat::Table ? u"UnixBench"_s : source.programName(),
                      run.system.kernel.release.value_or(QString()),
                      run.started.value_or(QDateTime()).date().toString(Qt::ISODate)};
    parts.removeAll(QString());
    return parts.join(", "_L1);
}

QList<Run> named(QList<FoundRun> found, const Input &input)
{
    const QFileInfo file(input.name);
    QList<Run> runs;
    QSet<QString> ids;
    for (FoundRun &report : found) {
        if (!ids.contains(report.run.id)) {
            ids << runs.emplace_back(std::move(report.run)).id;
        }
    }
    for (qsizetype i = 0; i < runs.size(); ++i) {
        Run &run = runs[i];
        if (run.source) {
            run.source->fileName = file.fileName();
        }
        if (run.label.isEmpty()) {
            run.label = (input.isPasted ? nameFromContent(run) : file.completeBaseName())
                + (runs.size() > 1 ? u" #%1"_s.arg(i + 1) : QString());
        }
        if (run.hasUnknownCopies()) {
            run.warnings << notices::unknownCopies();
        }
    }
    return runs;
}

/// Only these are checked line by line, so that what a wrong join of two lines does to them shows.
bool isCheckedLog(const Run &run)
{
    return run.source && run.source->format < LogFormat::Table;
}

/// How much of a text a reading made sense of.
qsizetype yieldOf(const Result<Imported> &reading)
{
    if (!reading) {
        return -1;
    }
    qsizetype yield = 0;
    const bool hasLogs = std::ranges::any_of(reading->runs, isCheckedLog);
    for (const Run &run : reading->runs) {
        // The pieces of a broken log can pass for a table.
        if (hasLogs && !isCheckedLog(run)) {
            continue;
        }
        yield += 1 + 2 * run.results.size() + run.system.vulnerabilities.size();
        yield += (run.started ? 1 : 0) + (run.system.cpu.threads ? 1 : 0) - run.warnings.size();
    }
    for (const Evidence &piece : reading->evidence) {
        yield += piece.system.vulnerabilities.size();
    }
    return yield;
}

/// Lost results leave a warning behind, but a lost vulnerability does not.
bool mayHaveLostSomething(const Result<Imported> &reading)
{
    return !reading || !reading->evidence.isEmpty() || !reading->questions.isEmpty()
        || std::ranges::any_of(reading->runs, [](const Run &run) {
               return !isCheckedLog(run) || !run.warnings.isEmpty() || !run.system.vulnerabilities.isEmpty();
           });
}

/// Gives them their ids, their evidence and their names.
Result<Imported> finished(QList<FoundRun> found, QList<Evidence> evidence, TableReading tables, const Input &input)
{
    found << std::move(tables.runs);
    // Sorting moves every run many times, and most texts have runs of one kind only.
    if (!std::ranges::is_sorted(found, {}, &FoundRun::offset)) {
        std::ranges::stable_sort(found, {}, &FoundRun::offset);
    }
    const bool hasOnlyRatios = std::ranges::count(tables.parts, PartRole::Ratio, &Part::role) > 0
        && std::ranges::all_of(tables.parts, [](const Part &part) { return part.role > PartRole::Unclear; });
    found << FoundRun{{.warnings = tables.warnings}};
    const Notice failure = hasOnlyRatios ? notices::onlyRatios().at(tables.parts.first().line) : nothingUsable(found);
    dropEmptyReports(found);
    for (FoundRun &report : found) {
        giveId(report.run);
    }
    const QList<Evidence> rest = distributeEvidence(found, std::move(evidence));
    if (found.isEmpty() && rest.isEmpty() && tables.questions.isEmpty() && input.corrections.parts.isEmpty()) {
        return failure;
    }
    if (!found.isEmpty() && !rest.isEmpty()) {
        found.first().run.warnings << rest.first().refusal.value_or(notices::evidenceLeftOut()).at(rest.first().line);
    }
    return Imported{named(std::move(found), input), rest, tables.parts, tables.questions};
}

/// The reader of logs takes the rows of other tables for damaged lines of its own, and a typed table's last row
/// for a score.
void dropWhatTablesRead(QList<FoundRun> &logs, const TableReading &tables, const CleanText &text)
{
    const auto isInTable = [&](std::optional<int> line) {
        const auto after = std::ranges::upper_bound(tables.lines, line.value_or(0), {}, &SourceLines::first);
        return after != tables.lines.begin() && line <= (after - 1)->last;
    };
    const bool hasOthers = !tables.lines.isEmpty()
        || std::ranges::any_of(logs, [](const FoundRun &log) { return hasResults(log) && !isCheckedLog(log.run); });
    const auto isBesideOthers = [&](const FoundRun &log) {
        return hasOthers && log.run.source.value_or(Source()).format == LogFormat::UnixBench;
    };
    logs.removeIf([&](const FoundRun &log) {
        return isBesideOthers(log) && hasResults(log) && log.spans.isEmpty() && isInTable(text.lineAt(log.offset));
    });
    for (FoundRun &log : logs) {
        // A real report has its heading. Without results and without that, it is made of the others' lines.
        const bool isEmpty = isBesideOthers(log) && !hasResults(log);
        const bool isReal = isEmpty && (log.run.source->version || log.run.started || log.run.system.cpu.threads);
        log.run.warnings.removeIf([&](const Notice &warning) {
            return isEmpty ? !isReal || isInTable(warning.line)
                           : warning.is(notices::skippedLine) && isInTable(warning.line);
        });
    }
}

struct Reading {
    Result<Imported> imported;
    bool hasJoinedWords = false;
};

Reading readText(QString decoded, CleanText::BrokenWords brokenWords, const QList<FoundRun> &documents,
                 const Input &input, std::optional<TableValues> values)
{
    std::optional<CleanText> text(std::in_place, std::move(decoded), brokenWords);
    if (text->isPastLimits()) {
        return {notices::pageTooComplex()};
    }
    const bool hasJoinedWords = text->hasJoinedWords();
    if (std::optional<CleanText> apart = untangled(*text)) {
        text = std::move(apart);
    }
    QList<FoundRun> found = readAllLogs(*text);
    if (const auto old = std::ranges::find_if(found, isVersion3); old != found.end()) {
        return {notices::unsupportedVersion(old->run.source.value_or(Source()).programName())};
    }
    if (found.size() + documents.size() > mostRuns) {
        return {notices::tooManyRuns()};
    }
    TableReading tables = readTables(*text, found, values, input.corrections);
    if (tables.isTooLarge || found.size() + tables.runs.size() > mostRuns) {
        return {notices::tooManyRuns()};
    }
    dropWhatTablesRead(found, tables, *text);
    labelByTitles(found, *text);
    QList<Evidence> evidence = readSystemDumps(*text) + readChecker(*text);
    text.reset();
    return {finished(std::move(found << documents), std::move(evidence), std::move(tables), input), hasJoinedWords};
}

}

Result<QString> textOf(const Input &input)
{
    const QByteArray bytes = unquoted(input.bytes);
    return bytes.isEmpty()
        ? QString()
        : decodeText(bytes, input.corrections.encoding ? *input.corrections.encoding : encodingOf(bytes));
}

Result<Imported> readLog(const Input &input, QString decoded, std::optional<TableValues> values)
{
    constexpr qsizetype mostLines = 5'000'000;
    if (std::max(decoded.count(u'\n'), decoded.count(u'\r')) > mostLines) {
        return notices::tooManyLines();
    }
    const QList<FoundRun> documents = readAllDocuments(decoded);
    if (documents.size() > mostRuns) {
        return notices::tooManyRuns();
    }
    Reading reading = readText(std::move(decoded), CleanText::BrokenWords::Join, documents, input, values);
    if (reading.hasJoinedWords && mayHaveLostSomething(reading.imported)) {
        Reading literal = readText(*textOf(input), CleanText::BrokenWords::Leave, documents, input, values);
        // Tables and other tools have many lines of one width, which makes false joins likely.
        const auto hasLogs = [](const Reading &some) {
            return some.imported && std::ranges::any_of(some.imported->runs, isCheckedLog);
        };
        const bool isOfOthers =
            literal.imported && !literal.imported->runs.isEmpty() && !hasLogs(literal) && !hasLogs(reading);
        reading = isOfOthers || yieldOf(literal.imported) > yieldOf(reading.imported) ? literal : reading;
    }
    return reading.imported;
}

}
