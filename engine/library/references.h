// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/selection/configuration.h"
#include "engine/storage/runindex.h"
#include "engine/storage/runstore.h"
#include "inputs.h"

namespace mitibench {

/// Turns what users type for a run into runs: an id, a label (every run that has it) or a file's path, in that order.
class References
{
public:
    explicit References(const RunStore &store, OpenOptions options = {});

    /// A label's runs may be pooled; a file's are not. Each saved run goes through `reduce` as soon as it is loaded.
    Result<RunGroup> group(const QString &reference, const std::function<Run(Run)> &reduce = std::identity());
    /// For changing runs: files do not count.
    Result<QStringList> savedIds(const QString &reference);
    /// With the copy count of the options, if it lacks one.
    Result<Run> saved(const QString &id) const;
    /// The saved files that could not be opened, once a label has been found: any of them may have had it.
    [[nodiscard]] QList<Notice> unreadable() const { return m_unreadable.unreadable; }
    [[nodiscard]] QStringList unreadableIds() const { return m_unreadable.unreadableIds; }

private:
    Result<RunGroup> runsOfFile(const QString &path) const;

    RunStore m_store;
    RunIndex m_index;
    OpenOptions m_options;
    RunList m_unreadable;
};

}
