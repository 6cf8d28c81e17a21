// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>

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

}
