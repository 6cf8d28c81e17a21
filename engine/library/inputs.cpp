// SPDX-License-Identifier: GPL-3.0-or-later
#include "inputs.h"

#include "engine/import/decoding.h"
#include "engine/import/notices.h"
#include "engine/model/logging.h"
#include "engine/model/notices.h"
#include "engine/storage/journal.h"
#include "engine/storage/runjson.h"
#include "notices.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>

namespace mitibench {
namespace {

Result<Imported> openText(const Input &input, const OpenOptions &options)
{
    if (input.bytes.size() > largestInputBytes) {
        return notices::tooLarge();
    }
    QString text = decodeText(input.bytes);
    if (!text.contains(u'"' + runFormatName + u'"')) {
        return readLog(input, std::move(text), options.values);
    }
    // It may have come through a page or a mail, with a fence or words around it.
    static const QRegularExpression opening(uR"(^\h{0,80}+[\[{]\s{0,200}+["{])"_s, QRegularExpression::MultilineOption);
    const qsizetype start = std::max<qsizetype>(0, text.indexOf(opening));
    const qsizetype end = std::max(text.lastIndexOf(u'}'), text.lastIndexOf(u']'));
    const QByteArray json = QStringView(text).first(end + 1).mid(start).toUtf8();
    text = QString();
    auto runs = runsFromJson(json, input.name);
    if (!runs) {
        return runs.error();
    }
    // A run that was killed has its later samples beside its file.
    const bool isInAStore = runs->size() == 1 && QFileInfo(input.name).fileName() == runs->first().id + ".json"_L1;
    const Result<QByteArray> journal = isInAStore ? readJournal(journalPathOf(input.name)) : QByteArray();
    Status whole = journal ? Status() : journal.error();
    whole = whole && !journal->isEmpty() ? replayJournal(*journal, journalPathOf(input.name), runs->first()) : whole;
    return whole ? Result(Imported{*runs}) : whole.error();
}

/// Lists the runs that are not made of a typed table's columns, as the user has corrected them.
void correctWholeRuns(Imported &imported, const Corrections &corrections)
{
    qsizetype place = 0;
    for (Run &run : imported.runs) {
        if (run.source && run.source->format == LogFormat::Table) {
            continue;
        }
        const PartId id{-1, place++};
        const Correction correction = corrections.parts.value(id);
        const bool hasFixedCopies = !run.hasUnknownCopies();
        if (const Status set = correction.copies ? setUnknownCopies(run, *correction.copies) : Status(); !set) {
            run.warnings << set.error();
        }
        run.label = correction.label.value_or(QString()).isEmpty() ? run.label : *correction.label;
        imported.parts << Part{.id = id,
                               .title = run.programName(),
                               .role = PartRole::WholeRun,
                               .label = run.label,
                               .copies = correction.copies,
                               .hasFixedCopies = hasFixedCopies};
    }
}

}

Result<Input> readInput(const QString &path)
{
    const bool isStandardInput = path == "-"_L1;
    Input input{isStandardInput ? u"stdin"_s : path};
    if (!isStandardInput && QFileInfo(path).isDir()) {
        return notices::cannotRead(path, qt_error_string(EISDIR));
    }
    QFile file(path);
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return notices::cannotRead(input.name, file.errorString());
    }
    input.bytes.reserve(std::min(file.size(), largestInputBytes));
    // A pipe has no size, so it is read up to the limit.
    while (file.size() <= largestInputBytes && input.bytes.size() <= largestInputBytes) {
        const QByteArray chunk = file.read(1 << 20);
        if (chunk.isEmpty()) {
            return file.error() == QFile::NoError ? Result(input) : notices::cannotRead(input.name, file.errorString());
        }
        input.bytes += chunk;
    }
    return notices::tooLarge().about(input.name);
}

Result<Imported> openInput(const Input &input, const OpenOptions &options)
{
    const auto naming = [&](Notice error) {
        error.subject = error.texts().value(0) == input.name ? std::nullopt : std::optional(input.name);
        return error;
    };
    Result<Imported> imported = openText(input, options);
    if (!imported) {
        return naming(imported.error());
    }
    if (imported->runs.isEmpty() && !imported->questions.isEmpty() && !options.keepsQuestions) {
        return naming(imported->questions.first());
    }
    correctWholeRuns(*imported, input.corrections);
    qCDebug(importLog) << input.name << "has" << input.bytes.size() << "bytes and" << imported->runs.size() << "runs";
    for (Run &run : imported->runs) {
        if (const Status set = options.copies ? setUnknownCopies(run, *options.copies) : Status(); !set) {
            return naming(set.error());
        }
    }
    return imported;
}

Status setUnknownCopies(Run &run, int copies)
{
    if (!run.hasUnknownCopies()) {
        return {};
    }
    const auto wouldBeTaken = [&](const TestResult &result) {
        return !result.key.copies && run.find({result.key.test, copies}) != nullptr;
    };
    if ((run.copyCounts() + run.copyCounts(TestGroup::Linpack)).contains(copies)
        || std::ranges::any_of(run.results, wouldBeTaken)) {
        return notices::copiesTaken(copies);
    }
    for (TestResult &result : run.results) {
        result.key.copies = result.key.copies.value_or(copies);
    }
    run.sortResults();
    if (run.source) {
        for (PrintedScore &score : run.source->printedScores) {
            score.copies = score.copies.value_or(copies);
        }
    }
    run.warnings.removeAll(notices::unknownCopies());
    return {};
}

}
