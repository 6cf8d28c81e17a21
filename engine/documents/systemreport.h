// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"
#include "engine/model/systeminfo.h"

namespace mitibench {

enum class PrivateDetails { LeftOut, Shown };

struct Protection {
    int affecting = 0; ///< Vulnerabilities that the CPU has, or may have.
    int needingAttention = 0;
};

Protection protectionOf(const SystemInfo &system);
/// The kernel, and how many vulnerabilities need attention, in one line.
QString systemSummary(const SystemInfo &system);
/// Kernel, distribution, cores, microcode and power, in one line.
QString systemOutline(const SystemInfo &system);
Document systemDocument(const SystemInfo &system, PrivateDetails details);
}
