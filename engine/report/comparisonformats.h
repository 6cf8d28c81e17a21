// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparisontables.h"

namespace mitibench {

enum class OutputFormat { Text, Markdown, Csv, Html, Json, Excel };

constexpr auto idsOf(OutputFormat /*overload*/)
{
    return std::array{"text", "markdown", "csv", "html", "json", "excel"};
}

/// CSV and JSON are for scripts, and have no descriptions.
QString formatted(const Comparison &comparison, OutputFormat format, Descriptions descriptions = Descriptions::Hidden);

}
