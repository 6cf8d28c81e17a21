// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

#include <QProcess>

#include <memory>

namespace mitibench::testing {

/// As small as that of our own tests, since its size moves the exec and shell scores.
QStringList peerEnvironment(const QString &folder);

/// One sample by the UnixBench in a folder, as a black box: its programs are started as its Run script was seen to
/// start them.
///
/// Its File Copy spends 12 s on getting ready, mostly asleep. So it starts at once, beside any others, and is then
/// held.
class PeerSample
{
public:
    PeerSample(QString folder, RowKey row);

    /// Returns when the programs, if any, are ready and stopped.
    void hold();
    /// Takes the sample.
    double rate();

private:
    void start();

    QString m_folder;
    RowKey m_row;
    std::vector<std::unique_ptr<QProcess>> m_copies;
};

}
