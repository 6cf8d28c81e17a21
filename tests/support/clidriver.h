// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/run/childprocess.h"
#include "fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace mitibench::testing {

/// The real mitibench-cli with a home of its own, as a script would use it.
class CliDriver : public QObject
{
protected:
    struct Answer {
        int status = -1;
        QString output;
        QString errors;

        [[nodiscard]] QJsonValue json() const
        {
            const QJsonDocument document = QJsonDocument::fromJson(output.toUtf8());
            return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
        }
    };

    std::optional<Folder> home;
    QString locale;
    QStringList extraEnvironment;

    [[nodiscard]] RunStore store() const { return RunStore(home->path("mitibench/runs")); }

    void start(QProcess &process, const QStringList &arguments) const
    {
        // Of two with one name, the last counts.
        process.setEnvironment(QStringList{"XDG_DATA_HOME=" + home->path(), "HOME=" + home->path(), "LANG=" + locale,
                                           "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + home->path("no-bus")}
                               + extraEnvironment);
        process.setWorkingDirectory(home->path());
        process.start(companionPath("mitibench-cli"), arguments);
    }

    static Answer finish(QProcess &process)
    {
        process.waitForFinished(120000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Answer cli(const QString &line, const QByteArray &input = {}) const
    {
        QProcess process;
        start(process, QProcess::splitCommand(line));
        process.write(input);
        process.closeWriteChannel();
        return finish(process);
    }

    void saveBeforeAndAfter() const
    {
        RunFactory factory;
        QVERIFY(store().prepare());
        QVERIFY(store().save(factory.make("before")));
        QVERIFY(store().save(factory.make("before")));
        QVERIFY(store().save(factory.makeUpdated("after", {{"syscall", 0.8}})));
    }

    void setUpHome()
    {
        home.emplace();
        locale = "C";
        extraEnvironment.clear();
    }
};

}
