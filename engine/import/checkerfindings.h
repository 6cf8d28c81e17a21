// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "evidence.h"

namespace mitibench {

/// What spectre-meltdown-checker says of one CVE, in any of its formats.
struct CheckerFinding {
    QString cve;
    QString status;
    QString reason;
    QString kernelLine; ///< Where the report quotes it.
    bool isUnaffected = false;
};

/// One file covers several CVEs. The kernel's own line speaks for it, and else the worst of them.
void addFinding(SystemInfo &system, const CheckerFinding &finding);

/// The whole JSON objects of the checker's format 1, as of 2026. Other JSON, and what was cut off, is read as text.
QList<Evidence> readCheckerJson(const CleanText &text);

}
