// SPDX-License-Identifier: GPL-3.0-or-later
// Holds the command line to what commit 16a6211 released. data/interface-16a6211.json was recorded from that build,
// and is never to be edited.
#include "engine/storage/runjson.h"
#include "tests/support/clidriver.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

QJsonValue released()
{
    return QJsonDocument::fromJson(readFile(dataPath("interface-16a6211.json"))).object();
}

/// Such as ".rows[].ratio".
QSet<QString> keysOf(const QJsonValue &json, const QString &path = {})
{
    QSet<QString> keys{path};
    for (const QJsonValue item : json.toArray()) {
        keys += keysOf(item, path + "[]");
    }
    for (const QString &key : json.toObject().keys()) {
        keys += keysOf(json[key], path + '.' + key);
    }
    return keys;
}

}

class ReleaseTest : public CliDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        setUpHome();
        for (const QFileInfo &file : QDir(dataPath("format-1")).entryInfoList(QDir::Files)) {
            home->write("mitibench/runs/" + file.fileName(), readFile(file.filePath()));
        }
        for (const char *name : {"hpl.txt", "sysfs.txt"}) {
            home->write(name, readFile(dataPath(name)));
        }
        home->write("table.txt", "test\tnone\tone\tother\tall\nExecl Throughput\t4300\t3440\t4000\t3000\n");
        home->write("root/sys/devices/system/cpu/vulnerabilities/meltdown", "Mitigation: PTI\n");
    }

    void everyCallStillGetsItsAnswer_data()
    {
        QTest::addColumn<QJsonObject>("call");
        for (const QJsonValue call : released()["calls"].toArray()) {
            QTest::newRow(qPrintable(call["line"].toString())) << call.toObject();
        }
    }

    void everyCallStillGetsItsAnswer()
    {
        QFETCH(QJsonObject, call);
        const Answer answer = cli(QTest::currentDataTag());
        QCOMPARE(answer.status, call["status"].toInt());
        QStringList lostKeys = call["keys"].toString().split(' ', Qt::SkipEmptyParts);
        lostKeys.removeIf([keys = keysOf(answer.json())](const QString &key) { return keys.contains(key); });
        QCOMPARE(lostKeys, QStringList());
        QVERIFY(answer.output.startsWith(call["start"].toString()));
        const QJsonArray rows = call["rows"].toArray();
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const QJsonValue row = answer.json()["rows"][i];
            QCOMPARE(row["test"], rows[i][0]);
            for (const auto &[key, place] : {std::pair("baseValue", 1), std::pair("value", 2), std::pair("ratio", 3)}) {
                QVERIFY(isNear(row[key].toDouble() / rows[i][place].toDouble(), 1, 1e-9));
            }
        }
    }

    void everyFlagIsStillThere()
    {
        const QJsonObject flags = released()["flags"].toObject();
        QCOMPARE(flags.size(), 11);
        for (const QString &command : flags.keys()) {
            const QStringList help = cli(command + " --help").output.split(QRegularExpression("[\\s,]+"));
            for (const QString &flag : flags[command].toString().split(' ')) {
                QVERIFY2(help.contains(flag), qPrintable(command + ' ' + flag));
            }
        }
    }

    void everyTestGroupAndCodeIsStillKnown()
    {
        const QJsonObject groups = released()["groups"].toObject();
        QVERIFY(groups.contains("all"));
        for (const QString &group : groups.keys()) {
            for (const QString &test : groups[group].toString().split(' ')) {
                QVERIFY2(expandTests(group).contains(test), qPrintable(group + ' ' + test));
            }
        }
        // A code that is not known is described as that of a later release.
        QStringList codes = released()["codes"].toString().split(' ');
        QCOMPARE(codes.size(), 101);
        // It was in no file or JSON, and every export can be imported.
        codes.removeOne("too-large-to-import");
        Run run = RunFactory().make("warned");
        for (const QString &code : codes + QStringList{"from-the-future"}) {
            run.warnings << Notice{code};
        }
        QCOMPARE(cli("show -", savedForm(run)).errors.count("A later Mitibench recorded"), 1);
    }

    void aSavedFileChangesOnlyWhenItsRunIsEdited()
    {
        const QString edited = "20261225-103531-9eca";
        for (const QString &id : store().ids()) {
            for (const QString &line : {"show " + id, "export " + id, "compare " + id + ' ' + id, "edit " + id,
                                        u"list"_s, "import " + store().pathOf(id)}) {
                QCOMPARE(cli(line).status, 0);
            }
        }
        QCOMPARE(cli("edit " + edited + " --note a=b").status, 0);
        for (const QString &id : store().ids()) {
            QCOMPARE(readFile(store().pathOf(id)) == readFile(dataPath("format-1/" + id + ".json")), id != edited);
        }
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "releasetest.moc"
