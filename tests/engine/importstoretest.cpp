// SPDX-License-Identifier: GPL-3.0-or-later
// What importing saves, and what it leaves as it is.
#include "engine/library/importing.h"
#include "engine/storage/runjson.h"
#include "tests/support/damage.h"
#include "tests/support/fixtures.h"
#include "tests/support/logwriter.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class ImportStoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void importsNothingTwice()
    {
        const Folder folder;
        const RunStore store(folder.path("runs"));
        const QString log = unixBenchReport({{1, ratesAt(500)}});
        const Run first = importInto(store, {.inputs = {{"a/result.txt", log.toUtf8()}}, .label = "mine"}).runs.at(0);
        const ImportOutcome again = importInto(
            store,
            {.inputs = {{"b.txt", encoded(QString(log).replace("\n", "\r\n"), "UTF-16")}, {"c.txt", "nothing"}}});
        QCOMPARE(again.runs.at(0).id, first.id);
        QCOMPARE(again.runs.at(0).label, "mine");
        QCOMPARE(codesOf(again.warnings), {"already-saved"});
        QCOMPARE(codesOf(again.errors), {"nothing-usable"});
        QCOMPARE(loadAll(store).runs.size(), 1);
    }

    void anotherRunWithTheSameIdReplacesNothing()
    {
        const Folder folder;
        const RunStore store(folder.path());
        Run saved = RunFactory().make("a");
        saved.results[0].key.copies.reset();
        saved.sortResults();
        QVERIFY(store.save(saved));
        Run other = saved;
        other.results[1].samples.prepend(1);
        QCOMPARE(codesOf(importInto(store, {.inputs = {{"other", runFileOf({other}).toJson()}}}).errors), {"id-taken"});
        other.results.clear();
        importInto(store, {.inputs = {{"empty", runFileOf({other}).toJson()}}});
        QCOMPARE(toJson(*store.load(saved.id)), toJson(saved));
    }

    void aDamagedFileIsNotReplaced()
    {
        const Folder folder;
        const RunStore store(folder.path());
        const QByteArray whole = runFileOf({RunFactory().make("a")}).toJson();
        folder.write("run-1.json", whole.chopped(8));
        QCOMPARE(codesOf(importInto(store, {.inputs = {{"backup", whole}}}).errors), {"file-in-the-way"});
        QCOMPARE(readFile(store.pathOf("run-1")), whole.chopped(8));
    }

    void logsOfOneNameGetLabelsOfTheirOwn()
    {
        const Folder folder;
        const ImportOutcome outcome = importInto(RunStore(folder.path()),
                                                 {.inputs = {{"a/result", resultLines(ratesAt(500)).toUtf8()},
                                                             {"b/result", resultLines(ratesAt(400)).toUtf8()}}});
        QCOMPARE(outcome.runs.at(1).label, "result (2)");
    }

    void aDryRunCountsARepeatedLogOnce()
    {
        const Folder folder;
        const Input log{"a", resultLines(ratesAt(500)).toUtf8()};
        for (const bool isDryRun : {true, false}) {
            const ImportOutcome outcome =
                importInto(RunStore(folder.path()), {.inputs = {log, log}, .isDryRun = isDryRun});
            QCOMPARE(outcome.newIds.size(), 1);
            QCOMPARE(outcome.runs.size(), 1);
            QCOMPARE(outcome.runs.at(0).label, "a");
        }
    }

    void importingAgainKeepsBeforeAheadOfAfter()
    {
        const Folder folder;
        const RunStore store(folder.path());
        const Input before{"before", resultLines(ratesAt(500)).toUtf8()};
        importInto(store, {.inputs = {before, {"after", resultLines(ratesAt(400)).toUtf8()}}});
        QTest::qSleep(5);
        importInto(store, {.inputs = {before}, .options = {.copies = 4}});
        const Run first = loadAll(store).runs.at(0);
        QCOMPARE(first.label, "before");
        QVERIFY(!first.hasUnknownCopies());
    }

    void aLabelPoolsLogsButNotTheColumnsOfATable()
    {
        const Folder folder;
        const ImportRequest request{
            .inputs = {{"table", "Index,old,new\nPipe Throughput,1500,800\nProcess Creation,2000,600\n"},
                       {"one", resultLines(ratesAt(500)).toUtf8()},
                       {"two", resultLines(ratesAt(400)).toUtf8()}},
            .label = "web"};
        for (const char *time : {"first", "again"}) {
            QStringList labels;
            std::ranges::transform(importInto(RunStore(folder.path()), request).runs, std::back_inserter(labels),
                                   &Run::label);
            QVERIFY2(labels == QStringList({"web: old", "web: new", "web", "web"}), time);
        }
    }

    void opensRunFilesHoweverTheyTravelled()
    {
        const Folder folder;
        const RunStore store(folder.path());
        Run run = RunFactory().make("サーバー");
        Run partial = run;
        partial.results.removeLast();
        importInto(store, {.inputs = {{"early.json", runFileOf({partial}).toJson()}}});
        importInto(
            store,
            {.inputs = {{"mail", encoded("Here it is:\n```json\n" + runFileOf({run}).toJson() + "```\n", "UTF-16")}}});
        QCOMPARE(toJson(loadAll(store).runs.at(0)), toJson(run));
    }
};

QTEST_GUILESS_MAIN(ImportStoreTest)
#include "importstoretest.moc"
