// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runsummary.h"
#include "runstore.h"

#include <functional>

namespace mitibench {

struct RunList {
    QList<RunSummary> runs; ///< The oldest first.
    QList<Notice> unreadable;
};

/// Lists a store without reading its files again and again. Summaries are kept in a cache file, which can be lost at
/// any time, and hold while a run's file has the same inode, size and time of change.
class RunIndex
{
public:
    struct Entry {
        QString stamp;
        RunSummary summary;
    };

    explicit RunIndex(RunStore store);

    /// Where many files have to be read, `partly` gets the newest early. It returns whether to go on.
    RunList refresh(const std::function<bool(const RunList &)> &partly);

private:
    RunStore m_store;
    QString m_cachePath;
    std::optional<QMap<QString, Entry>> m_entries; ///< By id.
};

}
