// SPDX-License-Identifier: GPL-3.0-or-later
#include "shownwarnings.h"

#include "engine/analysis/notices.h"
#include "engine/wording/text.h"

namespace mitibench {

QList<Notice> warningsWorthTelling(const Comparison &comparison)
{
    QList<Notice> warnings = comparison.warnings;
    // The intervals allow for these already, so they belong to the method.
    warnings.removeIf([](const Notice &warning) {
        return warning.is(notices::rareCost) || warning.is(notices::lostTime) || warning.is(notices::meanDisagrees);
    });
    const auto busy = std::ranges::find_if(comparison.warnings, [](const Notice &warning) {
        return warning.is(notices::busyWhileMeasuring) || warning.is(notices::highLoad)
            || warning.is(notices::stealTime);
    });
    if (busy != comparison.warnings.end()) {
        warnings.removeIf([](const Notice &warning) { return warning.concern() > Concern::Unlike; });
        warnings.prepend(*busy);
    }
    return warnings;
}

QStringList underminingWarnings(const Comparison &comparison)
{
    QList<Notice> grave = warningsWorthTelling(comparison);
    grave.removeIf(std::not_fn(&Notice::underminesAnswer));
    return warningTexts(grave);
}

QStringList leadingWarnings(const Comparison &comparison)
{
    const QList<Notice> warnings = warningsWorthTelling(comparison);
    QStringList texts = underminingWarnings(comparison);
    if (texts.isEmpty() && !warnings.isEmpty()) {
        texts << warningText(warnings.first());
    }
    if (const auto more = static_cast<int>(warnings.size() - texts.size()); more > 0) {
        texts.last() = joinSentences({texts.last(), Text::tr("The comparison has %n more warning(s).", nullptr, more)});
    }
    return texts;
}

}
