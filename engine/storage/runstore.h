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
    /// If one is refused, none is removed. They are set aside in the bin, for `restore`.
    Status remove(const QStringList &ids) const;
    /// If one is refused, none is restored.
    Status restore(const QStringList &ids) const;
    [[nodiscard]] RunStore bin() const;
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
    /// Only the default one: a folder that the user chose is theirs to share.
    void keepPrivate() const;
    Status saveAs(const Run &run, const QString &path) const;
    /// All or none, also when the disk fills up.
    Status saveTogether(const QList<Run> &runs) const;
    [[nodiscard]] QStringList idsOfFiles(const char *extension) const;
    Status checkAtRest(const QString &id) const;
    Status setAside(const QString &id) const;

    QString m_folder;
};

}
