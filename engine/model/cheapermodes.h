// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "systeminfo.h"

namespace mitibench {

/// Something between a mitigation as it is and none.
struct CheaperMode {
    QStringList parameters;
    const char *name = ""; ///< This and the next are untranslated, in the context "Text".
    const char *leavesOpen = "";
    bool (*isOffered)(const SystemInfo &) = nullptr;
};

const QList<CheaperMode> &cheaperModes();
/// Theirs, and those that turn mitigations off. No other parameter ever reaches a boot loader.
QStringList weakeningParameters();
/// Null where those are not the parameters of one.
const CheaperMode *cheaperModeWith(const QStringList &parameters);

}
