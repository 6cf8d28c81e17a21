// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/mechanism.h"
#include "engine/model/switches.h"

namespace mitibench {

/// One vulnerability, on one machine, in plain words.
struct Explanation {
    std::optional<QString> file; ///< Absent for what the kernel does not report.
    QString name;
    Cost cost;
    QString what;
    QString payment;
    QStringList tests; ///< The ids of the few that would show its cost best.
    std::optional<QString> bootParameter;
    QString risk; ///< Of turning it off.
    std::optional<QString> advice;
};

Explanation explain(const QString &file, const SystemInfo &system);
/// The ids of the few tests that would show those best.
QStringList testsShowing(const QList<Mechanism> &mechanisms);

/// What a toggle of it measures, and what not.
QString scopeOf(Switch mitigation);
/// The sentence that all programs pay for those.
QString paymentFor(const QList<Mechanism> &mechanisms);
/// As a noun that can stand within a sentence.
QString nameOf(Mechanism mechanism);

}
