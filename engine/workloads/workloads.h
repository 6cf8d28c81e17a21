// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"

/// Each function is the whole life of one copy, whose working folder is the sample's scratch folder.
namespace mitibench::workloads {

[[noreturn]] void dhrystone();
[[noreturn]] void whetstone();
[[noreturn]] void fileCopy(std::size_t bufferBytes);
[[noreturn]] void pipeThroughput();
[[noreturn]] void contextSwitch();
[[noreturn]] void systemCalls();
[[noreturn]] void shellScripts(const char *concurrentJobs);

/// Puts the scripts and their input into the working folder, once for all copies. Sets errno on failure.
[[nodiscard]] bool writeShellFiles();

// The kernel group. Those that take the copy's index pin it, each copy to other CPUs while there are any.
[[noreturn]] void nullSystemCall();
[[noreturn]] void pageFault();
[[noreturn]] void mapAndUnmap();
[[noreturn]] void pinnedSwitch(int copyIndex);
[[noreturn]] void crossSwitch(int copyIndex);
[[noreturn]] void threadCreation(int copyIndex);
[[noreturn]] void futexWake(int copyIndex);
[[noreturn]] void signalDelivery();
[[noreturn]] void epollEvent();
[[noreturn]] void socketRoundTrip(int copyIndex);
[[noreturn]] void cachedRead();
[[noreturn]] void syncedWrite();
[[noreturn]] void storeForwarding();
[[noreturn]] void vectorGather();
[[noreturn]] void hardwareRandom();
[[noreturn]] void registerArithmetic();

[[noreturn]] void sweep(protocol::SweepPoint point);

struct Command {
    const char *text = "";
    const char *folder = "/";
    long timeLimitSeconds = 0;
};

[[noreturn]] void userCommand(const Command &command);

}
