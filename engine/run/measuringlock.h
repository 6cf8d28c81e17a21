// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"

namespace mitibench {

/// Held while a run is measured into a store, so that a second Mitibench does not spoil it. It is the kernel's lock on
/// the folder, so it leaves no file and ends with the process, however that ends.
class MeasuringLock
{
public:
    explicit MeasuringLock(const RunStore &store);
    ~MeasuringLock();
    MeasuringLock(const MeasuringLock &) = delete;
    MeasuringLock &operator=(const MeasuringLock &) = delete;

    /// Fails only if another holds it. A file system without locks does not stop a run.
    Status status() const;

private:
    int m_folder;
    bool m_isTaken = false;
};

}
