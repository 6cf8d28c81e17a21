// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/logreader.h"
#include "engine/storage/files.h"

/// A run file may hold any number of runs, so a large one is read a few at a time.
namespace mitibench {

inline constexpr qsizetype pieceBytes = qsizetype{16} << 20;

bool startsRunFile(const QByteArray &start);
/// Gives `take` run files of whole runs that together are the input's, and stops at its first error.
Status forEachPiece(const Input &input, const Sink &take);

}
