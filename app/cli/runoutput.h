// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"

namespace mitibench::cli {

/// Prints a JSON array of runs one at a time, so that they need not all be in memory. The array ends with the object.
class RunArrayPrinter
{
public:
    explicit RunArrayPrinter(Secrets secrets)
        : m_secrets(secrets)
    {
    }
    ~RunArrayPrinter();
    RunArrayPrinter(const RunArrayPrinter &) = delete;
    RunArrayPrinter &operator=(const RunArrayPrinter &) = delete;

    void add(const Run &run);

private:
    Secrets m_secrets;
    bool m_isEmpty = true;
};

/// As JSON, or else a line for each.
void printRunList(const QList<Run> &runs, const Arguments &arguments);
/// As JSON, or else a report for each.
void printRunReports(const QList<Run> &runs, const Arguments &arguments);

}
