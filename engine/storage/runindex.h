// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runsummary.h"
#include "runstore.h"

#include <QHash>

#include <memory>

namespace mitibench {

struct RunList {
    QList<RunSummary> runs; ///< The oldest first.
    QList<Notice> unreadable; ///< Such files are left as they are.
    QStringList unreadableIds;
};

/// Lists a store without reading its files again and again. Summaries are kept in a cache file, which can be lost at
/// any time, and hold while a run's files have the same inode, size and time of change.
class RunIndex
{
public:
    /// Returns whether to go on.
    using Listener = std::function<bool(const RunList &)>;

    struct Entry {
        QByteArray stamp;
        QString label;
        QByteArray encoded; ///< Decoded only when it is asked for, so that finding a label stays quick.
        std::shared_ptr<const RunSummary> summary;
    };

    explicit RunIndex(RunStore store);

    /// Where many files have to be read, `partly` gets the newest early.
    RunList list(const Listener &partly = {});
    /// Takes note of runs that were just saved, under the lock for changes, so that their files need not be read.
    void adopt(const QList<Run> &runs);
    /// The runs with that label, and all the files that cannot be read.
    RunList labelled(const QString &label);

private:
    /// Returns the files that cannot be read.
    RunList refresh(const Listener &partly, const QHash<QString, const Run *> &justSaved = {});
    QList<RunSummary> summaries(const std::optional<QString> &label);

    RunStore m_store;
    QString m_cachePath;
    std::optional<QHash<QString, Entry>> m_entries; ///< By id.
};

}
