// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/watchedprogram.h"
#include "engine/storage/runfields.h"

namespace mitibench {

void fields(auto &field, WatchedProgram &program)
{
    field("name", program.name);
    field("machine", program.machine);
    field("time", program.time);
    field("seconds", program.length);
    field("busyCpus", program.busyCpus);
    field("kernelShare", program.kernelShare);
    field("systemCalls", program.systemCalls);
    field("callsCounted", program.areCallsCounted);
    field("contextSwitches", program.contextSwitches);
    field("pageFaults", program.pageFaults);
}

}
