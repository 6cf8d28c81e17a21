// SPDX-License-Identifier: GPL-3.0-or-later
#include "savedlists.h"

#include "engine/boot/ownership.h"
#include "engine/run/commandfigures.h"
#include "engine/storage/files.h"
#include "notices.h"
#include "savedlistfields.h"

#include <QDir>
#include <QJsonDocument>

#include <unistd.h>

namespace mitibench {
namespace {

QString workloadsPathOf(const RunStore &store)
{
    return store.parentFolder() + "/workloads.json"_L1;
}

QString watchedPathOf(const RunStore &store)
{
    return store.parentFolder() + "/watched.json"_L1;
}

bool isSound(const UserCommand &workload)
{
    return workload.timeLimit >= Seconds(1) && workload.timeLimit <= longestCommand && checkWorkload(workload);
}

bool isSound(const WatchedProgram &program)
{
    return isPlausibleRate(program.length.count()) && isPlausibleRate(program.busyCpus) && program.kernelShare >= 0
        && program.kernelShare <= 1
        && std::ranges::all_of(std::array{program.systemCalls, program.contextSwitches, program.pageFaults},
                               [](double rate) { return rate == 0 || isPlausibleRate(rate); });
}

template<typename Item>
Result<QList<Item>> readList(const QString &path)
{
    const Result<QByteArray> bytes = QFile::exists(path) ? readRunBytes(path) : QByteArray("[]");
    if (!bytes) {
        return bytes.error();
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(*bytes, &error);
    QList<Item> items;
    if (const json::Fault fault = json::read(document.isArray() ? document.array() : QJsonValue(), items)) {
        return notices::damagedList(path, document.isNull() ? error.errorString() : "[]"_L1 + fault->path);
    }
    const auto unsound = std::ranges::find_if_not(items, [](const Item &item) { return isSound(item); });
    return unsound == items.end() ? Result(items) : notices::damagedList(path, unsound->name.left(100));
}

/// Takes out the item of that name, and lets `edit` go on. It learns whether there was one.
template<typename Item>
Status changeList(const RunStore &store, const QString &path, const QString &removed,
                  const std::function<Status(QList<Item> &, bool)> &edit)
{
    Status status = store.prepare();
    const FolderLock lock(store.parentFolder(), FolderLock::IfHeld::Wait);
    Result<QList<Item>> items = status ? readList<Item>(path) : status.error();
    status = items ? edit(*items, items->removeIf([&](const Item &item) { return item.name == removed; }) > 0)
                   : items.error();
    return status ? writePrivately(path, QJsonDocument(json::write(*items).toArray()).toJson()) : status;
}

template<typename Item>
Status removeFromList(const RunStore &store, const QString &path, const QString &name)
{
    return changeList<Item>(store, path, name, [&](QList<Item> & /*items*/, bool wasThere) {
        return wasThere ? Status() : notices::notSaved(name);
    });
}

}

Result<QList<UserCommand>> savedWorkloads(const RunStore &store)
{
    const QString path = workloadsPathOf(store);
    const auto open = geteuid() == 0 && QFile::exists(path) ? openToOthers(path, Lasting::ForNow) : std::nullopt;
    return open ? notices::unsafeWorkloads(*open) : readList<UserCommand>(path);
}

Status checkWorkload(const UserCommand &workload)
{
    constexpr qsizetype longestName = 100;
    if (workload.name.isEmpty() || workload.name.size() > longestName || workload.name.contains(u'=')
        || workload.text.isEmpty()) {
        return notices::workloadIncomplete();
    }
    if (workload.usesAPid()) {
        return notices::pidDoesNotLast(workload.name);
    }
    return workload.figure ? checkPattern(workload.figure->expression) : Status();
}

Status saveWorkload(const RunStore &store, const UserCommand &workload, const QString &formerName)
{
    return changeList<UserCommand>(
        store, workloadsPathOf(store), formerName, [&](QList<UserCommand> &saved, bool /*wasThere*/) {
            const bool isTaken = !expandTests(workload.name).isEmpty()
                || std::ranges::count(saved, workload.name, &UserCommand::name) > 0;
            saved << workload;
            return isTaken ? notices::workloadNameTaken(workload.name) : checkWorkload(workload);
        });
}

Status removeWorkload(const RunStore &store, const QString &name)
{
    return removeFromList<UserCommand>(store, workloadsPathOf(store), name);
}

UserCommand placedIn(Home home, UserCommand workload)
{
    const QString here = QDir::cleanPath(QDir::home().absoluteFilePath(workload.folder));
    const QString fromHome = QDir::home().relativeFilePath(here);
    workload.folder = home == Home::Here || fromHome.section(u'/', 0, 0) == ".."_L1 ? here : fromHome;
    return workload;
}

Result<QList<WatchedProgram>> watchedPrograms(const RunStore &store)
{
    return readList<WatchedProgram>(watchedPathOf(store));
}

Status saveWatched(const RunStore &store, const WatchedProgram &program)
{
    return changeList<WatchedProgram>(store, watchedPathOf(store), program.name,
                                      [&](QList<WatchedProgram> &saved, bool /*wasThere*/) {
                                          saved << program;
                                          return Status();
                                      });
}

Status removeWatched(const RunStore &store, const QString &name)
{
    return removeFromList<WatchedProgram>(store, watchedPathOf(store), name);
}

}
