// SPDX-License-Identifier: GPL-3.0-or-later
// Nothing is lost or leaked under default settings.
#include "engine/library/runpieces.h"
#include "tests/support/clidriver.h"
#include "tests/support/logwriter.h"

#include <QDirIterator>

#include <fstream>

using namespace mitibench;
using namespace mitibench::testing;

class SafetyTest : public CliDriver
{
    Q_OBJECT

    /// In which "$0" is the program.
    [[nodiscard]] Answer shell(const QString &script) const
    {
        QProcess process;
        process.setEnvironment({"PATH=/usr/bin:/bin", "HOME=" + home->path(), "XDG_DATA_HOME=" + home->path()});
        process.setWorkingDirectory(home->path());
        process.start("/bin/bash", {"-c", script, companionPath("mitibench-cli")});
        return finish(process);
    }

    [[nodiscard]] QStringList openToOthers(const QString &folder) const
    {
        QStringList open;
        for (QDirIterator file(home->path(folder), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            if (const QFileInfo found = file.nextFileInfo();
                found.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther)) {
                open << found.fileName();
            }
        }
        return open;
    }

private Q_SLOTS:
    void init() { setUpHome(); }

    void aDeletedRunComesBack()
    {
        saveBeforeAndAfter();
        const QString listed = cli("list --json").output;
        QVERIFY(cli("delete before after").errors.contains("restore"));
        QVERIFY(store().ids().isEmpty());
        QVERIFY(cli("restore before never").errors.contains("“never” is not"));
        QVERIFY(store().ids().isEmpty());
        QCOMPARE(cli("restore before run-3").status, 0);
        QCOMPARE(cli("list --json").output, listed);
    }

    void anEditedArticleIsLeftAsItIs()
    {
        saveBeforeAndAfter();
        for (const auto &[target, page] : {std::pair<QString, QString>("a", "a/article.md"), {"b.html", "b.html"}}) {
            const QString command = "compare before after --article " + target;
            QCOMPARE(cli(command).status, 0);
            QCOMPARE(cli(command + " --describe").status, 0);
            for (const QByteArray &text : {QByteArray("My words. " + readFile(home->path(page))), QByteArray("Mine")}) {
                home->write(page, text);
                const Answer answer = cli(command);
                QVERIFY(answer.status == 1);
                QVERIFY(answer.errors.contains("did not write"));
                QCOMPARE(readFile(home->path(page)), text);
            }
        }
    }

    void anExportOfAnySizeIsReadAgain()
    {
        RunFactory factory;
        QVERIFY(store().prepare());
        constexpr int count = 70;
        for (int i = 0; i < count; ++i) {
            Run run = factory.make("mine");
            run.comment = "Not the end: \"}, \\";
            run.unknown["later"] = QString(1 << 20, 'x');
            QVERIFY(store().save(run));
        }
        const QByteArray last = readFile(store().pathOf("run-70"));
        QCOMPARE(cli("export mine -o all.json").status, 0);
        QVERIFY(QFileInfo(home->path("all.json")).size() > 4 * pieceBytes);
        for (const QString script : {R"("$0" import all.json)", R"(cat all.json | "$0" import -)"}) {
            QVERIFY(QDir(store().folder()).removeRecursively());
            QCOMPARE(shell(script).status, 0);
            QCOMPARE(store().ids().size(), count);
            QVERIFY(readFile(store().pathOf("run-70")) == last);
        }
        QCOMPARE(cli("show all.json").output.count("Not the end"), count);
        const Answer cut = shell(R"(head -c 40000000 all.json | "$0" import -)");
        QVERIFY(cut.status == 1);
        QVERIFY(cut.errors.contains("damaged"));
    }

