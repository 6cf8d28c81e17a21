// SPDX-License-Identifier: GPL-3.0-or-later
#include "importing.h"

#include "engine/model/annotations.h"

#include <QSet>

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

/// Keeps what the user has done to the saved run, and takes over what the new copy knows beyond it.
Run mergedWithSaved(Run saved, const Run &incoming)
{
    const bool gainsCopies = saved.hasUnknownCopies() && !incoming.hasUnknownCopies();
    if (includesResults(incoming, saved) && (gainsCopies || sampleCount(incoming) > sampleCount(saved))) {
        saved.results = incoming.results;
        saved.warnings = incoming.warnings;
        saved.source = incoming.source;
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
};

bool isFromTable(const Run &run)
{
    return run.source && run.source->format == LogFormat::Table;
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
        errors << Notice{.code = NoticeCode::OnlyEvidence, .subject = inputName};
    }
}

QList<Opened> openAll(const ImportRequest &request, ImportOutcome &outcome)
{
    QList<Input> inputs = request.inputs;
    for (const QString &path : request.paths) {
        if (const Result<Input> input = readInput(path)) {
            inputs << *input;
        } else {
            outcome.errors << input.error();
        }
    }
    QList<Opened> opened;
    QList<std::pair<QString, QList<Evidence>>> loose;
    for (const Input &input : std::as_const(inputs)) {
        const Result<Imported> imported = openInput(input, request.options);
        if (!imported) {
            outcome.errors << imported.error();
            if (imported.error().code == NoticeCode::AmbiguousTable) {
                outcome.ambiguousTables << input;
            }
            continue;
        }
        if (imported->runs.isEmpty()) {
            loose.emplace_back(input.name, imported->evidence);
        }
        for (const Run &run : imported->runs) {
            opened << Opened{input.name, run, imported->runs.size() > 1 && isFromTable(run)};
        }
    }
    for (const auto &[inputName, evidence] : std::as_const(loose)) {
        attachLoose(opened, inputName, evidence, outcome.errors);
    }
    return opened;
}

/// Returns the run as it is to be saved. `labels` are those in use.
Result<Run> reconcile(const RunStore &store, Run run, QSet<QString> &labels, QList<Notice> &warnings)
{
    if (!store.contains(run.id)) {
        // Runs with one label are pooled, which two logs that merely share a file name must not be.
        if (run.source && !isFromTable(run)) {
            run.label = claimLabel(run.label, labels);
        }
        return run;
    }
    const Result<Run> saved = store.loadToChange(run.id);
    if (!saved) {
        // Even a damaged file may hold more than the copy does.
        const NoticeCode code = saved.error().code;
        return code == NoticeCode::NewerFormat || code == NoticeCode::StillMeasured
            ? saved.error()
            : Notice{NoticeCode::FileInTheWay, {store.pathOf(run.id)}};
    }
    if (!includesResults(run, *saved) && !includesResults(*saved, run)) {
        return Notice{NoticeCode::IdTaken, {saved->label, run.id}};
    }
    warnings << Notice{NoticeCode::AlreadySaved, {saved->label}};
    return mergedWithSaved(*saved, run);
}

}

ImportOutcome importInto(const RunStore &store, const ImportRequest &request)
{
    ImportOutcome outcome;
    const QList<Opened> opened = openAll(request, outcome);
    if (const Status prepared = opened.isEmpty() ? Status() : store.prepare(); !prepared) {
        return {.errors = {prepared.error()}};
    }
    QSet<QString> labels;
    for (const Run &run : store.loadAll().runs) {
        labels << run.label;
    }
    for (const auto &[inputName, found, isOneOfColumns] : opened) {
        QList<Notice> warnings;
        Result<Run> run = reconcile(store, found, labels, warnings);
        if (run && !request.label.isEmpty()) {
            // One label would pool a table's "before" with its "after".
            run->label = isOneOfColumns ? u"%1: %2"_s.arg(request.label, found.label) : request.label;
        }
        if (run) {
            run->notes.insert(request.notes);
        }
        if (const Status saved = run ? store.save(*run) : run.error(); !saved) {
            outcome.errors << saved.error();
            continue;
        }
        outcome.runs.removeIf([&](const Run &earlier) { return earlier.id == run->id; });
        outcome.runs << *run;
        for (Notice warning : run->warnings + warnings) {
            warning.subject = inputName;
            // The columns of a table share their warnings.
            if (!outcome.warnings.contains(warning)) {
                outcome.warnings << warning;
            }
        }
    }
    return outcome;
}

Status checkImportable(const QByteArray &exported, const RunStore &store)
{
    return exported.size() > largestInputBytes ? Notice{NoticeCode::TooLargeToImport, {store.folder()}} : Status();
}

Status attachFiles(Run &run, const QStringList &paths)
{
    for (const QString &path : paths) {
        const Result<Input> input = readInput(path);
        if (!input) {
            return input.error();
        }
        const Result<Imported> imported = openInput(*input);
        if (const Status attached = attachEvidence(run, imported ? imported->evidence : QList<Evidence>()); !attached) {
            Notice error = attached.error();
            error.subject = input->name;
            return error;
        }
    }
    return {};
}

}
