// SPDX-License-Identifier: GPL-3.0-or-later
#include "runstore.h"

#include "engine/model/logging.h"
#include "files.h"
#include "inprogress.h"
#include "notices.h"
#include "plausibility.h"
#include "runjson.h"

#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

namespace mitibench {
namespace {

Status moveFile(const QString &from, const QString &to)
{
    QFile file(from);
    return file.rename(to) ? Status() : notices::cannotWrite(to, file.errorString());
}

/// Moves the journal too, if the run has one.
Status moveRun(const QString &from, const QString &to)
{
    const Status moved = moveFile(from, to);
    return moved && QFile::exists(journalPathOf(from)) ? moveFile(journalPathOf(from), journalPathOf(to)) : moved;
}

Status removeRun(const QString &path)
{
    QFile file(path);
    if (!file.remove()) {
        return notices::cannotWrite(path, file.errorString());
    }
    QFile::remove(journalPathOf(path));
    return {};
}

}

QString RunStore::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mitibench/runs"_L1;
}

RunStore::RunStore(QString folder)
    : m_folder(std::move(folder))
{
    // Earlier releases left it open.
    keepPrivate();
}

Status RunStore::prepare() const
{
    const Status created = createFolder(m_folder);
    keepPrivate();
    return created ? checkWritable(m_folder) : created;
}

void RunStore::keepPrivate() const
{
    if (m_folder == defaultFolder()) {
        closeToOthers(m_folder);
    }
}

FolderLock RunStore::lockForMeasuring() const
{
    return {m_folder, FolderLock::IfHeld::GiveUp};
}

FolderLock RunStore::lockForChanges() const
{
    // A folder has one lock, and the store's own is for measuring.
    return {m_folder + "/.."_L1, FolderLock::IfHeld::Wait};
}

Status RunStore::saveAs(const Run &run, const QString &path) const
{
    if (const auto part = implausiblePartOf(run)) {
        return notices::beyondLimits(*part);
    }
    const QByteArray bytes = savedForm(run);
    qCDebug(storeLog) << "saving" << bytes.size() << "bytes as" << path;
    return bytes.size() > largestRunBytes ? notices::runTooLarge(pathOf(run.id)) : writePrivately(path, bytes);
}

Status RunStore::save(const Run &run) const
{
    const Status written = saveAs(run, pathOf(run.id));
    if (written) {
        QFile::remove(journalPathOf(pathOf(run.id)));
    }
    return written;
}

Status RunStore::saveTogether(const QList<Run> &runs) const
{
    // A saved run may be a link to a file elsewhere.
    const auto targetOf = [this](const Run &run) { return QFileInfo(pathOf(run.id)).canonicalFilePath(); };
    const auto draftOf = [&](const Run &run) -> QString { return targetOf(run) + ".draft"_L1; };
    Status status;
    for (const Run &run : runs) {
        status = status ? saveAs(run, draftOf(run)) : status;
    }
    // Renaming takes no room.
    for (const Run &run : runs) {
        if (!status) {
            QFile::remove(draftOf(run));
        } else if (rename(QFile::encodeName(draftOf(run)).constData(), QFile::encodeName(targetOf(run)).constData())
                   == 0) {
            QFile::remove(journalPathOf(pathOf(run.id)));
        } else {
            status = notices::cannotWrite(pathOf(run.id), qt_error_string(errno));
        }
    }
    return status;
}

Status RunStore::append(const QString &id, const JournalEntry &entry) const
{
    // Without the file that it continues, a journal cannot be read.
    return contains(id) ? appendToJournal(journalPathOf(pathOf(id)), entry)
                        : notices::cannotWrite(pathOf(id), qt_error_string(ENOENT));
}

Result<QList<Run>> RunStore::change(const QStringList &ids, const Change &change) const
{
    const FolderLock lock = lockForChanges();
    QList<Run> runs;
    QList<Run> changed;
    for (const QString &id : ids) {
        const Result<Run> saved = loadToChange(id);
        if (!saved) {
            return saved.error();
        }
        Run &run = runs.emplace_back(*saved);
        if (const Status applied = change(run); !applied) {
            return applied.error();
        }
        if (const auto part = implausiblePartOf(run)) {
            return notices::beyondLimits(*part);
        }
        if (savedForm(run) != savedForm(*saved)) {
            changed << run;
        }
    }
    const Status saved = saveTogether(changed);
    return saved ? Result(runs) : saved.error();
}

Status RunStore::remove(const QStringList &ids) const
{
    const FolderLock lock = lockForChanges();
    Status status = createFolder(bin().folder());
    for (const QString &id : ids) {
        status = status ? checkAtRest(id) : status;
        status = status && !contains(id) ? notices::cannotRead(pathOf(id), qt_error_string(ENOENT)) : status;
    }
    for (const QString &id : ids) {
        status = status ? setAside(id) : status;
    }
    return status;
}

