// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/protocol/protocol.h"

#include <filesystem>
#include <vector>

namespace mitibench::workloads {

/// One sample, as the engine asked for it.
struct Request {
    const char *test = "";
    int copies = 0;
    double seconds = 0;
    std::filesystem::path folder;
    std::filesystem::path programFolder;
    int pinnedCpus = 0;
    std::vector<int> cpus; ///< Empty for all that are allowed.
    double leadInSeconds = 0;
    bool isGated = false;
    bool timesMemory = false;
    bool takesReferencesBeside = false;
    std::vector<const char *> ownArguments; ///< Of a user's command.
    int copyIndex = 0;
};

/// Defining one makes a test known to the program that links its file.
struct Workload {
    /// The whole life of one copy, whose working folder is the sample's scratch folder. It does not return.
    using CopyMain = void (*)(const Request &);
    /// Fills that folder, once for all copies. Sets errno on failure.
    using Preparation = bool (*)();

    /// An id that ends in a dot stands for all that start with it.
    Workload(std::string_view testId, CopyMain main, Preparation preparation = nullptr) noexcept;

    static const Workload *find(std::string_view testId);

    std::string_view id;
    CopyMain run;
    Preparation prepare;
    const Workload *next;
};

/// Prints the `fact` lines of what only this program has. Each program defines it.
void describeOwnParts();

}
