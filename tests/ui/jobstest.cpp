// SPDX-License-Identifier: GPL-3.0-or-later
// The jobs that people come for, each from an empty store and in both languages. A made-up machine is measured, updated
// and measured again. With MITIBENCH_SCREENSHOTS=FOLDER, each screen is saved there.
#include "engine/system/snapshot.h"
#include "engine/wording/text.h"
#include "tests/support/windowdriver.h"

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// Its speed in all that enters the kernel is given, and a build takes 250 s at full speed.
class PlayedExecutor : public FakeExecutor
{
public:
    PlayedExecutor(const SystemRoot &root, double kernelSpeed, unsigned seed)
        : m_random(seed)
    {
        system = readSystem(root);
        script = [this, kernelSpeed](const Step &step, qsizetype, Result<Measurement> &measurement) {
            const Area area = step.row.spec().area;
            measurement->rate = step.command ? 1 / 250.0 : 1000 * step.row.spec().baseline.value_or(0.1);
            measurement->rate *= (area == Area::Compute ? 1 : std::pow(kernelSpeed, area == Area::Kernel ? 1 : 0.6))
                * std::exp(m_noise(m_random));
        };
    }

private:
    std::mt19937 m_random;
    std::normal_distribution<double> m_noise{0, 0.004};
};

}

class JobsTest : public WindowDriver
{
    Q_OBJECT

    unsigned m_boots = 0;

    [[nodiscard]] static QString inLanguage(const char *english, const char *japanese)
    {
        return currentLanguage() == Language::English ? english : japanese;
    }

    void boot(const QByteArray &kernel, double kernelSpeed, const QByteArray &meltdown = "Vulnerable",
              const QByteArray &commandLine = "quiet")
    {
        home->write("proc/cpuinfo", "processor : 0\nvendor_id : GenuineIntel\nmodel name : Example Chip\n");
        home->write("proc/sys/kernel/osrelease", kernel);
        home->write("proc/cmdline", commandLine);
        home->write("proc/sys/kernel/random/boot_id", QByteArray::number(++m_boots));
        home->write("sys/devices/system/cpu/vulnerabilities/meltdown", meltdown);
        open(std::make_unique<PlayedExecutor>(home->root(), kernelSpeed, m_boots));
        window->resize(1024, 600);
    }

    void measureFirst(bool hasBuild = false)
    {
        show(RunTab);
        look("measure");
        unfold("showChoices");
        choose("preset", static_cast<int>(Preset::Quick));
        if (hasBuild) {
            click("addCommand");
            enterBuild();
        }
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(loadAll(store()).runs.value(0).complete && !window->isMeasuring(), patience);
    }

    void enterBuild()
    {
        find<QLineEdit>("commandName")->setText("build");
        find<QPlainTextEdit>("commandText")->setPlainText("true");
        choose("scoring", 2);
        click("confirmCommand");
    }

    void seeWhatItCost()
    {
        click("measureAgain");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
    }

    [[nodiscard]] QString card() const { return verdict().remove('|') + ' ' + text("evidence"); }

    /// At both small sizes and in both themes, no label is cut off.
    void look(const QString &screen)
    {
        for (const auto &[size, theme] :
             {std::pair(QSize(1366, 768), "appearance-dark"), std::pair(QSize(1024, 600), "appearance-light")}) {
            trigger(theme);
            window->resize(size);
            QTest::qWait(50);
            QWidget *top =
                QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window.get();
            if (const QString folder = qEnvironmentVariable("MITIBENCH_SCREENSHOTS"); !folder.isEmpty()) {
                top->grab().save(u"%1/%2-%3-%4.png"_s.arg(folder, screen, languageCode()).arg(size.width()));
            }
            QCOMPARE(window->size(), size);
            for (const QLabel *label : top->findChildren<QLabel *>()) {
                const auto needed = [label] {
                    return label->wordWrap() ? label->heightForWidth(label->width()) : label->sizeHint().height();
                };
                QTRY_VERIFY2(!label->isVisible() || needed() <= label->height(), qPrintable(label->text()));
                QVERIFY2(!label->isVisible() || label->wordWrap() || label->sizeHint().width() <= label->width(),
                         qPrintable(label->text()));
            }
            for (const char *label : {"answer", "sentence", "evidence"}) {
                QTRY_VERIFY2(!find<QLabel>(label)->isVisible()
                                 || find<QLabel>(label)->visibleRegion() == find<QLabel>(label)->rect(),
                             label);
            }
        }
    }

