// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/library/importing.h"

#include <QObject>
#include <QThreadPool>

namespace mitibench {

/// The saved runs, for the window. Reading and writing happen in order on another thread, so it never waits for a disk.
class RunLibrary : public QObject
{
    Q_OBJECT

public:
    explicit RunLibrary(RunStore store);

    /// The oldest first.
    [[nodiscard]] const QList<Run> &runs() const { return m_runs; }

    /// As they are given, if one of them has no date.
    [[nodiscard]] QStringList inOrderOfDate(const QStringList &ids) const;

    void reload();
    /// Applies the change to each run as it is on disk, and saves it.
    void edit(const QStringList &ids, const std::function<Status(Run &)> &change);
    void remove(const QStringList &ids);
    void import(const ImportRequest &request);

Q_SIGNALS:
    void changed();
    /// After `changed`. Inputs that need the user to say what their numbers are come separately.
    void imported(const QStringList &ids, const QList<mitibench::Input> &ambiguousTables);
    void noticed(const QList<mitibench::Notice> &errors, const QList<mitibench::Notice> &warnings);

private:
    struct Report {
        QList<Notice> errors;
        QList<Notice> warnings;
        std::optional<QStringList> importedIds;
        QList<Input> ambiguousTables;
    };

    void runThenReload(const std::function<Report()> &job);
    void publish(const SavedRuns &saved, const Report &report);

    RunStore m_store;
    QList<Run> m_runs;
    QList<Notice> m_unreadable;
    // Last, so that it waits for its job before the rest is destroyed.
    QThreadPool m_worker;
};

}