    void anEditThatCannotBeFinishedChangesNoRun()
    {
        saveBeforeAndAfter();
        Run large = *store().load("run-2");
        large.unknown["later"] = QString(1 << 20, 'x');
        QVERIFY(store().save(large));
        QCOMPARE(shell(R"(trap '' XFSZ; ulimit -f 900; "$0" edit before --label old)").status, 1);
        QCOMPARE(store().load("run-1")->label, "before");
        QCOMPARE(QDir(store().folder()).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }

    void anotherLogWithEqualResultsTakesNoLabel()
    {
        for (const QString name : {"before", "after"}) {
            home->write(name + ".txt", unixBenchReport({{1, ratesAt(500)}}).toUtf8());
            QCOMPARE(cli(u"import %1.txt --label %1 --json"_s.arg(name)).json()[0]["label"], "before");
        }
        QCOMPARE(cli("import before.txt --label old --json").json()[0]["label"], "old");
    }

    void aCorrectedCopyCountIsTaken()
    {
        home->write("t.md",
                    "| Test | Result |\n|---|---|\n| Pipe Throughput | 1244000 |\n| Execl Throughput | 4300 |\n");
        for (const int copies : {1, 4}) {
            const Answer answer = cli(u"import t.md --values results --json --copies %1"_s.arg(copies));
            QCOMPARE(answer.json()[0]["results"][0]["copies"], copies);
        }
        QCOMPARE(cli("import t.md --values results --json").json()[0]["results"][0]["copies"], 4);
        QCOMPARE(store().ids().size(), 1);
    }

    void aNameInShiftJisOpens()
    {
        std::ofstream(home->path().toStdString() + "/\x8c\xe3.txt")
            << unixBenchReport({{1, ratesAt(500)}}).toStdString();
        QCOMPARE(shell(R"("$0" show ?*.txt && "$0" import ?*.txt)").status, 0);
        QCOMPARE(store().ids().size(), 1);
        QCOMPARE(shell("rm ?*.txt").status, 0);
    }

    void aPasswordStaysWithItsOwner()
    {
        const Answer run =
            shell(R"(umask 0; "$0" run --command 'q=PGPASSWORD=kitsune sleep 0.02' -i 2 --seconds 0.05 --label a)");
        QVERIFY(run.output.contains("PGPASSWORD=*** sleep"));
        for (const QString command : {"show a", "list --json", "export a", "edit a --comment c --json"}) {
            const Answer masked = cli(command);
            QVERIFY(masked.output.contains("PGPASSWORD=***"));
            QVERIFY(!masked.output.contains("kitsune"));
            QVERIFY(cli(command + " --keep-private").output.contains("PGPASSWORD=kitsune"));
        }
        QCOMPARE(openToOthers("mitibench") + openToOthers(".cache"), QStringList());
        QCOMPARE(shell("grep -rqa PGPASSWORD .cache && ! grep -rqa kitsune .cache").status, 0);
    }

    void aStoreOfAnEarlierReleaseIsClosed()
    {
        saveBeforeAndAfter();
        QCOMPARE(shell("chmod -R a+rX mitibench").status, 0);
        QCOMPARE(openToOthers("mitibench").size(), 3);
        QCOMPARE(cli("show after").status, 0);
        QCOMPARE(openToOthers("mitibench"), QStringList());
    }

    void anOptionIsNotGivenTwice()
    {
        extraEnvironment << "MITIBENCH_SSH=false";
        for (const QString command :
             {"system --host a --host b", "compare --chart a.png --chart b.png", "export a -o 1 -o 2"}) {
            const Answer answer = cli(command);
            QVERIFY(answer.status == 2);
            QVERIFY(answer.errors.contains("only once"));
        }
    }

    void aLimitIsNamedAndNotWaitedFor()
    {
        QVERIFY(shell(R"(mkdir gone; cd gone; rmdir ../gone; "$0" run --command a=true)")
                    .errors.contains("no longer exists"));
        // No thread's stack fits.
        QCOMPARE(shell(R"(ulimit -s 4000000 -v 2000000; "$0" run pipe -c 1 -i 1 --seconds 0.05)").status, 0);
        const Answer linpack = shell(R"(ulimit -v 400000; "$0" run linpack --sizes 4000 -c 2 -i 1)");
        QVERIFY2(linpack.status == 1 && (linpack.output + linpack.errors).contains("ulimit -v"),
                 qPrintable(linpack.errors));
    }

    void aPagePastTheLimitsIsRefused()
    {
        QByteArray attributes;
        for (int i = 0; i < 2000; ++i) {
            attributes += " a" + QByteArray::number(i) + "=\"1\"";
        }
        const QByteArray log = "<pre>" + unixBenchReport({{1, ratesAt(500)}}).toUtf8() + "</pre>";
        for (const QByteArray &page : QByteArrayList{QByteArray("<b>").repeated(2000), "<p" + attributes + '>',
                                                     "<table>"
                                                         + QByteArray("<td colspan=64 rowspan=64>")
                                                               .repeated(16)
                                                               .prepend("<tr>")
                                                               .append(QByteArray("<tr><td>").repeated(63))
                                                               .repeated(20)}) {
            QVERIFY(cli("import -", log + page).errors.contains("too complex"));
        }
        QCOMPARE(cli("import -", "<script>if (a<b" + attributes + ") {}</script>" + log).status, 0);
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safetytest.moc"