    void checkCard(const QStringList &parts)
    {
        for (const QString &part : parts) {
            QVERIFY2(card().contains(QRegularExpression(part)), qPrintable(part + " in " + card()));
        }
        QVERIFY2(card().simplified().count(' ') < 50, qPrintable(card()));
        QVERIFY2(!card().contains(QRegularExpression("basis|steady|provisional|control|暫定|定常|対照")),
                 qPrintable(card()));
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::newRow("en") << false;
        QTest::newRow("ja") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isJapanese);
        setUpHome();
        setLanguage(isJapanese ? Language::Japanese : Language::English);
        m_boots = 0;
    }

    void cleanup() { window.reset(); }

    void aHarmlessUpdate()
    {
        boot("6.12.9", 1);
        look("overview");
        measureFirst();
        look("result");
        boot("6.12.12", 1);
        seeWhatItCost();
        look("harmless");
        checkCard({inLanguage("No cost was found", "見つかりませんでした"),
                   inLanguage("at most \\d.\\d%", "最大.*\\d.\\d%")});
    }

    void aHarmfulUpdateIsPosted()
    {
        boot("6.12.9", 1);
        measureFirst(true);
        boot("6.12.12", 0.85, "Mitigation: PTI");
        seeWhatItCost();
        look("harmful");
        checkCard({inLanguage("Kernel work", "カーネル処理"), "build.* 2\\d\\d.\\d s.* 2\\d\\d.\\d s", "Meltdown"});
        auto *outline = find<QTreeWidget>("outline");
        QCOMPARE(outline->topLevelItem(0)->text(0), "build");
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                          outline->visualItemRect(outline->topLevelItem(1)).center());
        QVERIFY(outline->topLevelItem(1)->isExpanded());
        auto *views = find<QTabWidget>("views");
        for (int view = 0; view < views->count(); ++view) {
            views->setCurrentIndex(view);
            look("view" + QString::number(view));
        }

        trigger("exportArticle");
        find<QComboBox>("articleForm")
            ->setCurrentIndex(find<QComboBox>("articleForm")->findText("Zenn", Qt::MatchContains));
        look("article");
        click("save");
        const QString parent = qEnvironmentVariable("MITIBENCH_SCREENSHOTS", home->path()) + "/zenn-" + languageCode();
        const QString folder = parent + "/mitibench-article";
        QDir(folder).removeRecursively();
        QVERIFY(QDir().mkpath(parent));
        chooseFile(parent);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder + "/articles").entryList({"*.md"}).size(), 1, patience);
        const QString article = readFile(QDir(folder + "/articles").entryInfoList({"*.md"}).at(0).filePath());
        QVERIFY2(article.contains(QRegularExpression(inLanguage("I measured .* 6.12.9 to 6.12.12\\. .*build.*Meltdown",
                                                                "6.12.9 から 6.12.12 .*build.*Meltdown"))),
                 qPrintable(article));
        QVERIFY2(
            !article.contains(QRegularExpression("試験|steady|定常|[ぁ-んァ-ヶ一-龠」] [ぁ-んァ-ヶ一-龠「]|。 [^|]")),
            qPrintable(article));
        for (const auto &link : QRegularExpression(R"(\]\((/images/\S+)\))").globalMatch(article)) {
            QVERIFY(!QImage(folder + link.captured(1)).isNull());
        }
    }

    void isTurningMitigationsOffWorthItForMyBuild()
    {
        boot("6.12.9", 0.85, "Mitigation: PTI");
        click("costOfAll");
        click("addWorkload");
        enterBuild();
        QTRY_COMPARE(find<QComboBox>("workload")->currentText(), "build");
        closeDialog();

        boot("6.12.9", 0.85, "Mitigation: PTI");
        click("costOfAll");
        QCOMPARE(dialog<QDialog>()->findChild<QComboBox *>("workload")->currentText(), "build");
        find<QSpinBox>("bootsPerSide")->setValue(1);
        look("experiment");
        click("startExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(text("experimentText").contains("mitigations=off"), patience);
        boot("6.12.9", 1, "Vulnerable", "quiet mitigations=off");
        click("measureBoot");
        QTRY_VERIFY_WITH_TIMEOUT(loadAll(store()).runs.value(0).complete && !window->isMeasuring(), patience);
        boot("6.12.9", 0.85, "Mitigation: PTI");
        click("measureBoot");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        look("worth");
        checkCard({"build.* 2\\d s.*Meltdown"});
    }

    void whichOfFiveUpdatesCostSomething()
    {
        boot("6.12.1", 1);
        measureFirst();
        for (int update = 2; update <= 6; ++update) {
            boot("6.12." + QByteArray::number(update), update < 4 ? 1 : 0.9);
            seeWhatItCost();
        }
        show(SavedTab);
        auto *updates = find<QTableView>("updates");
        QTRY_VERIFY_WITH_TIMEOUT(updates->isVisible(), patience);
        look("history");
        QCOMPARE(column("updates", 1), (QStringList{"6.12.6", "6.12.5", "6.12.4", "6.12.3", "6.12.2"}));
        QCOMPARE(column("updates", 2).filter("≤").size(), 4);
        QVERIFY(updates->viewport()->rect().contains(updates->visualRect(updates->model()->index(4, 0))));
        QVERIFY(
            find<QWidget>("timeline")->accessibleDescription().contains(QRegularExpression("^[^−]*6.12.4 −[^−]*$")));
        QTest::mouseClick(updates->viewport(), Qt::LeftButton, {},
                          updates->visualRect(updates->model()->index(2, 1)).center());
        QCOMPARE(page(), CompareTab);
        QCOMPARE(text("figure"), column("updates", 2).at(2));
        show(SavedTab);
        find<QTabWidget>("historyTabs")->setCurrentIndex(1);
        look("runs");
    }

    void alreadyUpdatedLeadsSomewhereWithoutAnOlderKernel()
    {
        boot("6.12.12", 1);
        click("costOfKernel");
        look("updated");
        click("importOldLog");
        dialog<QFileDialog>()->reject();
        QTRY_VERIFY(window->findChild<QPushButton *>("keepBaselineNow") == nullptr);
        click("costOfKernel");
        click("keepBaselineNow");
        QTRY_VERIFY_WITH_TIMEOUT(loadAll(store()).runs.value(0).complete, patience);
    }
};

QTEST_MAIN(JobsTest)
#include "jobstest.moc"
