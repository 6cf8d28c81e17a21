// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalogue.h"

namespace mitibench {

enum class Wording { English, Translated };

/// Empty for a test that Mitibench does not know. UnixBench's names are never translated.
QString nameOfTest(const QString &id, Wording wording = Wording::Translated);
/// One sentence on what it does.
QString descriptionOfTest(const QString &id);
/// "16 KiB"
QString workingSetText(const SweepPoint &point);

}
