// SPDX-License-Identifier: GPL-3.0-or-later
// What makes the window a desktop application: updates, the list, keyboard, colours and settings.
#include "engine/system/capacity.h"
#include "engine/system/snapshot.h"
#include "engine/wording/language.h"
#include "tests/support/windowdriver.h"
#include "ui/charts/chartview.h"

#include <QScreen>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Measures the machine that the window shows.
class LocalExecutor : public FakeExecutor
{
public:
    explicit LocalExecutor(SystemRoot root)
        : m_root(std::move(root))
    {
    }

    Result<Setting> prepare(const RunPlan & /*plan*/) override
    {
        return Setting{.system = readSystem(m_root), .capacity = readCapacity(readSystem(m_root), m_root)};
    }

private:
    SystemRoot m_root;
};

/// Those that a screen reader could not name, and those whose Alt key another has.
QStringList keyboardFaultsOf(const QWidget *top)
{
    QStringList faults;
    QSet<QKeySequence> keys;
    const auto claim = [&](const QString &text) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty()) {
            faults << (keys.contains(key) ? QStringList{text} : QStringList());
            keys << key;
        }
    };
    for (QWidget *widget : top->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != top) {
            continue;
        }
        if (const auto *label = qobject_cast<QLabel *>(widget); label != nullptr && label->buddy() != nullptr) {
            claim(label->text());
        } else if (const auto *button = qobject_cast<QAbstractButton *>(widget)) {
            claim(button->text());
        } else if (qobject_cast<QMenuBar *>(widget) != nullptr) {
            std::ranges::for_each(widget->actions(), claim, &QAction::text);
        }
        QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr
            && accessible->text(QAccessible::Name).isEmpty()) {
            faults << widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    return faults;
}

}

