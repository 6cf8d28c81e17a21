// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/plan.h"
#include "engine/model/result.h"
#include "kernelimage.h"

#include <QIODevice>

namespace mitibench {

/// A guest's first file system: our programs and their libraries, where they are on this machine. For a plan with
/// commands, it has only what mounts this machine's files.
Status writeInitramfs(QIODevice &target, const RunPlan &plan, const KernelImage &kernel);

}
