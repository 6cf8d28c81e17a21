// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/document.h"

namespace mitibench {

struct Screen {
    qsizetype columns = 80;
    qsizetype lines = 24;
    bool hasColour = false;
};

/// The first table, the footnotes, the warnings, and last the summary. Rows and footnotes give way until it fits, with
/// a line to spare for the prompt. It says that --all has more.
QString toScreen(const Document &document, const Screen &screen);

}