class DesktopTest : public WindowDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setUpHome(); }
    void cleanup() { window.reset(); }

    void anUpdateIsNoticedAndMeasuredAgain()
    {
        home->write("proc/sys/kernel/osrelease", "6.1.0-17");
        open(std::make_unique<LocalExecutor>(home->root()));
        startRun({});
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Done"), patience);
        QTRY_VERIFY(text("detail").startsWith("Next, install your update"));
        show(SystemTab);
        QVERIFY(!find<QPushButton>("measureAgain")->isVisible());

        home->write("proc/sys/kernel/osrelease", "6.1.0-18");
        home->write("sys/devices/system/cpu/vulnerabilities/meltdown", "Mitigation: PTI\n");
        open(std::make_unique<LocalExecutor>(home->root()));
        QTRY_COMPARE(text("updates"), "Kernel: 6.1.0-17 → 6.1.0-18, Meltdown: Vulnerable → Mitigated");
        click("measureAgain");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QVERIFY2(text("answer").contains("“6.1.0-18”"), qPrintable(verdict()));
        const QList<Run> runs = loadAll(store()).runs;
        QCOMPARE(runs.at(1).method.preset, Preset::Quick);
        QVERIFY(std::ranges::equal(runs.at(0).results, runs.at(1).results, {}, &TestResult::key, &TestResult::key));
        show(SystemTab);
        QVERIFY(!find<QPushButton>("measureAgain")->isVisible());
        QVERIFY(find<QPushButton>("measureNow")->isVisible());
        click("openLastUpdate");
        QCOMPARE(page(), CompareTab);
        QCOMPARE(text("lastUpdate"), text("figure"));
    }

    void anotherMachinesRunIsNotTheRunBefore()
    {
        Run theirs = RunFactory().make("theirs");
        theirs.system.host = "web1";
        save({theirs});
        open();
        startRun("mine");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").startsWith("Done"), patience);
        show(SavedTab);
        QTRY_VERIFY(column("runs", 0).join(' ').contains("mine"));
        show(RunTab);
        QVERIFY(!find<QPushButton>("compareWithEarlier")->isVisible());
    }

    void aRunThatWasFinishedLaterPromisesItsOwnTime()
    {
        home->write("proc/sys/kernel/osrelease", "6.1.0-18");
        Run run = RunFactory().make("before");
        run.system = readSystem(home->root());
        run.system.kernel.release = "6.1.0-17";
        run.finished = run.started->addSecs(qint64{6} * 3600);
        for (TestResult &result : run.results) {
            result.conditions.fill({Seconds(0.4), Seconds(0.5)}, result.samples.size());
        }
        save({run});
        open();
        QTRY_VERIFY(find<QPushButton>("measureAgain")->text().contains("about 2 min"));
    }

    void anotherMachinesRunIsNoUpdate()
    {
        save({RunFactory().make("theirs")});
        open();
        show(SavedTab);
        QTRY_COMPARE(column("runs", 0).size(), 1);
        show(SystemTab);
        QVERIFY(!find<QPushButton>("measureAgain")->isVisible());
    }

    void hoveringABarShowsItsSamples()
    {
        openComparison();
        showChart();
        const auto *chart = find<QGraphicsView>("chart");
        const QList<QGraphicsItem *> items = chart->scene()->items(Qt::AscendingOrder);
        const QGraphicsItem *bar = *std::ranges::find_if(
            items, [](const QGraphicsItem *item) { return item->toolTip().contains("System Call"); });
        const QPoint place = chart->mapFromScene(bar->sceneBoundingRect().center());
        QHelpEvent hover(QEvent::ToolTip, place, chart->viewport()->mapToGlobal(place));
        QApplication::sendEvent(chart->viewport(), &hover);
        QVERIFY2(QToolTip::text().contains("10 samples"), qPrintable(QToolTip::text()));
    }

    void savedRunsAreSearchedSortedAndBroughtBack()
    {
        RunFactory factory;
        save({factory.make("6.10", {{"*", 2}}), factory.make("6.9", {{"*", 30}}), factory.make("other")});
        open();
        trigger("find");
        QTRY_COMPARE(column("runs", 0), (QStringList{"other", "6.9", "6.10"}));
        QHeaderView *header = find<QTableView>("runs")->horizontalHeader();
        header->setSortIndicator(0, Qt::AscendingOrder);
        QCOMPARE(column("runs", 0), (QStringList{"6.9", "6.10", "other"}));
        header->setSortIndicator(4, Qt::AscendingOrder);
        QCOMPARE(column("runs", 0), (QStringList{"other", "6.10", "6.9"}));

        find<QLineEdit>("search")->setText("ＯＴＨ");
        QCOMPARE(column("runs", 0), QStringList{"other"});
        trigger("editComment");
        dialog<QInputDialog>()->setTextValue("fan broken");
        dialog<QInputDialog>()->accept();
        find<QLineEdit>("search")->setText("broken fan");
        QTRY_COMPARE(column("runs", 0), QStringList{"other"});

        const QByteArray saved = readFile(store().pathOf("run-3"));
        click("delete");
        QTRY_COMPARE(text("deleted"), "Deleted “other”.");
        QCOMPARE(loadAll(store()).runs.size(), 2);
        QVERIFY(text("nothingSaved").startsWith("No run matches"));
        trigger("undo");
        QTRY_COMPARE(column("runs", 0), QStringList{"other"});
        QCOMPARE(readFile(store().pathOf("run-3")), saved);
    }

    void aDeletionSelectsNoOtherRun()
    {
        RunFactory factory;
        save({factory.make("a"), factory.make("b"), factory.make("c")});
        open();
        show(SavedTab);
        click("delete");
        QTRY_COMPARE(column("runs", 0), (QStringList{"b", "a"}));
        show(SystemTab);
        show(SavedTab);
        QVERIFY(!find<QTableView>("runs")->selectionModel()->hasSelection());
        QVERIFY(!find<QPushButton>("delete")->isEnabled());
    }

    void historyGroupsRunsAndNamesSeveralHosts()
    {
        RunFactory factory;
        QList<Run> runs{factory.make({}), factory.make({}), factory.makeUpdated({})};
        for (Run &run : runs) {
            run.label = *run.system.kernel.release + run.started->toString(" yyyy-MM-dd HH:mm:ss");
        }
        save(runs);
        open();
        show(SavedTab);
        QTRY_COMPARE(column("runs", 0),
                     (QStringList{*runs[2].system.kernel.release, *runs[0].system.kernel.release, "", ""}));
        QCOMPARE(column("runs", 1).at(1), "2 runs in 2 boots");
        QVERIFY(find<QTableView>("runs")->isColumnHidden(6));
        runs[0].system.host = "another";
        save(runs);
        open();
        show(SavedTab);
        QTRY_COMPARE(column("runs", 6).last(), "another");
        QVERIFY(!find<QTableView>("runs")->isColumnHidden(6));
    }

    void everyPageServesTheKeyboardAndFitsASmallScreen()
    {
        RunFactory factory;
        save({factory.make(QString(200, 'W')), factory.makeUpdated(QString(100, u'対'), {{"syscall", 0.5}})});
        for (const Language language : {Language::English, Language::Japanese}) {
            setLanguage(language);
            open();
            window->resize(1024, 600);
            for (const Page shown : {SystemTab, RunTab, SavedTab, CompareTab}) {
                show(shown);
                unfold(std::array{"showFacts", "showChoices", "showFacts", "showFacts"}[shown]);
                QTRY_VERIFY(shown != CompareTab || find<QAction>("exportChart")->isEnabled());
                QCoreApplication::processEvents();
                QCOMPARE(keyboardFaultsOf(window.get()).join(", "), "");
                QVERIFY2(window->height() == 600, qPrintable(u"page %1 is %2 high"_s.arg(shown).arg(window->height())));
                QCOMPARE(window->width(), 1024);
            }
            for (const char *action : {"exportChart", "exportTables", "exportArticle"}) {
                trigger(action);
                QTRY_COMPARE(keyboardFaultsOf(dialog<QDialog>()).join(", "), "");
                QVERIFY2(QRect(0, 0, 1024, 600).contains(dialog<QDialog>()->rect()), action);
                closeDialog();
            }
        }
    }

    void controlTabTurnsThePageFromAComboBoxToo()
    {
        openComparison();
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        showChart();
        auto *kind = find<QComboBox>("kindOfChart");
        kind->setFocus();
        QTest::keySequence(kind, QKeySequence::NextChild);
        QCOMPARE(page(), SystemTab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(page(), CompareTab);
    }

    void coloursFollowThePaletteAndTheSizeIsRemembered()
    {
        openComparison();
        showChart();
        const auto advice = [this] { return find<QLabel>("evidence")->palette().color(QPalette::WindowText); };
        const auto paper = [this] { return find<QGraphicsView>("chart")->scene()->backgroundBrush().color(); };
        QVERIFY(advice().lightness() < 128);
        QVERIFY(paper().lightness() > 128);
        trigger("appearance-dark");
        QTRY_VERIFY(advice().lightness() > 128 && paper().lightness() < 128);
        trigger("appearance-desktop");
        QTRY_VERIFY(advice().lightness() < 128 && paper().lightness() > 128);

        window->resize(780, 520);
        const QSize size = window->size();
        QVERIFY(window->close());
        open();
        QCOMPARE(window->height(), size.height());

        const int screenHeight = window->screen()->availableSize().height();
        window->resize(780, screenHeight + 100);
        QVERIFY(window->close());
        open();
        QVERIFY(window->height() <= screenHeight);
    }

    void theLanguageSwitchesDuringARun()
    {
        std::atomic<bool> mayGoOn = false;
        auto executor = std::make_unique<FakeExecutor>();
        executor->script = [&](const Step &, qsizetype, Result<Measurement> &) { mayGoOn.wait(false); };
        open(std::move(executor));
        startRun("a");
        const bool isMeasuring = QTest::qWaitFor([this] { return text("status") == "Measuring…"; }, patience);
        trigger("language-ja");
        const bool isJapanese = QTest::qWaitFor([this] { return text("status").startsWith("測定中"); });
        mayGoOn = true;
        mayGoOn.notify_all();
        QTRY_VERIFY_WITH_TIMEOUT(!window->isMeasuring(), patience);
        QVERIFY(isMeasuring);
        QVERIFY(isJapanese);
        QVERIFY(loadAll(store()).runs.at(0).complete);
        QVERIFY(!window->findChild<QDialogButtonBox *>());
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().at(0)->text().startsWith("キャンセル"));
    }

    void anInterruptedRunIsOfferedAndFinished()
    {
        home->write("proc/sys/kernel/random/boot_id", "this boot");
        auto executor = std::make_unique<LocalExecutor>(home->root());
        std::atomic<bool> cancelled = false;
        executor->script = [&](const Step &, qsizetype, Result<Measurement> &) {
            cancelled = std::ranges::count(executor->steps, true, &Step::endsSample) == 3;
        };
        QVERIFY(Runner(*executor, store(), cancelled, [](const Progress &) {})
                    .run({.tests = {"pipe"}, .samples = 5, .label = "cut"})
                    .wasCancelled);
        open(std::make_unique<LocalExecutor>(home->root()));
        show(SavedTab);
        QTRY_VERIFY(find<QAction>("resumeSelected")->isEnabled());
        show(RunTab);
        QVERIFY(text("resumeOffer").startsWith("“cut” was interrupted."));
        click("resumeLatest");
        QTRY_COMPARE_WITH_TIMEOUT(text("status"), "Done. Saved as “cut”.", patience);
        QCOMPARE(loadAll(store()).runs.at(0).results.at(0).samples.size(), 5);
        QTRY_COMPARE(text("resumeOffer"), "");
    }
};

QTEST_MAIN(DesktopTest)
#include "desktoptest.moc"