Status RunStore::setAside(const QString &id) const
{
    qCDebug(storeLog) << "removing" << id;
    std::ignore = removeRun(bin().pathOf(id));
    // Its days count from now.
    utimensat(AT_FDCWD, QFile::encodeName(pathOf(id)).constData(), nullptr, 0);
    return moveRun(pathOf(id), bin().pathOf(id));
}

Status RunStore::restore(const QStringList &ids) const
{
    const FolderLock lock = lockForChanges();
    Status status;
    for (const QString &id : ids) {
        status = status && contains(id) ? notices::cannotWrite(pathOf(id), qt_error_string(EEXIST)) : status;
    }
    for (const QString &id : ids) {
        status = status ? moveRun(bin().pathOf(id), pathOf(id)) : status;
    }
    return status;
}

void RunStore::tidy() const
{
    const FolderLock lock = lockForChanges();
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysSetAside);
    for (const QString &id : bin().ids()) {
        if (QFileInfo(bin().pathOf(id)).lastModified() < limit) {
            std::ignore = removeRun(bin().pathOf(id));
        }
    }
    for (const QString &id : idsWithJournal()) {
        // If this fails, the journal stays, and is read with the file as before.
        if (const Result<Run> run = loadToChange(id)) {
            std::ignore = save(*run);
        }
    }
}

RunStore RunStore::bin() const
{
    return RunStore(m_folder + "/deleted"_L1);
}

Status RunStore::checkAtRest(const QString &id) const
{
    return InProgressMark(m_folder, {}).isMarkedElsewhere(id) ? notices::stillMeasured(id) : Status();
}

bool RunStore::contains(const QString &id) const
{
    return isValidRunId(id) && QFile::exists(pathOf(id));
}

Result<Run> RunStore::load(const QString &id) const
{
    const QString path = pathOf(id);
    // The journal first: a run that ends meanwhile then has a whole file.
    const Result<QByteArray> journal = readJournal(journalPathOf(path));
    const Result<QByteArray> bytes = journal ? readRunBytes(path) : journal;
    Result<QList<Run>> runs = bytes ? runsFromJson(*bytes, path) : bytes.error();
    if (!runs) {
        return runs.error();
    }
    // Under another name, saving would make a twin, and a copy would count as a second measurement.
    if (runs->size() != 1 || runs->first().id != id) {
        return notices::misplacedRun(path);
    }
    const Status replayed = replayJournal(*journal, journalPathOf(path), runs->first());
    return replayed ? Result(runs->first()) : replayed.error();
}

QList<Run> RunStore::loadReadable(const QStringList &ids) const
{
    QList<Run> runs;
    for (const QString &id : ids) {
        if (const Result<Run> run = load(id)) {
            runs << *run;
        }
    }
    return runs;
}

QString RunStore::parentFolder() const
{
    return QFileInfo(m_folder).absolutePath();
}

Result<Run> RunStore::loadToChange(const QString &id) const
{
    // In this order, so that what is loaded is final.
    const Status atRest = checkAtRest(id);
    return atRest ? load(id) : atRest.error();
}

QStringList RunStore::idsOfFiles(const char *extension) const
{
    // QDir takes ten times as long over a large store.
    namespace fs = std::filesystem;
    QStringList names;
    std::error_code error;
    for (fs::directory_iterator file(QFile::encodeName(m_folder).toStdString(), error);
         !error && file != fs::directory_iterator(); file.increment(error)) {
        std::error_code ignored;
        const std::string name = file->path().filename();
        // A dangling link is a run to be missed. A pipe would block its reader.
        if (name.ends_with(extension) && !name.starts_with('.')
            && (file->is_regular_file(ignored) || !file->exists(ignored))) {
            names << QFile::decodeName(file->path().stem().c_str());
        }
    }
    names.sort();
    return names;
}

bool RunStore::owns(const QString &path) const
{
    const QFileInfo target(QFileInfo(path).canonicalFilePath());
    const auto isSavedIn = [&](const RunStore &store) {
        const QString run = store.pathOf(target.completeBaseName());
        return target == QFileInfo(run) || target == QFileInfo(journalPathOf(run));
    };
    // A saved run may itself be a link to a file elsewhere.
    const bool standsInFolder = QFileInfo(path) == QFileInfo(pathOf(QFileInfo(path).completeBaseName()));
    return target.exists() && (isSavedIn(*this) || isSavedIn(bin()) || standsInFolder);
}

QString RunStore::pathOf(const QString &id) const
{
    return m_folder + u'/' + id + ".json"_L1;
}

}
