// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/documents/comparisontables.h"
#include "engine/library/inputs.h"
#include "engine/run/executor.h"
#include "engine/storage/runstore.h"
#include "engine/system/systemroot.h"

#include <QTemporaryDir>

#include <random>

namespace mitibench::testing {

QByteArray readFile(const QString &path);
QString dataPath(const QString &name);
/// The ids of their codes.
QStringList codesOf(const QList<Notice> &notices);
bool isNear(double value, double expected, double tolerance);

/// A temporary folder to write files into, which can also stand for a machine's root.
class Folder
{
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &content) const;
    QString writeProgram(const QString &name, const QByteArray &script) const;
    [[nodiscard]] QString path(const QString &name = {}) const
    {
        return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
    }
    [[nodiscard]] SystemRoot root() const { return SystemRoot(m_folder.path()); }

private:
    QTemporaryDir m_folder;
};

struct SavedRuns {
    QList<Run> runs; ///< The oldest first.
    QList<Notice> unreadable;
};

/// Reads every file, without the index.
SavedRuns loadAll(const RunStore &store);
QString formatted(const Comparison &comparison, const QString &format,
                  Descriptions descriptions = Descriptions::Hidden);

SystemInfo typicalSystem();

/// As `export` writes it.
QJsonDocument runFileOf(const QList<Run> &runs);

/// Makes measured runs of the twelve tests at 1 and 4 copies, with log-normal noise.
struct RunFactory {
    std::mt19937 random{1};
    double sampleNoise = 0.005;
    double bootNoise = 0; ///< Drawn for each row.
    double sharedBootNoise = 0; ///< Drawn once for all rows.
    int rounds = 10;
    int made = 0;

    /// `speeds` multiplies the rates of the tests it names; "*" names all. Each run is of a new boot.
    Run make(const QString &label, const QHash<QString, double> &speeds = {});
    /// With a newer kernel of the same series.
    Run makeUpdated(const QString &label, const QHash<QString, double> &speeds = {});
    /// One run of each of the machines rack0, rack1..., which differ in speed and have three CPU models.
    QList<Run> fleet(const QString &label, int hosts, const QHash<QString, double> &speeds = {});
    Configuration boots(const QString &label, int count, const QHash<QString, double> &speeds = {});
};

TestResult resultWith(const RowKey &key, const QList<double> &samples);
/// With the label that Mitibench gives by itself.
Run unnamed(Run run);
/// Stops the test if they cannot be compared.
Comparison compared(const QList<Run> &runs);
Change changeOf(const Comparison &comparison, const RowKey &key, qsizetype side = 1);
Result<Imported> openBytes(const QByteArray &bytes, const OpenOptions &options = {});
/// Empty if the text is refused.
QList<Run> runsIn(const QString &text, const OpenOptions &options = {});

/// Takes no time: its clock moves by each sample's length and overhead.
class FakeExecutor : public Executor
{
public:
    Capacity capacity{4, qint64{16} << 30};
    Seconds overhead{0.01};
    double gflops = 100;
    /// May alter or replace a measurement. It gets the number of steps before this one.
    std::function<void(const Step &, qsizetype, Result<Measurement> &)> script;
    QList<Step> steps;
    SystemInfo system = typicalSystem();
    int control = PR_SPEC_PRCTL | PR_SPEC_ENABLE;

    [[nodiscard]] int controlBits(Switch /*mitigation*/) const override { return control; }

    Result<Setting> prepare(const RunPlan &plan) override;
    Result<Measurement> measure(const Step &step, const KeepGoing &keepGoing) override;
    [[nodiscard]] Seconds now() const override { return m_clock; }

private:
    Seconds m_clock{};
};

/// Multiplies the speed of the results that `isChosen` picks.
void scale(Run &run, double factor, const std::function<bool(const RowKey &)> &isChosen);
/// The ids of the reasons for what was left out, each once.
QStringList exclusionsOf(const Comparison &comparison);
Gate::Outcome gateOf(const QList<Run> &runs, double threshold);

}
