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
    /// $XDG_DATA_HOME/mitibench/runs
    static QString defaultFolder();
    explicit RunStore(QString folder = defaultFolder());

    /// Creates the folder and checks that it can be written.
    Status prepare() const;
    Status save(const Run &run) const;
    /// For a run that is saved again and again, always with the same encoder.
    Status save(const Run &run, RunEncoder &encoder) const;
    Status remove(const QString &id) const;
    [[nodiscard]] bool contains(const QString &id) const;
    Result<Run> load(const QString &id) const;
    [[nodiscard]] SavedRuns loadAll() const;
    [[nodiscard]] qsizetype countWithIdPrefix(const QString &prefix) const;
    [[nodiscard]] QString pathOf(const QString &id) const;

private:
    QString m_folder;
};

}
