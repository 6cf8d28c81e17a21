// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"

namespace mitibench {

/// Takes host names, the user's name, paths and disk UUIDs out of what is going to be published.
class Redactor
{
public:
    explicit Redactor(const QStringList &hosts);

    /// For what a user or a log wrote.
    [[nodiscard]] QString freeText(QString text) const;
    /// Names are left alone in what the machine reports: a host may well be called after its CPU or distribution.
    [[nodiscard]] Fact fact(Fact fact) const;

private:
    QList<std::pair<QString, QString>> m_names; ///< With what stands for each.
};

/// After comparing, so that what differs only in a private detail still counts as different.
Comparison withoutPrivateDetails(Comparison comparison);

}
