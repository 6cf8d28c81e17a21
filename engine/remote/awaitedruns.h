// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"

namespace mitibench {

/// The runs that were begun on a server and have not been fetched since they ended. Each has an empty file beside the
/// store, so they are remembered whatever happens to this process.
class AwaitedRuns
{
public:
    AwaitedRuns(const RunStore &store, const QString &destination);

    [[nodiscard]] QStringList ids() const;
    Status add(const QString &id) const;
    void remove(const QString &id) const;

private:
    QString m_folder;
};

}
