// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/logging.h"
#include "engine/run/notices.h"
#include "engine/storage/runindex.h"
#include "engine/storage/runjson.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

#include <sys/stat.h>

using namespace mitibench;
using namespace mitibench::testing;

class StorageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSpecificationsWorkedExample()
    {
        const QStringList ids{"dhry2reg", "whetstone-double", "execl", "fstime", "fsbuffer", "fsdisk",
                              "pipe",     "context1",         "spawn", "shell1", "shell8",   "syscall"};
        const QList<double> results{49623972.7, 5023.4,   4748.6,  706086,  188274, 2091343,
                                    2126880.9,  143571.6, 10278.4, 13087.8, 5141.7, 1773486.5};
        const QList<double> indices{4252.3, 913.3, 1104.3, 1783.0, 1137.6, 3605.8,
                                    1709.7, 358.9, 815.7,  3086.7, 8569.5, 1182.3};
        Run run;
        for (qsizetype i = 0; i < ids.size(); ++i) {
            run.results << resultWith({ids[i], 1}, {results[i]});
            QVERIFY(isNear(run.results.last().index().value(), indices[i], 0.0501));
        }
        QVERIFY(isNear(run.scores().at(0).index, 1676.0, 0.05));
    }

    void onlyClassicDropsTheLowestThird()
    {
        QCOMPARE(valueOfSamples({8, 1, 2}, Preset::Classic).value(), 4.0);
        QCOMPARE(valueOfSamples({8, 1, 27}, Preset::Standard).value(), 6.0);
        QCOMPARE(keptSampleCount(10, Preset::Classic), 7);
        QCOMPARE(keptSampleCount(2, Preset::Classic), 2);
        QCOMPARE(valueOfSamples({}, Preset::Quick), std::nullopt);
    }

    /// The files in data/format-1 were saved by the first release, and are never to be edited.
    void releasedFilesOpenWhole()
    {
        const RunStore store(dataPath("format-1"));
        const SavedRuns saved = loadAll(store);
        QCOMPARE(saved.runs.size(), 5);
        for (const Run &run : saved.runs) {
            const QJsonObject file = QJsonDocument::fromJson(readFile(store.pathOf(run.id))).object();
            QVERIFY2(holdsAllOf(toJson(run), file), qPrintable(run.id));
        }
    }

    void savesAndRemoves()
    {
        const Folder folder;
        const RunStore store(folder.path("deep/runs"));
        Run run = RunFactory().make("対策前 \"%1\"");
        run.notes["host"] = "a\nb";
        run.warnings << notices::suspendDiscarded({{{"pipe"}}});
        QVERIFY(store.prepare());
        QVERIFY(store.save(run));
        QVERIFY(store.save(run));
        QCOMPARE(QDir(folder.path("deep/runs")).entryList(QDir::Files | QDir::Hidden), {"run-1.json"});
        QCOMPARE(toJson(*store.load(run.id)), toJson(run));
        QCOMPARE(store.load(run.id)->started->offsetFromUtc(), 9 * 3600);
        QVERIFY(store.remove({run.id}));
        QVERIFY(!store.contains(run.id));
    }

    void refusesDamage_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("newer") << "\"formatVersion\":1"_ba
                               << "\"formatVersion\":2"_ba
                               << "newer-format 2";
        QTest::newRow("path as id") << "\"id\":\"run-1\""_ba
                                    << "\"id\":\"../x\""_ba
                                    << "damaged-run id";
        QTest::newRow("missing") << "\"samples\""_ba
                                 << "\"other\""_ba
                                 << "damaged-run results[0].samples";
        QTest::newRow("wrong type") << "\"threads\":4"_ba
                                    << "\"threads\":\"4\""_ba
                                    << "damaged-run system.cpu.threads";
        QTest::newRow("negative rate") << "\"samples\":["_ba
                                       << "\"samples\":[-1,"_ba
                                       << "damaged-run results[0]";
        const auto row = [](const char *name, const QByteArray &from, const QByteArray &to, const QString &complaint) {
            QTest::newRow(name) << from << to << "damaged-run " + complaint;
        };
        row("absurd copies", "\"copies\":4", "\"copies\":2000000000", "results[12]");
        row("absurd rate", "\"samples\":[", "\"samples\":[1e300,", "results[0]");
        row("absurd load", "\"loadAverage\":", "\"loadAverage\":1e300,\"was\":", "system.loadAverage");
        QTest::newRow("long label") << "\"label\":\""_ba << QByteArray("\"label\":\"" + QByteArray(20'000, 'x'))
                                    << "beyond-limits label";
        row("absurd nesting", "\"notes\":", "\"notes\":" + QByteArray(1'000'000, '['), "too deeply nested document");
        QTest::newRow("twice") << "\"copies\":4"_ba
                               << "\"copies\":1"_ba
                               << "damaged-run results[12]";
    }

    void refusesDamage()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, complaint);
        const auto runs =
            runsFromJson(runFileOf({RunFactory().make("a")}).toJson(QJsonDocument::Compact).replace(from, to), "f");
        QVERIFY(!runs);
        QCOMPARE(runs.error().code + ' ' + runs.error().texts().last(), complaint);
    }

    void oneBadFileHidesNoOther()
    {
        const Folder folder;
        const RunStore store(folder.path());
        QVERIFY(store.save(RunFactory().make("a")));
        folder.write("cut.json", "{\"format\": ");
        folder.write("copy.json", readFile(store.pathOf("run-1")));
        const QByteArray newer =
            readFile(store.pathOf("run-1")).replace("\"formatVersion\": 1", "\"formatVersion\": 2");
        folder.write("newer.json", newer);
        QVERIFY(QFile::link(folder.path("unplugged"), folder.path("link.json")));
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe.json")), 0600), 0);
        QVERIFY(QFile::resize(folder.write("vast.json", "{"), qint64{1} << 36));
        QCOMPARE(loadAll(store).runs.size(), 1);
        QCOMPARE(codesOf(loadAll(store).unreadable),
                 (QStringList{"misplaced-run", "damaged-run", "cannot-read", "newer-format", "run-too-large"}));
        QCOMPARE(readFile(folder.path("newer.json")), newer);
    }

    void whatCouldNotBeOpenedIsNotSaved()
    {
        const Folder folder;
        Run run = RunFactory().make("a");
        run.id = "../outside";
        QVERIFY(RunStore(folder.path("runs")).prepare());
        QVERIFY(!RunStore(folder.path("runs")).save(run));
        QVERIFY(!QFile::exists(folder.path("outside.json")));
        run.id = "inside";
        run.results[0].conditions << Conditions{Seconds(1e300)};
        QCOMPARE(RunStore(folder.path("runs")).save(run).error().code, "beyond-limits");
    }

    void whatIsSetAsideIsKeptForAMonth()
    {
        const Folder folder;
        const RunStore store(folder.path());
        RunFactory factory;
        QVERIFY(store.save(factory.make("a")));
        QVERIFY(store.save(factory.make("b")));
        QVERIFY(store.remove({"run-1", "run-2"}));
        QCOMPARE(store.ids(), QStringList());
        QFile old(folder.path("deleted/run-1.json"));
        QVERIFY(old.open(QIODevice::Append));
        QVERIFY(old.setFileTime(QDateTime::currentDateTime().addDays(-31), QFile::FileModificationTime));
        store.tidy();
        QVERIFY(!store.restore({"run-1"}));
        QVERIFY(store.restore({"run-2"}));
        QVERIFY(store.load("run-2"));
    }

    void theIndexFollowsTheFiles()
    {
        const Folder folder;
        qputenv("XDG_CACHE_HOME", folder.path("cache").toUtf8());
        const RunStore store(folder.path());
        const auto listed = [&] {
            const RunList list = RunIndex(store).list();
            QStringList labels;
            std::ranges::transform(list.runs, std::back_inserter(labels), &RunSummary::label);
            return (labels + codesOf(list.unreadable)).join(' ');
        };
        RunFactory factory;
        Run first = factory.make("a");
        QVERIFY(store.save(first));
        QVERIFY(store.save(factory.make("b")));
        QCOMPARE(listed(), "a b");
        const QString cache = "cache/mitibench/" + QDir(folder.path("cache/mitibench")).entryList(QDir::Files).at(0);
        // Only a file that has changed is read again.
        enableLogging();
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression("has 1 runs, and lacks 1"));
        first.label = "c";
        QVERIFY(store.save(first));
        QCOMPARE(listed(), "c b");
        folder.write(cache, readFile(folder.path(cache)).replace("\"b\"", "\"x\""));
        QCOMPARE(listed(), "c b");
        folder.write("run-2.json", "{");
        QCOMPARE(listed(), "c damaged-run");
    }

private:
    static bool holdsAllOf(const QJsonValue &now, const QJsonValue &saved)
    {
        const QJsonObject members = saved.toObject();
        const QJsonArray items = saved.toArray();
        bool holds = saved.isObject() || saved.isArray() || now == saved
            || (saved.isDouble() && qFuzzyCompare(now.toDouble(), saved.toDouble()));
        for (const QString &key : members.keys()) {
            holds = holds && holdsAllOf(now[key], members[key]);
        }
        for (qsizetype i = 0; i < items.size(); ++i) {
            holds = holds && holdsAllOf(now[i], items[i]);
        }
        return holds;
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storagetest.moc"
