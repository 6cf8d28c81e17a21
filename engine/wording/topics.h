// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "explanation.h"

namespace mitibench {

/// The vulnerability's file that a name, a CVE or a boot parameter stands for. Anything else is returned as it is.
QString fileOfTopic(const QString &name);
/// For whatever people search for: a file, a common name, a CVE, a boot parameter, or a flaw that the kernel does not
/// report. Absent for a name that we do not know.
std::optional<Explanation> explainTopic(const QString &name, const SystemInfo &system);

}
