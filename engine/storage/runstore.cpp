// SPDX-License-Identifier: GPL-3.0-or-later
#include "runstore.h"

#include "files.h"

#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace mitibench {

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
    // QDir::mkpath does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(m_folder).toStdString(), error);
    if (error) {
        return Notice{NoticeCode::CannotWrite, {m_folder, qt_error_string(error.value())}};
    }
    return checkWritable(m_folder);
}

Status RunStore::save(const Run &run) const
{
    RunEncoder encoder;
    return save(run, encoder);
}

Status RunStore::save(const Run &run, RunEncoder &encoder) const
{
    return writeAtomically(pathOf(run.id), encoder.encode(run));
}

Status RunStore::remove(const QString &id) const
{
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

SavedRuns RunStore::loadAll() const
{
    SavedRuns saved;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name)) {
        if (const Result<Run> run = load(file.completeBaseName())) {
            saved.runs << *run;
        } else {
            saved.unreadable << run.error();
        }
    }
    std::stable_sort(saved.runs.begin(), saved.runs.end(),
                     [](const Run &a, const Run &b) { return a.started < b.started; });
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
