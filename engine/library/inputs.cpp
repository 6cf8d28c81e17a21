// SPDX-License-Identifier: GPL-3.0-or-later
#include "inputs.h"

#include "engine/import/notices.h"
#include "engine/model/logging.h"
#include "engine/model/notices.h"
#include "engine/storage/journal.h"
#include "engine/storage/runjson.h"
#include "notices.h"
#include "runpieces.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

namespace mitibench {
namespace {

constexpr int rawBytePage = 0xef00;

QByteArray bytesOfPath(const QString &path)
{
    QByteArray bytes;
    for (const char32_t c : path.toUcs4()) {
        const bool isRaw = c >= rawBytePage + 0x80 && c <= rawBytePage + 0xff;
        bytes += isRaw ? QByteArray(1, static_cast<char>(c - rawBytePage)) : QString::fromUcs4(&c, 1).toUtf8();
    }
    return bytes;
}

Result<Imported> openPieces(const Input &input)
{
    Imported imported;
    const Status read = forEachPiece(input, [&](const QByteArray &piece) {
        const Result<QList<Run>> runs = runsFromJson(piece, input.name);
        imported.runs << (runs ? *runs : QList<Run>());
        return runs ? Status() : runs.error().at(std::nullopt);
    });
    return read ? Result(imported) : read.error();
}

Result<Imported> openRunFile(const QByteArray &json, const Input &input)
{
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

Result<Imported> openText(Input input, const OpenOptions &options)
{
    if (input.rest) {
        return openPieces(input);
    }
    if (startsRunFile(input.bytes)) {
        return openRunFile(input.bytes.first(std::max(input.bytes.lastIndexOf('}'), input.bytes.lastIndexOf(']')) + 1),
                           input);
    }
    if (input.bytes.size() > largestInputBytes) {
        return notices::tooLarge();
    }
    input.corrections.encoding = input.corrections.encoding ? input.corrections.encoding : options.encoding;
    Result<QString> text = textOf(input);
    if (input.bytes.startsWith("PK\x03\x04") || input.bytes.startsWith("%PDF")
        || (!text && input.bytes.left(1000).contains('\0') && !input.corrections.encoding)) {
        return notices::notText();
    }
    if (!text || !text->contains(u'"' + runFormatName + u'"')) {
        return text ? readLog(input, std::move(*text), options.values) : text.error();
    }
    // It has come through a page or a mail, with a fence or words around it.
    static const QRegularExpression opening(uR"(^\h{0,80}+[\[{]\s{0,200}+["{])"_s, QRegularExpression::MultilineOption);
    const qsizetype start = std::max<qsizetype>(0, text->indexOf(opening));
    const qsizetype end = std::max(text->lastIndexOf(u'}'), text->lastIndexOf(u']'));
    return openRunFile(std::exchange(*text, {}).first(end + 1).mid(start).toUtf8(), input);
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

QString textOfArgument(const QByteArray &bytes)
{
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    // Name by name, so that the folders stay readable.
    if (const qsizetype slash = bytes.indexOf('/'); slash >= 0) {
        return textOfArgument(bytes.first(slash)) + u'/' + textOfArgument(bytes.sliced(slash + 1));
    }
    QString text;
    for (const char byte : bytes) {
        const auto code = static_cast<uchar>(byte);
        text += QChar(code < 0x80 ? code : rawBytePage + code);
    }
    return text;
}

bool inputExists(const QString &path)
{
    return path == "-"_L1 || access(bytesOfPath(path).constData(), F_OK) == 0;
}

Result<Input> readInput(const QString &path)
{
    const bool isStandardInput = path == "-"_L1;
    Input input{isStandardInput ? u"stdin"_s : path};
    const int descriptor =
        isStandardInput ? dup(STDIN_FILENO) : open(bytesOfPath(path).constData(), O_RDONLY | O_CLOEXEC);
    const auto file = std::make_shared<QFile>();
    if (descriptor < 0 || !file->open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)) {
        return notices::cannotRead(input.name, qt_error_string(errno));
    }
    input.bytes.reserve(std::min(file->size(), largestInputBytes));
    // A pipe has no size, so it is read up to the limit.
    while (input.bytes.size() <= (file->size() > largestInputBytes ? pieceBytes : largestInputBytes)) {
        const QByteArray chunk = file->read(1 << 20);
        if (chunk.isEmpty()) {
            return file->error() == QFile::NoError ? Result(input)
                                                   : notices::cannotRead(input.name, file->errorString());
        }
        input.bytes += chunk;
        if (input.bytes.size() >= pieceBytes && startsRunFile(input.bytes)) {
            input.rest = file;
            input.bytes.squeeze();
            return input;
        }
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
        // An overall score would mix the two.
        return result.key.copies ? result.key.copies == copies && !specOf(result.key.group()).overallId.isEmpty()
                                 : run.find({result.key.test, copies}) != nullptr;
    };
    if (std::ranges::any_of(run.results, wouldBeTaken)) {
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
