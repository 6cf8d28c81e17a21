// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ids.h"

#include <optional>

namespace mitibench {

/// The unit of a result. Every value is a rate, but another tool may have printed a time or some other cost.
struct Unit {
    QString ofRate;
    std::optional<QString> ofCost;

    bool operator==(const Unit &) const = default;
    static Unit forCost(const QString &printed);

    /// Turns a printed figure into a rate, and a rate into a printed figure. Times become a count for each second.
    [[nodiscard]] double converted(double figure) const;
    [[nodiscard]] std::optional<double> printed(std::optional<double> rate) const;
    [[nodiscard]] QString printedName() const { return ofCost.value_or(ofRate); }
};

/// Whether it is a time, as are "ms", "Seconds" and "us Per Event".
bool isUnitOfTime(const QString &unit);

}
