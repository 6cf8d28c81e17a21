// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runstore.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace mitibench::testing {

/// A copy of the real programs with a home of its own, in folders with odd names. The test's process adopts orphans, so
/// whatever a program leaves running is found among its descendants.
class Rig
{
public:
    Rig();
    /// Ends what a failed test has left.
    ~Rig();

    [[nodiscard]] QString path(const QString &name) const;
    [[nodiscard]] QString program(const QString &name) const { return path("bin/" + name); }
    [[nodiscard]] QString scratch() const { return path("cache"); }
    [[nodiscard]] RunStore store() const { return RunStore(path("data/mitibench/runs")); }
    /// Where a run went that the store could not take.
    [[nodiscard]] RunStore rescued() const;

    void start(const QStringList &command);
    /// `wrapper` is a command that ends by executing its arguments.
    void startCli(const QString &arguments, const QStringList &wrapper = {});
    /// The exit status, or minus the signal.
    int finish();
    [[nodiscard]] pid_t pid() const { return static_cast<pid_t>(m_process.processId()); }

    /// Of all saved runs.
    [[nodiscard]] static qsizetype samplesIn(const RunStore &store);
    [[nodiscard]] qsizetype savedSamples() const { return samplesIn(store()); }
    /// A living descendant at that depth below the program whose command line has the word, or 0.
    [[nodiscard]] static pid_t descendant(const QByteArray &word, int depth);
    /// The processes and scratch files that are still there after two seconds.
    [[nodiscard]] QStringList leftovers() const;

    QStringList environment;
    QString output; ///< Standard output and error, after `finish`.

private:
    Folder m_folder;
    QProcess m_process;
};

}
