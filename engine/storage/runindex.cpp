// SPDX-License-Identifier: GPL-3.0-or-later
#include "runindex.h"

#include "engine/model/logging.h"
#include "files.h"
#include "runfields.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <sys/stat.h>

namespace mitibench {

void fields(auto &field, WorkloadFigure &figure)
{
    field("name", figure.name);
    field("unit", figure.unit.ofRate);
    field("costUnit", figure.unit.ofCost);
    field("rate", figure.rate);
    field("seconds", figure.time);
}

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
    field("notBefore", summary.notBefore);
    field("kernel", summary.kernel);
    field("microcode", summary.microcode);
    field("host", summary.host);
    field("bootId", summary.bootId);
    field("updateState", summary.updateState);
    field("fileName", summary.fileName);
    field("importOrder", summary.importOrder);
    field("machine", summary.machine);
    field("resumableIn", summary.resumableIn);
    field("preset", summary.preset);
    field("scores", summary.scores);
    field("notes", summary.notes);
    field("commands", summary.commands);
    field("workloads", summary.workloads);
}

QDataStream &operator<<(QDataStream &stream, const RunIndex::Entry &entry)
{
    return stream << entry.stamp << entry.label << entry.encoded;
}

QDataStream &operator>>(QDataStream &stream, RunIndex::Entry &entry)
{
    return stream >> entry.stamp >> entry.label >> entry.encoded;
}

namespace {

using Entries = QHash<QString, RunIndex::Entry>;

/// Another version may read the same file differently. Raise the last number when a summary changes.
constexpr const char *cacheVersion = MITIBENCH_VERSION " 7";

QByteArray stampOf(const QString &path)
{
    struct stat file {
    };
    stat(QFile::encodeName(path).constData(), &file);
    const auto numbers = std::to_array<qint64>(
        {static_cast<qint64>(file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec});
    return {reinterpret_cast<const char *>(numbers.data()), sizeof numbers};
}

QByteArray checksumOf(const QByteArray &content)
{
    return QCryptographicHash::hash(QByteArray::number(qHash(content)).append(cacheVersion), QCryptographicHash::Md5);
}

Entries readCache(const QString &path)
{
    QFile file(path);
    const QByteArray checksum = file.open(QIODevice::ReadOnly) ? file.read(checksumOf({}).size()) : QByteArray();
    const QByteArray content = checksum.isEmpty() ? QByteArray() : file.readAll();
    Entries entries;
    if (checksum == checksumOf(content)) {
        QDataStream stream(content);
        stream >> entries;
    }
    return entries;
}

void writeCache(const QString &path, const Entries &entries)
{
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << entries;
    if (createFolder(QFileInfo(path).path())) {
        closeToOthers(QFileInfo(path).path());
        std::ignore = writePrivately(path, checksumOf(content) + content);
    }
}

}

RunIndex::RunIndex(RunStore store)
    : m_store(std::move(store))
    , m_cachePath(u"%1/mitibench/runs-%2.index"_s.arg(
          QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation),
          QString::fromLatin1(QCryptographicHash::hash(m_store.folder().toUtf8(), QCryptographicHash::Md5).toHex())))
{
}

RunList RunIndex::list(const Listener &partly)
{
    RunList list = refresh(partly);
    list.runs = summaries(std::nullopt);
    return list;
}

void RunIndex::adopt(const QList<Run> &runs)
{
    QHash<QString, const Run *> byId;
    for (const Run &run : runs) {
        byId[run.id] = &run;
    }
    refresh({}, byId);
}

RunList RunIndex::labelled(const QString &label)
{
    RunList list = refresh({});
    list.runs = summaries(label);
    return list;
}

RunList RunIndex::refresh(const Listener &partly, const QHash<QString, const Run *> &justSaved)
{
    using namespace std::chrono_literals;
    QDeadlineTimer nextNews(100ms);
    const Entries known = m_entries ? *m_entries : readCache(m_cachePath);
    const QStringList journalled = m_store.idsWithJournal();
    m_entries.emplace();
    QList<std::pair<QString, QByteArray>> unread;
    for (const QString &id : m_store.ids()) {
        const QString path = m_store.pathOf(id);
        const QByteArray stamp =
            stampOf(path) + (journalled.contains(id) ? stampOf(journalPathOf(path)) : QByteArray());
        if (const auto entry = known.find(id); entry != known.end() && entry->stamp == stamp) {
            m_entries->insert(id, *entry);
        } else {
            // Ids start with the date.
            unread.prepend({id, stamp});
        }
    }
    const qsizetype kept = m_entries->size();
    qCDebug(storeLog) << "the index of" << m_store.folder() << "has" << kept << "runs, and lacks" << unread.size();
    RunList damaged;
    for (const auto &[id, stamp] : std::as_const(unread)) {
        if (const Result<Run> run = justSaved.contains(id) ? *justSaved[id] : m_store.load(id)) {
            const RunSummary summary = summaryOf(*run);
            m_entries->insert(
                id, {stamp, run->label, QJsonDocument(json::write(summary).toObject()).toJson(QJsonDocument::Compact)});
        } else {
            damaged.unreadable.prepend(run.error());
            damaged.unreadableIds.prepend(id);
        }
        if (partly && nextNews.hasExpired()) {
            nextNews.setRemainingTime(1s);
            if (!partly({summaries(std::nullopt)})) {
                break;
            }
        }
    }
    if (m_entries->size() != kept || known.size() != kept) {
        writeCache(m_cachePath, *m_entries);
    }
    return damaged;
}

QList<RunSummary> RunIndex::summaries(const std::optional<QString> &label)
{
    QList<RunSummary> runs;
    for (Entry &entry : *m_entries) {
        if (label && entry.label != label) {
            continue;
        }
        if (!entry.summary) {
            auto decoded = std::make_shared<RunSummary>();
            json::read(QJsonDocument::fromJson(entry.encoded).object(), *decoded);
            entry.summary = decoded;
        }
        runs << *entry.summary;
    }
    sortByDate(runs);
    return runs;
}

}
