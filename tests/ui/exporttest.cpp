// SPDX-License-Identifier: GPL-3.0-or-later
// What leaves the window: charts, tables, articles and the system page.
#include "tests/support/windowdriver.h"

using namespace mitibench;
using namespace mitibench::testing;

class ExportTest : public WindowDriver
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setUpHome(); }
    void cleanup() { window.reset(); }

    void aChartIsExportedAsChosen()
    {
        openComparison();
        trigger("exportChart");
        choose("exportSize", 1);
        choose("exportScale", 0);
        choose("exportTheme", 1);
        choose("exportLanguage", 2);
        click("savePng");
        chooseFile(home->path("chart"));
        const QImage image(home->path("chart.png"));
        QCOMPARE(image.size(), QSize(1200, 630));
        QVERIFY(image.pixelColor(0, 0).lightness() < 40);
        click("copy");
        QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(image.format()), image);

        find<QLineEdit>("title")->setText("My <title>");
        click("saveSvg");
        chooseFile(home->path("chart"));
        const QString svg = readFile(home->path("chart.svg"));
        QVERIFY(svg.contains("My &lt;title&gt;"));
        QVERIFY(svg.contains("総合スコア"));
        QVERIFY(!svg.contains("bench before"));
        QVERIFY(text("answer").contains("slower"));
        QCOMPARE(text("fileSize"), "The PNG has 1200 × 630 pixels.");
        closeDialog();
        choose("kindOfChart", 1);
        trigger("exportChart");
        choose("exportPanel", 2);
        QTRY_VERIFY(find<QGraphicsView>("preview")->accessibleName().contains("1200 × 630 is too small"));
        QVERIFY(!find<QPushButton>("savePng")->isEnabled());
        closeDialog();
        trigger("exportChart");
        QCOMPARE(find<QComboBox>("exportTheme")->currentIndex(), 1);
    }

    void aNameThatThePortalGrantedIsKeptAndShownWithoutItsStandIn()
    {
        const QByteArray runtimeFolder = qgetenv("XDG_RUNTIME_DIR");
        const auto restore = qScopeGuard([&] { qputenv("XDG_RUNTIME_DIR", runtimeFolder); });
        qputenv("XDG_RUNTIME_DIR", home->path().toUtf8());
        QVERIFY(QDir().mkpath(home->path("doc/1d638550")));
        openComparison();
        trigger("exportChart");
        click("savePng");
        chooseFile(home->path("doc/1d638550/chart"));
        QCOMPARE(QDir(home->path("doc/1d638550")).entryList(QDir::Files), {"chart"});
        QCOMPARE(text("exportDone"), "Exported to chart");
        closeDialog();
        trigger("open");
        chooseFile(home->path("doc/1d638550/chart"));
        QTRY_VERIFY(find<QPlainTextEdit>("messages")->toPlainText().startsWith("chart: This is not a text file"));
    }

    void tablesAndArticlesAreExported()
    {
        openComparison();
        trigger("exportTables");
        find<QCheckBox>("exportDescriptions")->setChecked(true);
        click("copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("| What it measures |"));
        QVERIFY(!QGuiApplication::clipboard()->text().contains("bench before"));
        find<QCheckBox>("showPrivate")->setChecked(true);
        choose("exportFormat", 2);
        click("save");
        chooseFile(home->path("table"));
        QVERIFY(readFile(home->path("table.csv")).startsWith("\xef\xbb\xbf"));
        QVERIFY(readFile(home->path("table.csv")).contains("bench before"));
        closeDialog();

        home->write("out/mitibench-article/article.md", "mine");
        trigger("exportArticle");
        choose("articleForm", 1);
        click("save");
        chooseFile(home->path("out"));
        QCOMPARE(readFile(home->path("out/mitibench-article/article.md")), "mine");
        QVERIFY(readFile(home->path("out/mitibench-article-2/article.md")).contains("](chart-1.png)"));
        QCOMPARE(QImage(home->path("out/mitibench-article-2/chart-1.png")).width(), 2400);
    }

    void aNarrowArticlePreviewBreaksNoCell()
    {
        openComparison();
        trigger("exportArticle");
        dialog<QDialog>()->resize(600, 500);
        const QTextDocument *preview = find<QTextBrowser>("preview")->document();
        const auto heading = [&] { return preview->find("Verdict", 0, QTextDocument::FindCaseSensitively).block(); };
        QTRY_VERIFY(heading().isValid() && preview->size().height() > 0);
        QCOMPARE(heading().layout()->lineCount(), 1);
    }

    void theSystemPageIsCopiedAndExported()
    {
        home->write("proc/sys/kernel/hostname", "secret-host");
        open();
        unfold("showFacts");
        click("copySystem");
        const QString markdown = QGuiApplication::clipboard()->text();
        QVERIFY(markdown.contains("| Meltdown | Vulnerable |"));
        QVERIFY(!markdown.contains("secret-host"));
        click("exportSystem");
        click("saveSvg");
        chooseFile(home->path("system"));
        QVERIFY(readFile(home->path("system.svg")).contains("Meltdown"));
        QVERIFY(!readFile(home->path("system.svg")).contains("secret-host"));
    }
};

QTEST_MAIN(ExportTest)
#include "exporttest.moc"
