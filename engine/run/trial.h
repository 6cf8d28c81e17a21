// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "executor.h"

namespace mitibench {

/// What one execution of a command shows. Nothing is saved.
struct Trial {
    QList<CommandFigure> figures; ///< None where it is scored by its time.
    Seconds time{};
    Seconds timeWithPreparation{};
    bool seemsOfFixedDuration = false;
    QList<Notice> warnings;
};

/// With its set-up and cleanup. Only one that seems to be of a fixed duration runs more than once, to make sure.
Result<Trial> tryCommand(Executor &executor, const UserCommand &command, const KeepGoing &keepGoing,
                         int mostExecutions = 1);

}
