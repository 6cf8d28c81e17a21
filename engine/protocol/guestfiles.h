// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

/// What the host puts into a guest's first file system for mitibench-init, and what that leaves for the tests.
namespace mitibench::protocol {

/// A link to mitibench-cli, which serves the host on the second serial port.
inline constexpr const char *guestServer = "/guest/server";
inline constexpr const char *guestServerOption = "--guest";
/// `UID GID`, as whom it runs.
inline constexpr const char *guestUser = "/guest/user";
/// Where this folder is, the modules in it are loaded in the order of their names, and the host's files are mounted.
inline constexpr const char *guestModules = "/guest/modules";
inline constexpr const char *guestModuleLoader = "/guest/insmod";
inline constexpr const char *hostFilesTag = "host";
/// On the console, where they could not be.
inline constexpr const char *noHostFilesWords = "mounting the host's files";
/// In memory, as is all that a guest writes.
inline constexpr const char *guestScratchFolder = "/dev/shm";

}
