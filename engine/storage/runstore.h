// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "folderlock.h"
#include "journal.h"
#include "runjson.h"

#include <functional>

namespace mitibench {

/// A folder with one JSON file for each run, and beside it a journal while the run is measured.
class RunStore
{
public:
    static constexpr int daysSetAside = 30;
    using Change = std::function<Status(Run &)>;
    enum class Removal { ForGood, SetAside };

    /// $XDG_DATA_HOME/mitibench/runs
    static QString defaultFolder();

    explicit RunStore(QString folder = defaultFolder());

    /// Creates the folder and checks that it can be written.
    Status prepare() const;
    /// Held while a run is measured, so that a second Mitibench does not spoil it. It does not wait.
    [[nodiscard]] FolderLock lockForMeasuring() const;
    /// Held from loading a run until it is saved again, so that no other change is lost. It waits its turn.
    [[nodiscard]] FolderLock lockForChanges() const;

    /// Writes the whole run, which makes its journal needless. Refuses what could not be opened again.
    Status save(const Run &run) const;
    Status append(const QString &id, const JournalEntry &entry) const;
    /// Applies the change to each run as it is on the disk. If one is refused, none is saved. A file whose run stays
    /// the same is not touched.
    Result<QList<Run>> change(const QStringList &ids, const Change &change) const;
    /// If one is refused, none is removed. What is set aside goes into the subfolder "deleted", for `restore`.
    Status remove(const QStringList &ids, Removal removal) const;
    Status restore(const QString &id) const;
    /// Removes what was set aside long ago, and takes the journals of killed runs into their files.
    void tidy() const;

    [[nodiscard]] bool contains(const QString &id) const;
    Result<Run> load(const QString &id) const;
    /// Without those that cannot be read.
    [[nodiscard]] QList<Run> loadReadable(const QStringList &ids) const;
    /// Refuses a run that is being measured: its next sample would undo the change, or the change its samples.
    Result<Run> loadToChange(const QString &id) const;
    /// By the files' names, which says nothing of whether they can be read.
    [[nodiscard]] QStringList ids() const { return idsOfFiles(".json"); }
    [[nodiscard]] QStringList idsWithJournal() const { return idsOfFiles(".journal"); }
    /// Whether the path leads to one of its files, also through links.
    [[nodiscard]] bool owns(const QString &path) const;
    [[nodiscard]] QString pathOf(const QString &id) const;
    [[nodiscard]] const QString &folder() const { return m_folder; }
    /// For the few other files that go with the runs.
    [[nodiscard]] QString parentFolder() const;

private:
    [[nodiscard]] RunStore bin() const;
    [[nodiscard]] QStringList idsOfFiles(const char *extension) const;
    Status checkAtRest(const QString &id) const;
    Status removeOne(const QString &id, Removal removal) const;

    QString m_folder;
};

}
