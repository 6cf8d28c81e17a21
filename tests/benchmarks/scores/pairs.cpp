// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics.h"
#include "engine/run/parts.h"
#include "engine/wording/text.h"
#include "scores.h"

namespace mitibench::testing {

double Pairs::measure(const std::function<double()> &first, const std::function<double()> &second)
{
    const bool isSwapped = m_logRatios.size() % 2 == 1;
    const double earlier = isSwapped ? second() : first();
    const double later = isSwapped ? first() : second();
    const double ratio = isSwapped ? later / earlier : earlier / later;
    add(ratio);
    return ratio;
}

double Pairs::measureAround(const std::function<double()> &outer, const std::function<double()> &inner)
{
    const double before = outer();
    const double between = inner();
    const double ratio = std::sqrt(before * outer()) / between;
    add(ratio);
    return ratio;
}

QString Pairs::text() const
{
    statistics::Variance variance = statistics::sampleVariance(m_logRatios);
    variance.value /= static_cast<double>(m_logRatios.size());
    const double mean = arithmeticMean(m_logRatios);
    const double margin = statistics::margin(variance, 0.05);
    return QString::asprintf("%.3f (%.3f to %.3f)", std::exp(mean), std::exp(mean - margin), std::exp(mean + margin));
}

Sampler::Sampler(const QString &scratch, const QString &programs)
    : m_executor(programs)
{
    const Result<Setting> setting = m_executor.prepare({.scratchFolder = scratch});
    if (!setting) {
        qFatal("%s", qPrintable(describe(setting.error())));
    }
    m_capacity = setting->capacity;
    m_method = setting->method;
}

Measurement Sampler::measure(const Step &step)
{
    const Result<Measurement> measurement = m_executor.measure(step, [] { return true; });
    if (!measurement || (measurement->trial && measurement->trial->passed != true)) {
        qFatal("%s", measurement ? "A residual failed" : qPrintable(describe(measurement.error())));
    }
    return *measurement;
}

double Sampler::rate(const Step &step)
{
    return measure(step).rate;
}

double Sampler::standardRate(const RowKey &row, int samples)
{
    QList<double> rates;
    QList<Measurement> parts;
    for (Schedule schedule({.tests = {row.test}, .copies = {row.copies.value()}, .samples = samples}, m_capacity);
         !schedule.isDone();) {
        const Step step = schedule.next({});
        parts << measure(step);
        schedule.complete(step, step.length);
        if (step.endsSample) {
            rates << joinParts(std::exchange(parts, {})).rate;
        }
    }
    return geometricMean(rates);
}

void printRow(const QStringList &cells)
{
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
    std::fflush(stdout);
}

QString outputOf(const QStringList &command, const QStringList &environment, const QString &folder)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(command.first(), command.mid(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(command.join(' ')), process.readAll().constData());
    }
    return process.readAll();
}

Run runFromCommandLine(const QStringList &arguments)
{
    const Folder home;
    outputOf(QStringList{companionPath("mitibench-cli"), "run"} + arguments,
             QProcess::systemEnvironment() << "XDG_DATA_HOME=" + home.path());
    return loadAll(RunStore(home.path("mitibench/runs"))).runs.at(0);
}

}
