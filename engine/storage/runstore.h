// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "runjson.h"

namespace mitibench {

struct SavedRuns {
    QList<Run> runs; ///< The oldest first.
    QList<Notice> unreadable; ///< Such files are left as they are.
};

/// A folder with one JSON file for each run.
class RunStore
{
public:
    static constexpr qint64 largestFileBytes = qint64{256} << 20;
    static constexpr int daysSetAside = 30;

    /// $XDG_DATA_HOME/mitibench/runs
    static QString defaultFolder();

    explicit RunStore(QString folder = defaultFolder());

    /// Creates the folder and checks that it can be written.
    Status prepare() const;
    /// Refuses what could not be opened again.
    Status save(const Run &run) const;
    /// For a run that is saved again and again, always with the same encoder.
    Status save(const Run &run, RunEncoder &encoder) const;
    Status remove(const QString &id) const;
    /// Deletes in a way that `restore` can undo: the file goes into the subfolder "deleted".
    Status setAside(const QString &id) const;
    Status restore(const QString &id) const;
    /// Removes what was set aside long ago.
    void tidy() const;

    [[nodiscard]] bool contains(const QString &id) const;
    Result<Run> load(const QString &id) const;
    /// Refuses a run that is being measured: its next sample would undo the change, or the change its samples.
    Result<Run> loadToChange(const QString &id) const;
    /// By the files' names, which says nothing of whether they can be read.
    [[nodiscard]] QStringList ids() const;
    [[nodiscard]] SavedRuns loadAll() const;
    [[nodiscard]] qsizetype countWithIdPrefix(const QString &prefix) const;
    [[nodiscard]] QString pathOf(const QString &id) const;
    [[nodiscard]] const QString &folder() const { return m_folder; }

private:
    [[nodiscard]] RunStore bin() const;
    Status checkAtRest(const QString &id) const;

    QString m_folder;
};

}
