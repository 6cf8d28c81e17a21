// SPDX-License-Identifier: GPL-3.0-or-later
#include "runindex.h"

#include "files.h"
#include "runfields.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <sys/stat.h>

namespace mitibench {

void fields(auto &field, RunSummary &summary)
{
    field("id", summary.id);
    field("label", summary.label);
    field("comment", summary.comment);
    field("kind", summary.kind);
    field("complete", summary.complete);
    field("hasFailure", summary.hasFailure);
    field("hasUnknownCopies", summary.hasUnknownCopies);
    field("started", summary.started);
    field("kernel", summary.kernel);
    field("fileName", summary.fileName);
    field("machine", summary.machine);
    field("preset", summary.preset);
    field("scores", summary.scores);
    field("notes", summary.notes);
    field("commands", summary.commands);
}

void fields(auto &field, RunIndex::Entry &entry)
{
    field("stamp", entry.stamp);
    field("summary", entry.summary);
}

namespace {

using Entries = QMap<QString, RunIndex::Entry>;

/// With our version, since another may read the same file differently.
QString stampOf(const QString &path)
{
    struct stat file {
    };
    stat(QFile::encodeName(path).constData(), &file);
    return QStringLiteral(MITIBENCH_VERSION " %1 %2 %3.%4")
        .arg(QString::number(file.st_ino), QString::number(file.st_size), QString::number(file.st_ctim.tv_sec),
             QString::number(file.st_ctim.tv_nsec));
}

Entries readCache(const QString &path)
{
    QFile file(path);
    Entries entries;
    const bool isRead =
        file.open(QIODevice::ReadOnly) && !json::read(QJsonDocument::fromJson(file.readAll()).object(), entries);
    return isRead ? entries : Entries();
}

RunList listOf(const Entries &entries, const QList<Notice> &unreadable)
{
    RunList list{.unreadable = unreadable};
    for (const RunIndex::Entry &entry : entries) {
        list.runs << entry.summary;
    }
    sortByDate(list.runs);
    return list;
}

}

RunIndex::RunIndex(RunStore store)
    : m_store(std::move(store))
    , m_cachePath(u"%1/mitibench/runs-%2.json"_s.arg(
          QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation),
          QString::fromLatin1(QCryptographicHash::hash(m_store.folder().toUtf8(), QCryptographicHash::Md5).toHex())))
{
}

RunList RunIndex::refresh(const std::function<bool(const RunList &)> &partly)
{
    using namespace std::chrono_literals;
    QDeadlineTimer nextNews(100ms);
    const Entries known = m_entries ? *m_entries : readCache(m_cachePath);
    Entries entries;
    QList<std::pair<QString, QString>> unread;
    for (const QString &id : m_store.ids()) {
        const QString stamp = stampOf(m_store.pathOf(id));
        if (const auto entry = known.find(id); entry != known.end() && entry->stamp == stamp) {
            entries.insert(id, *entry);
        } else {
            // Ids start with the date.
            unread.prepend({id, stamp});
        }
    }
    const qsizetype kept = entries.size();
    QList<Notice> unreadable;
    for (const auto &[id, stamp] : std::as_const(unread)) {
        if (const Result<Run> run = m_store.load(id)) {
            entries.insert(id, {stamp, summaryOf(*run)});
        } else {
            unreadable << run.error();
        }
        if (nextNews.hasExpired()) {
            nextNews.setRemainingTime(1s);
            if (!partly(listOf(entries, {}))) {
                break;
            }
        }
    }
    if ((entries.size() != kept || known.size() != kept) && createFolder(QFileInfo(m_cachePath).path())) {
        std::ignore =
            writeAtomically(m_cachePath, QJsonDocument(json::write(entries).toObject()).toJson(QJsonDocument::Compact));
    }
    m_entries = entries;
    return listOf(entries, unreadable);
}

}
