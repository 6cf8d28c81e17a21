// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<QString, QString> damagedList{"damaged-list", Concern::Missing, QT_TRANSLATE_NOOP("Notice",
    "%1 is damaged (%2). Mend it, or remove it.")};
inline const NoticeOf<QString> unsafeWorkloads{"unsafe-workloads", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Others than root can change %1, so root must not run workloads from it. Run Mitibench as yourself, or with "
    "root's own home.")};
inline const NoticeOf<QString> workloadNameTaken{"workload-name-taken", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A test or a saved workload is called “%1” already. Choose another name, or remove that workload first.")};
inline const NoticeOf<QString> notSaved{"not-saved", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Nothing is saved under the name “%1”.")};
inline const NoticeOf<> workloadIncomplete{"workload-incomplete", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "A workload needs a command, and a name of at most 100 characters without “=”.")};
// clang-format on

}
