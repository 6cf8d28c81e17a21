// SPDX-License-Identifier: GPL-3.0-or-later
// Reads exported charts back, pixel by pixel and text by text.
#include "engine/report/language.h"
#include "tests/support/fixtures.h"
#include "ui/charts/chartscene.h"
#include "ui/charts/chartstyle.h"

#include <QGraphicsTextItem>
#include <QTest>
#include <QXmlStreamReader>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

QRectF placeOf(const ChartScene &scene, const QString &text)
{
    for (QGraphicsItem *item : scene.items()) {
        const auto *simple = qgraphicsitem_cast<QGraphicsSimpleTextItem *>(item);
        const auto *rich = qgraphicsitem_cast<QGraphicsTextItem *>(item);
        if (item->isVisible()
            && ((simple != nullptr && simple->text() == text) || (rich != nullptr && rich->toPlainText() == text))) {
            return item->sceneBoundingRect();
        }
    }
    qFatal("The chart does not show %s", qPrintable(text));
}

/// In the scene's units: the last pixel of that colour in a line.
double rightEnd(const QImage &image, double y, const QColor &colour)
{
    for (int x = image.width() - 1; x >= 0; --x) {
        if (image.pixelColor(x, qRound(2 * y)).rgb() == colour.rgb()) {
            return (x + 1) / 2.0;
        }
    }
    return 0;
}

}

class ChartTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setLanguage(Language::English); }

    void curvesAgreeWithTheirAxes()
    {
        const ChartSpec spec{.panels = {{.curves = {{"one", 0, false, {{1000, 0}, {10'000, 0.1}, {1'000'000, 0.4}}}}}}};
        const Folder folder;
        QVERIFY(exportChart(spec, folder.path("c.png"), ImageFormat::Png));
        const QImage image(folder.path("c.png"));
        const ChartScene scene(spec);
        const auto isDrawnAt = [&](double x, double y) {
            return image.pixelColor(qRound(2 * x), qRound(2 * y)).rgb() == chartstyle::seriesColour(0).rgb();
        };
        const double first = placeOf(scene, "1,000").center().x();
        const double decade = placeOf(scene, "10,000").center().x() - first;
        QVERIFY(isNear(placeOf(scene, "1,000,000").center().x(), first + 3 * decade, 1));
        QVERIFY(isDrawnAt(first + decade, placeOf(scene, "10%").center().y()));
        QVERIFY(isDrawnAt(first + 3 * decade, placeOf(scene, "40%").center().y()));
        // Between the points, where the line alone is.
        QVERIFY(isDrawnAt(first + 2 * decade,
                          (placeOf(scene, "20%").center().y() + placeOf(scene, "30%").center().y()) / 2));
        QVERIFY(!isDrawnAt(first + 2 * decade, placeOf(scene, "30%").center().y()));
    }

    void barsAndWhiskersAgreeWithTheAxis()
    {
        const ChartSpec spec{
            .baselineLabel = "base",
            .series = {"one", "two"},
            .panels = {{.rows = {{"first", false, {{0.25, {}, "25"}, {0.5, {}, "50"}}},
                                 {"second", false, {{1.1, {}, "110"}, {0.75, Interval{0.6, 0.9}, "75"}}}}}}};
        const Folder folder;
        QVERIFY(exportChart(spec, folder.path("c.png"), ImageFormat::Png));
        const QImage image(folder.path("c.png"));
        QCOMPARE(image.width(), 2400);

        const ChartScene scene(spec);
        const double zero = placeOf(scene, "0%").center().x();
        const double hundred = placeOf(scene, "100%").center().x();
        const auto ratioAt = [&](const QString &value, qsizetype series) {
            return (rightEnd(image, placeOf(scene, value).center().y() + 8, chartstyle::seriesColour(series)) - zero)
                / (hundred - zero);
        };
        QVERIFY(isNear(ratioAt("25", 0), 0.25, 0.003));
        QVERIFY(isNear(ratioAt("50", 1), 0.5, 0.003));
        QVERIFY(isNear(ratioAt("110", 0), 1.1, 0.003));
        QVERIFY(isNear(ratioAt("75", 1), 0.75, 0.003));
        const auto isInked = [&](double ratio) {
            return image
                       .pixelColor(qRound(2 * (zero + ratio * (hundred - zero))),
                                   qRound(2 * placeOf(scene, "75").center().y()))
                       .lightness()
                < 70;
        };
        QVERIFY(!isInked(0.59) && isInked(0.61) && isInked(0.89) && !isInked(0.91));
    }

    void everyNameIsWholeAndInsideThePicture()
    {
        for (const Language language : {Language::English, Language::Japanese}) {
            setLanguage(language);
            RunFactory factory;
            const ChartSpec spec = chartOf(
                compared({factory.make("before"), factory.makeUpdated(QString(80, u'対'), {{"syscall", 0.3}})}));
            QCOMPARE(spec.panels.size(), 2);
            QCOMPARE(spec.panels[0].rows.first().label, "System Call Overhead");
            QVERIFY(spec.panels[0].rows.last().isTotal);
            const ChartScene scene(spec);
            for (const ChartSpec::Row &row : spec.panels[0].rows) {
                QVERIFY(scene.sceneRect().contains(placeOf(scene, row.label)));
                QVERIFY(scene.sceneRect().contains(placeOf(scene, row.bars[0].verdictText)));
            }
            QVERIFY(scene.sceneRect().contains(placeOf(scene, spec.panels[1].title)));
        }
    }

    void svgKeepsUsersTextAsText()
    {
        RunFactory factory;
        const Folder folder;
        const ChartSpec spec = chartOf(compared({factory.make("<b>a&b</b>"), factory.make("c")}));
        QVERIFY(exportChart(deserializedChart(serialized(spec)).value(), folder.path("c.svg"), ImageFormat::Svg));
        QXmlStreamReader svg(readFile(folder.path("c.svg")));
        QStringList texts;
        while (!svg.atEnd()) {
            texts << (svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString());
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains("<b>a&b</b> = 100%"));
    }
};

QTEST_MAIN(ChartTest)
#include "charttest.moc"
