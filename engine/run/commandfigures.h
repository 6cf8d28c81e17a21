// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/result.h"
#include "engine/model/run.h"

namespace mitibench {

/// A figure that a user's command printed, as a row of its own.
struct CommandFigure {
    QString id;
    QString name;
    Unit unit;
    double rate = 0;
};

/// Takes one output for each copy. The first figure has the command's own id. There is none where the command has no
/// pattern and its output is not recognised.
Result<QList<CommandFigure>> figuresPrintedBy(const UserCommand &command, const QStringList &outputs);

/// Why that is no pattern for a figure.
Status checkPattern(const QString &expression);

}
