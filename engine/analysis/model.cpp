// SPDX-License-Identifier: GPL-3.0-or-later
#include "model.h"

#include "replicates.h"

#include <QSet>

#include <cmath>

namespace mitibench {
namespace {

using statistics::Variance;

Noise operator+(const Noise &a, const Noise &b)
{
    return {statistics::sumOf({a.own, b.own}), statistics::sumOf({a.common, b.common})};
}

/// The boots in which several sides were measured at about one time. They moved those sides alike. A crowded host
/// moves a guest as far as a reboot does within minutes.
QSet<QString> sharedBoots(const Contrast &row)
{
    QMap<QString, QMap<qsizetype, QList<double>>> times;
    for (qsizetype term = 0; term < row.terms.size(); ++term) {
        for (const Observation &run : row.terms[term].observations) {
            if (!run.boot.isEmpty() && run.time && !run.wasCrowded) {
                times[run.boot][term] << static_cast<double>(run.time->toSecsSinceEpoch());
            }
        }
    }
    QSet<QString> shared;
    for (const auto &[boot, byTerm] : times.asKeyValueRange()) {
        QList<double> middles;
        std::ranges::transform(byTerm, std::back_inserter(middles), arithmeticMean);
        if (middles.size() > 1 && Seconds(std::ranges::max(middles) - std::ranges::min(middles)) <= longestPeriod) {
            shared << boot;
        }
    }
    return shared;
}

/// One row on its way through the levels of the model.
class Row
{
public:
    Row(const Contrast &contrast, const Figures &figures)
        : m_contrast(contrast)
        , m_figures(figures)
        , m_sharedBoots(sharedBoots(contrast))
    {
        QList<Variance> errors;
        double weights = 0;
        for (const RunFigure &run : figures.runs) {
            errors << run.error.times(run.weight * run.weight);
            weights += run.weight * run.weight;
            m_boots[{run.term, run.boot}][run.run] = run.value;
        }
        m_error = statistics::sumOf(errors);
        const Prior &prior = figures.prior;
        const Variance drift{prior.drift * figures.scatter.value,
                             std::min(ownDegrees, figures.scatter.degreesOfFreedom)};
        const Noise ofRun =
            Noise{{prior.run * prior.run, ownDegrees}, {prior.run * prior.run, commonDegrees}} + Noise{drift, drift};
        m_ofOneRun = ofRun + Noise{m_error.times(1 / weights), {}};
        // The two runs of a toggle are one run.
        m_noise = contrast.design == Design::Toggle ? Noise{m_error, {}} : m_ofOneRun.times(weights);
    }

    [[nodiscard]] Replicates runs() const
    {
        Replicates replicates{m_contrast.key, m_figures.kind, m_figures.bound, m_ofOneRun};
        for (const QMap<QString, double> &boot : m_boots) {
            replicates.add(boot);
        }
        return replicates;
    }

    /// Takes what the runs showed, and goes on to the boots.
    Replicates boots(const std::optional<Noise> &factorsOfRuns)
    {
        const Prior &prior = m_figures.prior;
        const Noise ofBoot{{prior.boot * prior.boot, ownDegrees}, {prior.commonBoot * prior.commonBoot, commonDegrees}};
        m_noise = scaledBy(m_noise, factorsOfRuns);
        m_doBootsWeighMost = ofBoot.own.value * bootWeights() > m_noise.own.value;
        m_noise = m_noise + ofBoot.times(bootWeights());

        QMap<qsizetype, QMap<QString, double>> means;
        QList<double> shares;
        for (const auto &[boot, values] : m_boots.asKeyValueRange()) {
            if (!m_sharedBoots.contains(boot.second)) {
                means[boot.first][QString::number(boot.first) + boot.second] = arithmeticMean(values.values());
                shares << 1 / static_cast<double>(values.size());
            }
        }
        const Noise ofRuns = scaledBy(m_ofOneRun, factorsOfRuns).times(shares.isEmpty() ? 0 : arithmeticMean(shares));
        Replicates replicates{m_contrast.key, m_figures.kind, m_figures.bound, ofBoot + ofRuns};
        for (const QMap<QString, double> &side : std::as_const(means)) {
            replicates.add(side);
        }
        return replicates;
    }

    [[nodiscard]] Estimate estimate(const std::optional<Noise> &factorsOfBoots) const
    {
        Estimate estimate{m_contrast.key, m_figures.kind, m_figures.bound, m_contrast.design};
        Uncertainty uncertainty{scaledBy(m_noise, factorsOfBoots)};
        // Replicates that agree more closely than their own samples allow do so by chance.
        uncertainty.noise.own = std::ranges::max(uncertainty.noise.own, m_error, {}, &Variance::value);
        for (const RunFigure &run : m_figures.runs) {
            estimate.logValues[run.term] += std::abs(run.weight) * run.value;
            estimate.logRatio += run.weight * run.value;
            for (std::size_t i = 0; i < run.influences.size(); ++i) {
                uncertainty.influences[i] += run.weight * run.influences[i];
            }
        }
        // Single samples show nothing of the noise, unless boots repeat them.
        if (m_contrast.design != Design::Summaries && (m_figures.scatter.degreesOfFreedom > 0 || factorsOfBoots)) {
            estimate.uncertainty = uncertainty;
            estimate.remedy = remedyFor(uncertainty);
        }
        return estimate;
    }

private:
    /// The sum of the squares of the boots' weights in the contrast.
    [[nodiscard]] double bootWeights() const
    {
        QMap<std::pair<qsizetype, QString>, double> weights;
        for (const RunFigure &run : m_figures.runs) {
            weights[{m_sharedBoots.contains(run.boot) ? 0 : run.term, run.boot}] += run.weight;
        }
        double squares = 0;
        for (const double weight : std::as_const(weights)) {
            squares += weight * weight;
        }
        return m_contrast.design == Design::Toggle ? 0 : squares;
    }

    [[nodiscard]] Remedy remedyFor(const Uncertainty &uncertainty) const
    {
        if (m_contrast.design == Design::Toggle) {
            return Remedy::MorePairs;
        }
        if (std::abs(uncertainty.influences[OfPrograms]) > 1e-9) {
            return Remedy::IdleMachine;
        }
        // Only boots tell a plain mean's change from drift.
        return m_doBootsWeighMost || m_figures.kind == FigureKind::Mean ? Remedy::MoreBoots : Remedy::MoreRuns;
    }

    const Contrast &m_contrast;
    const Figures &m_figures;
    QSet<QString> m_sharedBoots;
    QMap<std::pair<qsizetype, QString>, QMap<QString, double>> m_boots; ///< The figures, by term and boot, then by run.
    Variance m_error; ///< Of the contrast.
    Noise m_ofOneRun;
    Noise m_noise; ///< Of the contrast, from the levels so far.
    bool m_doBootsWeighMost = false;
};

}

QList<Estimate> fitModel(const QList<Contrast> &rows, const QList<Figures> &figures)
{
    std::vector<Row> fitted;
    QList<Replicates> replicates;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        replicates << fitted.emplace_back(rows[i], figures[i]).runs();
    }
    QList<std::optional<Noise>> factors = factorsFrom(replicates);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        replicates[i] = fitted[i].boots(factors[i]);
    }
    factors = factorsFrom(replicates);
    QList<Estimate> estimates;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        estimates << fitted[i].estimate(factors[i]);
    }
    return estimates;
}

}
