// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "result.h"

#include <QMap>
#include <QSet>

/// What users write on a run: labels and notes.
namespace mitibench {

/// The label, numbered if it is taken. Adds it to `taken`.
QString claimLabel(const QString &label, QSet<QString> &taken);
/// Each entry is KEY=VALUE, or blank.
Result<QMap<QString, QString>> parseNotes(const QStringList &entries);
QStringList noteEntries(const QMap<QString, QString> &notes);

}
