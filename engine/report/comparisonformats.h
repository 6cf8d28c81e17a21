// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

namespace mitibench {

enum class OutputFormat { Text, Markdown, Csv, Html, Json };

constexpr auto idsOf(OutputFormat /*overload*/)
{
    return std::array{"text", "markdown", "csv", "html", "json"};
}

QString formatted(const Comparison &comparison, OutputFormat format);

}
