// SPDX-License-Identifier: GPL-3.0-or-later
#include "uncertainty.h"

namespace mitibench {

using statistics::Variance;

Variance sampleScatter(const Contrast &row)
{
    QList<Variance> sides;
    for (const Term &term : row.terms) {
        for (const Observation &run : term.observations) {
            sides << statistics::sampleVariance(run.logSamples);
        }
    }
    return statistics::pooled(sides);
}

QList<const Contrast *> controlsFor(const Contrast &row, const QList<Contrast> &allRows)
{
    QList<const Contrast *> controls;
    for (const Contrast &other : allRows) {
        if (other.isControl() && other.key.test != row.key.test) {
            controls << &other;
        }
    }
    return controls;
}

QList<double> possibleDrifts(const Contrast &row, const QList<Contrast> &allRows)
{
    QList<double> drifts;
    for (const Contrast *control : controlsFor(row, allRows)) {
        drifts << control->logRatio();
    }
    if (!row.isControl()) {
        return drifts;
    }
    // A control is judged by the other tests too. They may really have changed, so they can explain its change away,
    // but never give it one.
    QList<double> others;
    for (const Contrast &other : allRows) {
        if (!other.isControl() && !other.key.isOverall() && other.key.isInPanelOf(row.key)) {
            others << other.logRatio();
        }
    }
    if (!others.isEmpty()) {
        const double own = row.logRatio();
        drifts << std::clamp(statistics::median(others), std::min(own, 0.0), std::max(own, 0.0));
    }
    return drifts;
}

}
