// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "comparisontables.h"

namespace mitibench {

/// Quoted where it has to be, and never a formula.
QString csvText(const QString &text);

/// For people rather than scripts: translated, in percent, and with what Excel needs to read it as UTF-8.
QString spreadsheetCsv(const Comparison &comparison, Descriptions descriptions);

}
