// SPDX-License-Identifier: GPL-3.0-or-later
#include "importing.h"

#include "engine/import/notices.h"
#include "engine/model/annotations.h"
#include "engine/model/parallel.h"
#include "engine/storage/notices.h"
#include "engine/storage/runindex.h"
#include "engine/storage/runjson.h"
#include "notices.h"
#include "runpieces.h"

#include <QSet>

#include <set>

namespace mitibench {
namespace {

qsizetype sampleCount(const Run &run)
{
    qsizetype count = 0;
    for (const TestResult &result : run.results) {
        count += result.samples.size();
    }
    return count;
}

/// Whether it has all of the other's results and samples. Copy counts can be edited, so they do not count.
bool includesResults(const Run &run, const Run &other)
{
    return std::ranges::all_of(other.results, [&](const TestResult &part) {
        return std::ranges::any_of(run.results, [&](const TestResult &whole) {
            return whole.key.test == part.key.test && whole.key.size == part.key.size
                && std::ranges::mismatch(part.samples, whole.samples).in1 == part.samples.end();
        });
    });
}

/// Takes over the notes and the comment that the saved run lacks. Returns those that contradict its own.
QStringList mergeAnnotations(Run &saved, const Run &incoming)
{
    QStringList conflicts;
    for (const auto &[key, text] : incoming.notes.asKeyValueRange()) {
        saved.notes[key] = saved.notes.value(key, text);
        if (saved.notes[key] != text) {
            conflicts << key + u'=' + text;
        }
    }
    saved.comment = saved.comment ? saved.comment : incoming.comment;
    if (incoming.comment && incoming.comment != saved.comment) {
        conflicts << *incoming.comment;
    }
    for (const QString &key : incoming.unknown.keys()) {
        if (!saved.unknown.contains(key)) {
            saved.unknown[key] = incoming.unknown[key];
        }
    }
    return conflicts;
}

/// Keeps what the user has done to the saved run, and takes over what the new copy knows beyond it.
Run mergedWithSaved(Run saved, const Run &incoming, bool statesCopies)
{
    const bool gainsCopies = (saved.hasUnknownCopies() || statesCopies) && !incoming.hasUnknownCopies();
    if (includesResults(incoming, saved)
        && (gainsCopies || (incoming.complete && !saved.complete && !saved.source)
            || sampleCount(incoming) > sampleCount(saved))) {
        saved.results = incoming.results;
        saved.warnings = incoming.warnings;
        const std::optional<Source> first = std::exchange(saved.source, incoming.source);
        // An undated run keeps its place among the others.
        if (first && saved.source) {
            saved.source->order = first->order;
        }
        saved.complete = incoming.complete;
        saved.finished = incoming.finished;
    }
    if (saved.system.vulnerabilities.isEmpty()) {
        saved.system.vulnerabilities = incoming.system.vulnerabilities;
    }
    return saved;
}

struct Opened {
    QString inputName;
    Run run;
    bool isOneOfColumns = false;
    bool statesCopies = false; ///< The user has, for this import.
};

bool statesCopiesOf(const Run &run, const Input &input, const OpenOptions &options)
{
    const auto isUsed = [&](std::optional<int> copies) {
        return copies
            && std::ranges::any_of(run.results, [&](const TestResult &row) { return row.key.copies == copies; });
    };
    return run.source
        && (isUsed(options.copies) || std::ranges::any_of(input.corrections.parts, isUsed, &Correction::copies));
}

/// A log's id follows from its figures, which another log may have too.
bool isOfOtherFile(const Run &saved, const Run &incoming)
{
    return saved.source && incoming.source
        && (saved.source->fileName != incoming.source->fileName || saved.source->fileName == "stdin"_L1);
}

void attachLoose(QList<Opened> &opened, const QString &inputName, const QList<Evidence> &evidence,
                 QList<Notice> &errors)
{
    QList<std::pair<qsizetype, Run>> fitting;
    for (qsizetype i = 0; i < opened.size(); ++i) {
        if (Run run = opened[i].run; attachEvidence(run, evidence)) {
            fitting.emplace_back(i, run);
        }
    }
    if (fitting.size() == 1) {
        opened[fitting.first().first].run = fitting.first().second;
    } else {
        errors << evidence.value(0).refusal.value_or(notices::onlyEvidence()).about(inputName);
    }
}

struct OpenedInput {
    Input input;
    Result<Imported> imported;
    bool wasRead = true;
};

QList<OpenedInput> openEach(const ImportRequest &request)
{
    const auto open = [&](Input input) {
        if (input.rest) {
            return OpenedInput{input, Imported()};
        }
        const Result<Imported> imported = openInput(input, request.options);
        // Only a preview reads a file again.
        input.bytes = request.isDryRun ? input.bytes : QByteArray();
        return OpenedInput{input, imported};
    };
    return mapInParallel(request.inputs, open) + mapInParallel(request.paths, [&](const QString &path) {
               const Result<Input> input = readInput(path);
               return input ? open(*input) : OpenedInput{{}, input.error(), false};
           });
}

/// Large run files are left unopened among the readings.
QList<Opened> openAll(const ImportRequest &request, ImportOutcome &outcome)
{
    QList<Opened> opened;
    QList<std::pair<QString, QList<Evidence>>> loose;
    for (const auto &[input, imported, wasRead] : openEach(request)) {
        if (!imported) {
            outcome.errors << imported.error();
            outcome.readings << (wasRead ? QList{InputReading{input}} : QList<InputReading>());
            continue;
        }
        outcome.readings << InputReading{input, imported->parts, imported->questions};
        if (input.rest) {
            continue;
        }
        if (imported->runs.isEmpty() && imported->parts.isEmpty()) {
            loose.emplace_back(input.name, imported->evidence);
        }
        for (const Run &run : imported->runs) {
            opened << Opened{input.name, run, imported->runs.size() > 1 && run.source && run.source->hasHeadings(),
                             statesCopiesOf(run, input, request.options)};
        }
    }
    for (const auto &[inputName, evidence] : std::as_const(loose)) {
        attachLoose(opened, inputName, evidence, outcome.errors);
    }
    return opened;
}

/// What the store has under that id, if anything.
Result<std::optional<Run>> savedTwinOf(const RunStore &store, const Run &run)
{
    if (!store.contains(run.id)) {
        return {};
    }
    const Result<Run> saved = store.loadToChange(run.id);
    if (!saved) {
        // Even a damaged file may hold more than the copy does.
        const Notice &error = saved.error();
        return error.is(notices::newerFormat) || error.is(notices::stillMeasured)
            ? error
            : notices::fileInTheWay(store.pathOf(run.id));
    }
    return std::optional(*saved);
}

/// A run as it is to be saved.
struct Arrival {
    Run run;
    QList<Notice> warnings;
    bool isNew = false;
    bool needsSaving = false;
};

/// `twin` is the run of the same id that is saved or has arrived already. `labels` are those in use.
Result<Arrival> arrivalOf(const Opened &opened, const Result<std::optional<Run>> &twin, const ImportRequest &request,
                          QSet<QString> &labels)
{
    QList<Notice> warnings;
    Run run = opened.run;
    if (!twin) {
        return twin.error();
    }
    if (*twin && !includesResults(run, **twin) && !includesResults(**twin, run)) {
        return notices::idTaken((*twin)->label, run.id);
    }
    if (*twin) {
        run = mergedWithSaved(**twin, opened.run, opened.statesCopies);
        warnings << notices::alreadySaved(run.label);
        if (const QStringList conflicts = mergeAnnotations(run, opened.run); !conflicts.isEmpty()) {
            warnings << notices::notesKept(conflicts.join("; "_L1));
        }
    } else if (run.source && run.source->format != LogFormat::Table) {
        // Runs with one label are pooled, which two logs that merely share a file name must not be.
        run.label = claimLabel(run.label, labels);
    }
    if (!request.label.isEmpty() && !(*twin && isOfOtherFile(**twin, opened.run))) {
        // One label would pool a table's "before" with its "after".
        run.label = opened.isOneOfColumns ? u"%1: %2"_s.arg(request.label, opened.run.label) : request.label;
    }
    run.notes.insert(request.notes);
    const bool isUnchanged = *twin && savedForm(**twin) == savedForm(run);
    warnings = run.warnings + warnings;
    for (Notice &warning : warnings) {
        warning = warning.about(opened.inputName);
    }
    return Arrival{run, warnings, !*twin, !request.isDryRun && !isUnchanged};
}

/// No two of them may have one id.
void saveAll(const RunStore &store, const QList<Arrival> &arrivals, ImportOutcome &outcome)
{
    const QList<Status> saved = mapInParallel(
        arrivals, [&](const Arrival &arrival) { return arrival.needsSaving ? store.save(arrival.run) : Status(); });
    for (qsizetype i = 0; i < arrivals.size(); ++i) {
        if (!saved[i]) {
            outcome.errors << saved[i].error();
            continue;
        }
        outcome.runs << arrivals[i].run;
        outcome.newIds << (arrivals[i].isNew ? QStringList{arrivals[i].run.id} : QStringList());
        outcome.warnings << arrivals[i].warnings;
    }
}

/// The columns of a table share their warnings.
void dropRepeatedWarnings(ImportOutcome &outcome)
{
    std::set<std::tuple<std::optional<QString>, QString, QStringList, std::optional<int>, std::optional<int>>> told;
    outcome.warnings.removeIf([&](const Notice &warning) {
        return !told.emplace(warning.subject, warning.code, warning.texts(), warning.line, warning.copies).second;
    });
}

ImportOutcome importAtOnce(const RunStore &store, const ImportRequest &request)
{
    ImportOutcome outcome;
    QList<Opened> opened = openAll(request, outcome);
    qint64 order = QDateTime::currentMSecsSinceEpoch();
    for (Opened &found : opened) {
        if (found.run.source && !found.run.started && !found.run.source->order) {
            found.run.source->order = order++;
        }
    }
    if (const Status prepared = opened.isEmpty() || request.isDryRun ? Status() : store.prepare(); !prepared) {
        return {.errors = {prepared.error()}};
    }
    const FolderLock lock = store.lockForChanges();
    QSet<QString> labels;
    RunIndex index(store);
    for (const RunSummary &run : index.list().runs) {
        labels << run.label;
    }
    QList<Arrival> arrivals;
    QHash<QString, qsizetype> places;
    for (const Opened &found : std::as_const(opened)) {
        const qsizetype place = places.value(found.run.id, -1);
        const Result<Arrival> arrival = arrivalOf(
            found, place < 0 ? savedTwinOf(store, found.run) : std::optional(arrivals[place].run), request, labels);
        if (!arrival) {
            outcome.errors << arrival.error();
        } else if (place < 0) {
            places[found.run.id] = arrivals.size();
            arrivals << *arrival;
        } else {
            Arrival &earlier = arrivals[place];
            earlier = {arrival->run, earlier.warnings + arrival->warnings, earlier.isNew,
                       earlier.needsSaving || arrival->needsSaving};
        }
    }
    saveAll(store, arrivals, outcome);
    dropRepeatedWarnings(outcome);
    if (!request.isDryRun) {
        index.adopt(outcome.runs);
    }
    return outcome;
}

void addPiece(ImportOutcome &outcome, ImportOutcome piece)
{
    for (Run &run : piece.runs) {
        std::ranges::for_each(run.results, [](TestResult &result) { result.conditions = QList<Conditions>(); });
    }
    for (const Notice &error : std::as_const(piece.errors)) {
        // Its line is one of the piece.
        outcome.errors << error.at(std::nullopt);
    }
    outcome.runs << piece.runs;
    outcome.warnings << piece.warnings;
    outcome.newIds << piece.newIds;
}

}

ImportOutcome importInto(const RunStore &store, const ImportRequest &request)
{
    ImportOutcome outcome = importAtOnce(store, request);
    for (const InputReading &reading : QList(outcome.readings)) {
        const Input &input = reading.input;
        const auto importPiece = [&](const QByteArray &piece) {
            ImportRequest ofPiece = request;
            ofPiece.paths.clear();
            ofPiece.inputs = {{input.name, piece}};
            addPiece(outcome, importAtOnce(store, ofPiece));
            return Status();
        };
        const Status read = input.rest ? forEachPiece(input, importPiece) : Status();
        outcome.errors << (read ? QList<Notice>() : QList{read.error()});
    }
    return outcome;
}

}
