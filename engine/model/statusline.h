// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mechanism.h"

namespace mitibench {

/// Why a status line is vulnerable or partial.
enum class Gap {
    Unprotected, ///< The line gives no reason.
    WeakMode, ///< A boot parameter chooses among modes, and this one leaves something open.
    Microcode,
    Firmware,
    OldKernel,
    Smt,
    Host, ///< A guest cannot see or mend it.
    UnprivilegedBpf,
    Lfence,
    BranchHistory,
    Module,
    NoFix,
    Unrecognised,
};

/// A line of the kernel's vulnerabilities folder: a head word, perhaps a method, and fields.
struct StatusLine {
    MitigationState state = MitigationState::Unknown;
    QStringList clauses; ///< Those that we know, as the kernel spells them.
    bool isUnderstood = false; ///< Whether we know all of them, for this file.
    Payment payment = Payment::No; ///< For the clauses that we know.
    QList<Mechanism> mechanisms; ///< Those that every program pays for.
    QList<Mechanism> hidden; ///< This wording would not show them if they ran.
    QList<Gap> gaps; ///< In the line's order.
};

/// State and gaps do not depend on the file. Spacing and punctuation hardly count, because lscpu changes them and
/// breaks lines inside words.
StatusLine parseStatusLine(const QString &text, const QString &file = {});
struct SystemInfo;
StatusLine statusLineOf(const SystemInfo &system, const QString &file);

}
