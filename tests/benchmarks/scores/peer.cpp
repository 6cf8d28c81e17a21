// SPDX-License-Identifier: GPL-3.0-or-later
#include "peer.h"

#include "engine/model/statistics.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <csignal>

namespace mitibench::testing {
namespace {

QStringList peerCommand(const QString &folder, const QString &test)
{
    const QString programs = folder + "/pgms/";
    if (test.startsWith("fs")) {
        const QStringList words = findIndexTest(test)->englishName().split(' ');
        return {programs + "fstime", "-c", "-t", "1", "-d", folder + "/tmp", "-b", words[2], "-m", words[4]};
    }
    // These lose their last operation, which counts for less in a longer sample.
    if (test.startsWith("shell")) {
        return {programs + "looper", "2", programs + "multi.sh", test.mid(5)};
    }
    return test == "whetstone-double" ? QStringList{programs + test} : QStringList{programs + test, "1"};
}

void sendSignal(const QProcess &process, int signal)
{
    if (process.processId() <= 0 || kill(static_cast<pid_t>(process.processId()), signal) != 0) {
        qFatal("%s ended too early", qPrintable(process.program()));
    }
}

}

QStringList peerEnvironment(const QString &folder)
{
    return {"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=en_US.utf8", "UB_BINDIR=" + folder + "/pgms"};
}

PeerSample::PeerSample(QString folder, RowKey row)
    : m_folder(std::move(folder))
    , m_row(std::move(row))
{
    if (m_row.test.startsWith("fs")) {
        start();
    }
}

void PeerSample::start()
{
    const QStringList command = peerCommand(m_folder, m_row.test);
    while (std::ssize(m_copies) < m_row.copies) {
        QProcess &copy = *m_copies.emplace_back(std::make_unique<QProcess>());
        copy.setProcessChannelMode(QProcess::MergedChannels);
        copy.setEnvironment(peerEnvironment(m_folder));
        copy.setWorkingDirectory(m_folder + "/testdir");
        copy.start(command.first(), command.mid(1));
        copy.waitForStarted();
    }
}

void PeerSample::hold()
{
    for (const auto &copy : m_copies) {
        // It reports writing and reading alone, and then sleeps for 3 s before it copies.
        QByteArray output = copy->readAll();
        while (output.count("TIME|") < 2 && copy->waitForReadyRead(-1)) {
            output += copy->readAll();
        }
        sendSignal(*copy, SIGSTOP);
    }
}

double PeerSample::rate()
{
    for (const auto &copy : m_copies) {
        sendSignal(*copy, SIGCONT);
    }
    start();
    QElapsedTimer timer;
    timer.start();
    // Counts are summed and times averaged. A time base of 0 marks a count that is a rate already.
    double count = 0;
    double timeBase = 0;
    QList<double> times;
    for (const auto &copy : m_copies) {
        copy->waitForFinished(-1);
        times << static_cast<double>(timer.nsecsElapsed()) / 1e9;
        const QString output = copy->readAll();
        const QRegularExpressionMatch line = QRegularExpression(R"(COUNT\|([\d.]+)\|(\d+))").match(output);
        if (!line.hasMatch()) {
            qFatal("%s failed: %s", qPrintable(copy->program()), qPrintable(output));
        }
        count += line.captured(1).toDouble();
        timeBase = line.captured(2).toDouble();
    }
    return timeBase > 0 ? count * timeBase / arithmeticMean(times) : count;
}

}
