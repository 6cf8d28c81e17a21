// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arguments.h"
#include "engine/report/comparisonformats.h"

namespace mitibench::cli {

/// The options --format and --chart, and what they ask for.
class ComparisonOutput
{
public:
    static void define(Arguments &arguments);
    /// After parsing.
    explicit ComparisonOutput(Arguments &arguments);

    /// Warnings with the codes of those `told` are not repeated.
    [[nodiscard]] ExitStatus show(const Comparison &comparison, const QList<Notice> &told = {}) const;

private:
    OutputFormat m_format;
    QString m_chartPath;
};

}
