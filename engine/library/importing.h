// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"
#include "inputs.h"

namespace mitibench {

struct ImportRequest {
    QStringList paths;
    QList<Input> inputs; ///< Texts that are no files.
    OpenOptions options;
    QString label; ///< Replaces the runs' own, but goes in front of the headings of a table's columns.
    QMap<QString, QString> notes;
    bool isDryRun = false; ///< Nothing is saved.
};

/// How one input was read, for the user to correct.
struct InputReading {
    Input input;
    QList<Part> parts;
    QList<Notice> questions;
};

struct ImportOutcome {
    QList<Run> runs; ///< As they are saved now. Those of a large run file lack their conditions, which are most of it.
    QList<Notice> warnings; ///< Each names its input.
    QList<Notice> errors; ///< Of inputs and runs that were refused. The others are imported all the same.
    QList<InputReading> readings;
    QStringList newIds; ///< Of the runs that were not saved before.
};

/// Saves the runs found in the inputs, but none twice. An input with mitigation evidence alone goes to the run of the
/// same request that it fits.
ImportOutcome importInto(const RunStore &store, const ImportRequest &request);
}
