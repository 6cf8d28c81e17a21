// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/configuration.h"
#include "engine/storage/runstore.h"
#include "inputs.h"

namespace mitibench {

/// Turns what users type for a run into runs: an id, a label (every run that has it) or a file's path, in that order.
class References
{
public:
    explicit References(RunStore store, OpenOptions options = {});

    Result<QList<Run>> runs(const QString &reference);
    /// For changing a run: files do not count.
    Result<QList<Run>> savedRuns(const QString &reference);
    /// A label's runs are pooled; a file's are not.
    Result<QList<Configuration>> configurations(const QString &reference);
    /// The saved files that could not be opened, once a label has been looked up: any of them may have had it.
    [[nodiscard]] QList<Notice> unreadable() const { return m_hasFoundLabel ? m_saved->unreadable : QList<Notice>(); }

private:
    Result<QList<Run>> runsOfFile(const QString &path) const;

    RunStore m_store;
    OpenOptions m_options;
    std::optional<SavedRuns> m_saved;
    bool m_hasFoundLabel = false;
};

}
