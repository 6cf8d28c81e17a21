// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "evidence.h"
#include "parts.h"

#include <QIODevice>

#include <memory>

namespace mitibench {

struct Imported {
    QList<Run> runs;
    QList<Evidence> evidence; ///< What belongs to none of them.
    QList<Part> parts;
    QList<Notice> questions; ///< What a table leaves unclear. Those columns are not among the runs.
};

/// A file's or a paste's content, and what to call it.
struct Input {
    QString name;
    QByteArray bytes;
    bool isPasted = false; ///< Its name says nothing of it.
    Corrections corrections;
    std::shared_ptr<QIODevice> rest; ///< Of a large run file, whose `bytes` are only its start.
};

Result<QString> textOf(const Input &input);
/// Finds every run and all mitigation evidence in an input, whatever its kind. `decoded` is its text, which is used
/// up. A run's id follows from its content, so the same log always gives the same id. Fails when there is neither,
/// and no question that could lead to one.
Result<Imported> readLog(const Input &input, QString decoded, std::optional<TableValues> values = {});

}
