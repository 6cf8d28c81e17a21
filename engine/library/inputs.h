// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/import/logreader.h"

namespace mitibench {

inline constexpr qint64 largestInputBytes = qint64{64} << 20;

/// For a command-line argument. Bytes that are not UTF-8 become private characters, which `readInput` turns back.
QString textOfArgument(const QByteArray &bytes);
bool inputExists(const QString &path);
/// "-" is standard input. What is too large is refused quickly, unless it is a run file.
Result<Input> readInput(const QString &path);

struct OpenOptions {
    std::optional<TableValues> values;
    std::optional<int> copies; ///< For results that do not state it.
    std::optional<QString> encoding;
    bool keepsQuestions = false; ///< A table that leaves all unclear is no error, since the user will be asked.
};

/// The runs of a log, a table or a Mitibench run file. An error names the input.
Result<Imported> openInput(const Input &input, const OpenOptions &options = {});
/// Gives results of unknown copy count this one. Fails, changing nothing, if the run already has that count.
Status setUnknownCopies(Run &run, int copies);

}
