// SPDX-License-Identifier: GPL-3.0-or-later
// Drives the window as a user would.
#include "engine/run/notices.h"
#include "engine/run/processexecutor.h"
#include "engine/system/notices.h"
#include "engine/wording/language.h"
#include "engine/wording/quantities.h"
#include "tests/support/logwriter.h"
#include "tests/support/windowdriver.h"
#include <QScrollArea>
#include <QSpinBox>
#include <QTableWidget>

using namespace mitibench;
using namespace mitibench::testing;

class WindowTest : public WindowDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setUpHome(); }
    void cleanup() { window.reset(); }

    void aRowsButtonMeasuresItsCost()
    {
        home->write("sys/devices/system/cpu/vulnerabilities/spec_store_bypass",
                    "Mitigation: Speculative Store Bypass disabled via prctl\n");
        auto executor = std::make_unique<FakeExecutor>();
        executor->script = [](const Step &step, qsizetype, Result<Measurement> &measurement) {
            measurement->rate *= step.setting->isOn && step.row.test == "kernel.store-forwarding" ? 0.5 : 1;
        };
        open(std::move(executor));
        QVERIFY(text("remark-meltdown").contains("newer kernel"));
        unfold("details-meltdown");
        QVERIFY(column("explanation", 1).join(' ').contains("pti=off"));
        click("measureCost-ssbd");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QVERIFY2(verdict().contains("−50.0% | Store forwarding"), qPrintable(verdict()));
        QCOMPARE(loadAll(store()).runs.size(), 2);
    }

    void aFixedControlSaysWhy()
    {
        home->write("sys/devices/system/cpu/vulnerabilities/spectre_v2", "Mitigation: Retpolines\n");
        auto executor = std::make_unique<FakeExecutor>();
        executor->control = PR_SPEC_DISABLE;
        open(std::move(executor));
        QVERIFY(window->findChild<QPushButton *>("measureCost-ibpb") == nullptr);
        unfold("details-spectre_v2");
        QVERIFY(column("explanation", 1).join(' ').contains("IBPB cannot be switched: it is on for all processes."));
        find<QComboBox>("toggle")->setCurrentIndex(2);
        QVERIFY(text("mistake").startsWith("IBPB cannot be switched"));
        QVERIFY(!find<QPushButton>("start")->isEnabled());
    }

    void theKernelGroupIsTickedWhileItFits()
    {
        open();
        const QTreeWidgetItem *group = find<QTreeWidget>("tests")->findItems("Kernel tests", {}).at(0);
        QCOMPARE(group->checkState(0), Qt::Checked);
        find<QLineEdit>("copies")->setText("1");
        find<QComboBox>("toggle")->setCurrentIndex(1);
        QCOMPARE(group->checkState(0), Qt::PartiallyChecked);
        find<QComboBox>("toggle")->setCurrentIndex(0);
        QCOMPARE(group->checkState(0), Qt::Checked);
    }

    void aCommandFromAFileRunsOnlyOnceConfirmed()
    {
        home->write(".flatpak-info", "");
        Run foreign = RunFactory().make("foreign");
        foreign.results << resultWith({"command.theirs", 1}, {1});
        foreign.results.last().command = UserCommand{"theirs", "touch 'ran'", home->path()};
        QVERIFY(store().prepare());
        QVERIFY(store().save(foreign));
        open(std::make_unique<ProcessExecutor>());
        show(SavedTab);
        QTRY_VERIFY(find<QPlainTextEdit>("details")->toPlainText().contains("touch '"));
        show(RunTab);
        unfold("showChoices");
        find<QComboBox>("preset")->setCurrentIndex(static_cast<int>(Preset::Quick));
        click("toggleTests");
        QAction *offer = find<QPushButton>("savedCommands")->menu()->actions().at(0);
        offer->trigger();
        QVERIFY(dialog<QDialog>()->isVisible());
        QVERIFY(text("caution").contains("anyone may have written"));
        QVERIFY(text("caution").contains("Flatpak"));
        QTest::keyClick(dialog<QDialog>(), Qt::Key_Return);
        QTRY_VERIFY(window->findChild<QLabel *>("caution") == nullptr);
        QVERIFY(!find<QPushButton>("start")->isEnabled());
        QVERIFY(!QFile::exists(home->path("ran")));

        offer->trigger();
        click("confirmCommand");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Done."), patience);
        QVERIFY(QFile::exists(home->path("ran")));
        QCOMPARE(loadAll(store()).runs.last().find({"command.theirs", 1})->samples.size(), 10);
    }

    void aWorkloadIsTriedKeptAndRemoved()
    {
        open(std::make_unique<ProcessExecutor>());
        show(RunTab);
        unfold("showChoices");
        click("addCommand");
        find<QLineEdit>("commandName")->setText("pipe");
        find<QPlainTextEdit>("commandText")->setPlainText("echo 1234 orders");
        choose("scoring", 1);
        find<QLineEdit>("figurePattern")->setText("([0-9]+) orders");
        click("confirmCommand");
        QVERIFY(text("trial").contains("is called “pipe” already"));
        find<QLineEdit>("commandName")->setText("shop");
        click("tryCommand");
        QTRY_VERIFY_WITH_TIMEOUT(text("trial").endsWith("shop: 1,234"), patience);
        click("confirmCommand");
        QVERIFY2(text("expected").contains("“shop” runs at least 16 times, with its warm-up. At "),
                 qPrintable(text("expected")));

        open();
        show(RunTab);
        auto *tests = find<QTreeWidget>("tests");
        QTRY_COMPARE(tests->findItems("shop", Qt::MatchRecursive).size(), 1);
        QTreeWidgetItem *item = tests->findItems("shop", Qt::MatchRecursive)[0];
        QCOMPARE(item->checkState(0), Qt::Unchecked);
        Q_EMIT tests->itemActivated(item, 0);
        QCOMPARE(find<QLineEdit>("figurePattern")->text(), "([0-9]+) orders");
        click("removeCommand");
        const QList<QAbstractButton *> buttons = dialog<QMessageBox>()->buttons();
        (*std::ranges::find(buttons, "Remove", &QAbstractButton::text))->click();
        QTRY_COMPARE(tests->findItems("shop", Qt::MatchRecursive).size(), 0);
        QCOMPARE(readFile(home->path("workloads.json")).simplified(), "[ ]");
    }

    void measuresTwiceComparesAndExports()
    {
        for (const char *label : {"before", "after"}) {
            open(std::make_unique<ProcessExecutor>());
            QCOMPARE(text("machine"), "Example <b>Chip</b>");
            QCOMPARE(text("protection"), "0 of 1");
            startRun(label);
            const auto *grid = find<QTableWidget>("grid");
            QTRY_VERIFY_WITH_TIMEOUT(grid->rowCount() == 2 && grid->item(1, 1)->text().endsWith("/s"), patience);
            QTRY_COMPARE_WITH_TIMEOUT(text("status"), u"Done. Saved as “%1”."_s.arg(label), patience);
            QCOMPARE(grid->item(1, 1)->data(Qt::AccessibleDescriptionRole), "10 of 10 samples");
            QCOMPARE(text("resultScore"), roundedText(loadAll(store()).runs.last().scores().at(0).index));
        }
        click("compareWithEarlier");
        QCOMPARE(page(), CompareTab);
        QVERIFY2(text("answer").contains("“after”"), qPrintable(verdict()));
        trigger("quickPng");
        chooseFile(home->path("chart"));
        QTRY_COMPARE(QImage(home->path("chart.png")).width(), 2400);
    }

    void oneButtonMeasuresAndCancelKeepsWhatIsFinished()
    {
        open(std::make_unique<ProcessExecutor>());
        click("measureNow");
        QTRY_VERIFY_WITH_TIMEOUT(!loadAll(store()).runs.isEmpty(), patience);
        QVERIFY(!window->close());
        dialog<QMessageBox>()->reject();
        click("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Cancelled. What was finished"), patience);
        QVERIFY(!loadAll(store()).runs.at(0).complete);
        QVERIFY(window->close());
    }

    void aFailedTestShowsItsCause()
    {
        auto executor = std::make_unique<FakeExecutor>();
        executor->script = [](const Step &step, qsizetype, Result<Measurement> &measurement) {
            measurement = step.row.test == "syscall" ? notices::workloadFailed("dup: refused") : measurement;
        };
        open(std::move(executor));
        startRun("a");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Done"), patience);
        QCOMPARE(find<QTableWidget>("grid")->item(1, 1)->text(), "failed");
        QVERIFY(text("failures").contains("dup: refused"));
    }

    void theFormNamesItsMistake()
    {
        open();
        find<QLineEdit>("copies")->setText("1, many");
        QVERIFY(text("mistake").contains("many"));
        QVERIFY(!find<QPushButton>("start")->isEnabled());
        find<QLineEdit>("copies")->setText("１、４");
        QVERIFY(find<QPushButton>("start")->isEnabled());
    }

    void onBatteryItOffersToWait()
    {
        home->write("sys/class/power_supply/BAT0/type", "Battery");
        home->write("sys/class/power_supply/BAT0/status", "Discharging");
        open();
        startRun("a");
        click("wait");
        QVERIFY(text("objections").contains("battery"));
        QVERIFY(loadAll(store()).runs.isEmpty());
        home->write("sys/class/power_supply/BAT0/status", "Charging");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Done"), patience);
    }

    void droppedLogsAreComparedOldestFirst()
    {
        open();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(home->write(
                           "after.txt", unixBenchReport({{1, ratesAt(400)}}, {.date = "Wed Mar 07 2018"}).toUtf8())),
                       QUrl::fromLocalFile(home->write("before.txt", unixBenchReport({{1, ratesAt(500)}}).toUtf8()))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        click("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QVERIFY(verdict().contains(
            "“after” scored 80.0% of “before” (noise unknown) | −20.0% | Overall index, noise unknown"));

        QTest::keyClick(find<QComboBox>("side"), Qt::Key_Up);
        QVERIFY(verdict().contains("“before” scored 125.0% of “after”"));
        trigger("copyMarkdown");
        QVERIFY(QGuiApplication::clipboard()->text().contains("| **125.0%** |"));
    }

    void aPasteThatIsUnclearAsksAndOneThatIsEmptySaysSo()
    {
        open();
        paste("hello");
        QTRY_VERIFY_WITH_TIMEOUT(find<QPlainTextEdit>("messages")->toPlainText().contains("No results found"),
                                 patience);
        paste("test\told\tnew\nExecl Throughput\t4300\t3440\n");
        click("areIndices");
        click("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QCOMPARE(loadAll(store()).runs.at(0).results.at(0).baseline, 43);
        QVERIFY(loadAll(store()).runs.at(0).results.at(0).index() > 3000);
    }

    void anImportIsPreviewedCorrectedAndUndone()
    {
        open();
        const QString table = "Index;old;new;spare\nPipe Throughput;1,500;1,200;70\nProcess Creation;2,000;1,600;90\n";
        paste(table);
        closeDialog();
        QCOMPARE(loadAll(store()).runs.size(), 0);

        paste(table);
        click("hasDecimalPoint");
        QCOMPARE(find<QPlainTextEdit>("importSource")->toPlainText(), table);
        QTRY_VERIFY_WITH_TIMEOUT(text("importSummary").startsWith("Found 3 runs"), patience);
        const auto *parts = find<QTableWidget>("parts");
        const QList<QLabel *> labels = find<QScrollArea>("importedRuns")->findChildren<QLabel *>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel *label) { return label->text().contains("copy count is not stated"); }));
        QTest::keyClicks(parts->cellWidget(0, 2), " kernel");
        qobject_cast<QComboBox *>(parts->cellWidget(2, 1))->setCurrentText("Left out");
        for (const int row : {0, 1}) {
            qobject_cast<QSpinBox *>(parts->cellWidget(row, 3))->setValue(4);
        }
        QCOMPARE(loadAll(store()).runs.size(), 0);
        click("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QTRY_VERIFY_WITH_TIMEOUT(verdict().contains("“new” scored 80.0% of “old kernel”"), patience);
        QCOMPARE(loadAll(store()).runs.size(), 2);
        QCOMPARE(loadAll(store()).runs.at(0).copyCounts(), {4});

        trigger("undoImport");
        QTRY_COMPARE_WITH_TIMEOUT(loadAll(store()).runs.size(), 0, patience);
    }

    void aPastedLogIsNamedAfterItsContent()
    {
        open();
        paste(unixBenchReport({{1, ratesAt(500)}}));
        click("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(page(), SavedTab, patience);
        QCOMPARE(loadAll(store()).runs.at(0).label, "UnixBench 5.1.3, 4.9.0-4-amd64, 2018-03-06");
    }

    void savedRunsCanBeChanged()
    {
        open();
        paste(indexTable(ratesAt(500)));
        click("confirmImport");
        QTRY_COMPARE_WITH_TIMEOUT(page(), SavedTab, patience);
        const auto edit = [&](const char *action, const QString &entry, const QString &shown) {
            trigger(action);
            auto *input = dialog<QInputDialog>();
            input->inputMode() == QInputDialog::IntInput ? input->setIntValue(entry.toInt())
                                                         : input->setTextValue(entry);
            input->accept();
            QTRY_VERIFY_WITH_TIMEOUT(find<QPlainTextEdit>("details")->toPlainText().contains(shown), patience);
        };
        edit("rename", "対策前", "対策前");
        edit("editNotes", "host-kernel=6.12", "Note: host-kernel");
        edit("setCopies", "8", "running 8 parallel copies");
        trigger("attach");
        chooseFile(dataPath("sysfs.txt"));
        QTRY_VERIFY_WITH_TIMEOUT(find<QPlainTextEdit>("details")->toPlainText().contains("Mitigation: PTI"), patience);
        trigger("exportRuns");
        chooseFile(home->path("out.json"));
        QTRY_COMPARE(runsIn(readFile(home->path("out.json"))).value(0).label, "対策前");
        click("delete");
        QTRY_COMPARE_WITH_TIMEOUT(find<QTableView>("runs")->model()->rowCount(), 0, patience);
        QVERIFY(loadAll(store()).runs.isEmpty());
    }

    void theLatestUpdateIsComparedFirst()
    {
        RunFactory factory;
        QList<Run> runs{factory.make("a"), factory.makeUpdated("a", {{"*", 0.5}}), factory.makeUpdated("attempt"),
                        factory.makeUpdated("b")};
        runs[2].complete = false;
        save(runs);
        open();
        show(CompareTab);
        QTRY_COMPARE_WITH_TIMEOUT(text("answer"), "No cost was found in this update", patience);
        QVERIFY(window->findChildren<QComboBox *>("side")[0]->currentText().startsWith("a · 6.1.0-17-amd64"));
        QVERIFY(window->findChildren<QComboBox *>("side")[1]->currentText().startsWith("b · 6.1.0-18-amd64"));
    }

    void sidesArePickedAndAThirdIsAdded()
    {
        RunFactory factory;
        save({factory.make("old"), factory.make("old"), factory.makeUpdated("mid", {{"syscall", 0.5}}),
              factory.makeUpdated("new", {{"syscall", 0.5}})});
        open();
        show(CompareTab);
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("slower"), patience);
        const QList<QComboBox *> sides = window->findChildren<QComboBox *>("side");
        QVERIFY2(
            sides[0]->currentText().contains(QRegularExpression("^old · 6.1.0-17-amd64 · 2026-01-01 .* · 2 boots$")),
            qPrintable(sides[0]->currentText()));
        QTest::keyClick(sides[0], Qt::Key_Up);
        QVERIFY2(text("answer").startsWith("No cost was found in “new”"), qPrintable(verdict()));
        find<QToolButton>("addSide")->click();
        QVERIFY(sides[2]->isVisible());
        QVERIFY2(verdict().contains("“old” is faster"), qPrintable(verdict()));
        find<QToolButton>("removeSide")->click();
        QVERIFY(!sides[2]->isVisible());
        QCOMPARE(loadAll(store()).runs.last().label, "new");
    }

    void theAnswerAndItsWarningsShowWithoutScrolling()
    {
        RunFactory factory;
        QList<Run> runs{factory.make("before"), factory.makeUpdated("after", {{"syscall", 0.5}})};
        runs[0].warnings << notices::onBattery();
        runs[1].system.cpu.governor = "powersave";
        runs[0].system.cpu.governor = "performance";
        save(runs);
        open();
        window->resize(1024, 640);
        show(CompareTab);
        QTRY_VERIFY_WITH_TIMEOUT(text("warnings").contains("battery") && text("warnings").contains("Governor"),
                                 patience);
        for (const char *label : {"figure", "answer", "sentence", "warnings"}) {
            QTRY_COMPARE(find<QLabel>(label)->visibleRegion().boundingRect(), find<QLabel>(label)->rect());
        }
    }

    void theLanguageSwitchesAtOnce()
    {
        RunFactory factory;
        QVERIFY(store().prepare());
        QVERIFY(store().save(factory.make("a")));
        QVERIFY(store().save(factory.makeUpdated("b", {{"pipe", 0.5}})));
        open();
        show(CompareTab);
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("slower"), patience);
        find<QComboBox>("preset")->setCurrentIndex(2);
        find<QAction>("language-ja")->trigger();
        QTRY_VERIFY(text("answer").contains("遅く"));
        QCOMPARE(find<QComboBox>("preset")->currentIndex(), 2);
        for (const QPushButton *button : window->findChildren<QPushButton *>()) {
            QVERIFY2(button->text().isEmpty() || button->text().toLatin1().contains('?'),
                     qPrintable(button->objectName()));
        }
        QCOMPARE(text("protection"), "0 / 1 件");
    }
};

QTEST_MAIN(WindowTest)
#include "windowtest.moc"
