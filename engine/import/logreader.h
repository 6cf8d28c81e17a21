// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "evidence.h"
#include "table.h"

namespace mitibench {

struct Imported {
    QList<Run> runs;
    QList<Evidence> evidence; ///< What belongs to none of them.
};

/// Finds every run and all mitigation evidence in a decoded text, whatever its kind. A run's id follows from its
/// content, so the same log always gives the same id. Fails when there is neither.
Result<Imported> readLog(const QString &decoded, const QString &fileName, std::optional<TableValues> values = {});

}
