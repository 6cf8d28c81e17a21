// SPDX-License-Identifier: GPL-3.0-or-later
// mitibench-compute-VARIANT TEST: one copy of Dhrystone or Whetstone. Each instruction set has a program of its own, so
// that the linker cannot mix their inline functions.
#include "engine/protocol/protocol.h"
#include "workloads.h"

int main(int argc, char **argv)
{
    using namespace mitibench;
    if (argc == 2 && protocol::workloadFromId(argv[1]) == protocol::Workload::Whetstone) {
        workloads::whetstone();
    }
    workloads::dhrystone();
}
