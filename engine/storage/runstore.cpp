// SPDX-License-Identifier: GPL-3.0-or-later
#include "runstore.h"

#include "files.h"
#include "inprogress.h"
#include "plausibility.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/stat.h>

namespace mitibench {
namespace {

Status moveFile(const QString &from, const QString &to)
{
    QFile file(from);
    return file.rename(to) ? Status() : Notice{NoticeCode::CannotWrite, {to, file.errorString()}};
}

}

QString RunStore::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mitibench/runs"_L1;
}

RunStore::RunStore(QString folder)
    : m_folder(std::move(folder))
{
}

Status RunStore::prepare() const
{
    const Status created = createFolder(m_folder);
    return created ? checkWritable(m_folder) : created;
}

Status RunStore::save(const Run &run) const
{
    RunEncoder encoder;
    return save(run, encoder);
}

Status RunStore::save(const Run &run, RunEncoder &encoder) const
{
    if (const auto part = implausiblePartOf(run)) {
        return Notice{NoticeCode::BeyondLimits, {*part}};
    }
    const QByteArray bytes = encoder.encode(run);
    return bytes.size() > largestFileBytes ? Notice{NoticeCode::RunTooLarge, {pathOf(run.id)}}
                                           : writeAtomically(pathOf(run.id), bytes, LockedFolder::Fail);
}

Status RunStore::setAside(const QString &id) const
{
    const Status atRest = checkAtRest(id);
    if (const Status ready = atRest ? createFolder(bin().folder()) : atRest; !ready) {
        return ready;
    }
    QFile::remove(bin().pathOf(id));
    // Its days count from now.
    utimensat(AT_FDCWD, QFile::encodeName(pathOf(id)).constData(), nullptr, 0);
    return moveFile(pathOf(id), bin().pathOf(id));
}

Status RunStore::restore(const QString &id) const
{
    return moveFile(bin().pathOf(id), pathOf(id));
}

void RunStore::tidy() const
{
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysSetAside);
    for (const QFileInfo &file : QDir(bin().folder()).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (file.lastModified() < limit) {
            QFile::remove(file.filePath());
        }
    }
}

RunStore RunStore::bin() const
{
    return RunStore(m_folder + "/deleted"_L1);
}

Status RunStore::checkAtRest(const QString &id) const
{
    return InProgressMark(m_folder, {}).isMarkedElsewhere(id) ? Notice{NoticeCode::StillMeasured, {id}} : Status();
}

Status RunStore::remove(const QString &id) const
{
    if (const Status atRest = checkAtRest(id); !atRest) {
        return atRest;
    }
    QFile file(pathOf(id));
    if (!file.remove()) {
        return Notice{NoticeCode::CannotWrite, {file.fileName(), file.errorString()}};
    }
    return {};
}

bool RunStore::contains(const QString &id) const
{
    return isValidRunId(id) && QFile::exists(pathOf(id));
}

Result<Run> RunStore::load(const QString &id) const
{
    QFile file(pathOf(id));
    if (!file.open(QIODevice::ReadOnly)) {
        return Notice{NoticeCode::CannotRead, {file.fileName(), file.errorString()}};
    }
    if (file.size() > largestFileBytes) {
        return Notice{NoticeCode::RunTooLarge, {file.fileName()}};
    }
    const auto runs = runsFromJson(file.readAll(), file.fileName());
    if (!runs) {
        return runs.error();
    }
    // Under another name, saving would make a twin, and a copy would count as a second measurement.
    if (runs->size() != 1 || runs->first().id != id) {
        return Notice{NoticeCode::MisplacedRun, {file.fileName()}};
    }
    return runs->first();
}

Result<Run> RunStore::loadToChange(const QString &id) const
{
    // In this order, so that what is loaded is final.
    const Status atRest = checkAtRest(id);
    return atRest ? load(id) : atRest.error();
}

QStringList RunStore::ids() const
{
    QStringList names;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files | QDir::System, QDir::Name)) {
        // A dangling link is a run to be missed. A pipe would block its reader.
        if (file.isFile() || !file.exists()) {
            names << file.completeBaseName();
        }
    }
    return names;
}

SavedRuns RunStore::loadAll() const
{
    SavedRuns saved;
    for (const QString &id : ids()) {
        if (const Result<Run> run = load(id)) {
            saved.runs << *run;
        } else {
            saved.unreadable << run.error();
        }
    }
    sortByDate(saved.runs);
    return saved;
}

qsizetype RunStore::countWithIdPrefix(const QString &prefix) const
{
    return QDir(m_folder).entryList({prefix + "*.json"_L1}, QDir::Files).size();
}

QString RunStore::pathOf(const QString &id) const
{
    return m_folder + u'/' + id + ".json"_L1;
}

}
