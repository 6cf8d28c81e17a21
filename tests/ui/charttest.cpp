// SPDX-License-Identifier: GPL-3.0-or-later
// Reads charts back, pixel by pixel and text by text.
#include "engine/charts/comparisoncharts.h"
#include "engine/charts/runchart.h"
#include "engine/charts/systemchart.h"
#include "engine/documents/systemreport.h"
#include "engine/wording/language.h"
#include "tests/support/fixtures.h"
#include "ui/charts/chartimage.h"
#include "ui/charts/chartscene.h"
#include "ui/charts/chartstyle.h"

#include <QFontMetricsF>
#include <QGraphicsTextItem>
#include <QTest>
#include <QXmlStreamReader>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

struct ShownText {
    QString text;
    QRectF box;
    QRectF ink;
};

/// In the order of their making. The labels of Qt Charts' axes are the rich ones.
QList<ShownText> textsOf(const ChartScene &scene)
{
    QList<ShownText> texts;
    for (QGraphicsItem *item : scene.items(Qt::AscendingOrder)) {
        const auto *simple = qgraphicsitem_cast<QGraphicsSimpleTextItem *>(item);
        const auto *rich = qgraphicsitem_cast<QGraphicsTextItem *>(item);
        if (!item->isVisible() || (simple == nullptr && rich == nullptr)) {
            continue;
        }
        const QString text = simple != nullptr ? simple->text() : rich->toPlainText();
        const QFontMetricsF metrics(simple != nullptr ? simple->font() : rich->font());
        const QRectF box = item->sceneBoundingRect();
        const QPointF origin =
            box.center() + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.ascent() - metrics.height() / 2);
        texts << ShownText{text, box, metrics.tightBoundingRect(text).translated(origin).adjusted(0, 1, 0, -1)};
    }
    return texts;
}

QRectF placeOf(const ChartScene &scene, const QString &text)
{
    const QList<ShownText> texts = textsOf(scene);
    const auto found = std::ranges::find(texts, text, &ShownText::text);
    if (found == texts.end()) {
        qFatal("The chart does not show %s", qPrintable(text));
    }
    return found->box;
}

/// In the scene's units: the first and the last pixel of that colour in a line.
Interval spanOf(const QImage &image, double y, const QColor &colour)
{
    Interval span{1e9, 0};
    for (int x = 0; x < image.width(); ++x) {
        if (image.pixelColor(x, qRound(2 * y)).rgb() == colour.rgb()) {
            span = {std::min(span.low, x / 2.0), (x + 1) / 2.0};
        }
    }
    return span;
}

QColor lightSeries(int index)
{
    return chartstyle::coloursOf(Theme::Light).series(index);
}

QStringList wordsOf(const ChartSpec &spec)
{
    QStringList words = spec.warnings + QStringList{spec.footnote};
    for (const ChartSpec::Panel &panel : spec.panels) {
        words << panel.title << panel.subtitle << (panel.showsChange ? panel.note : panel.baseline.value_or(""))
              << panel.rateTitle;
        for (const ChartSpec::Series &series : panel.series.size() > 1 ? panel.series : QList<ChartSpec::Series>()) {
            words << series.name;
        }
        for (const ChartSpec::Curve &curve : panel.curves) {
            words << curve.label;
        }
        for (const ChartSpec::Row &row : panel.rows) {
            words << row.label;
            for (const ChartSpec::Bar &bar : row.bars) {
                words << bar.valueText << bar.remark;
            }
        }
    }
    return words;
}

/// The first text that is cut, outside the picture or on top of another.
QString flawOf(const ChartSpec &spec)
{
    const auto scene = layOutChart(spec);
    if (!scene) {
        return scene.error().code;
    }
    const QList<ShownText> texts = textsOf(**scene);
    QString all;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        all += texts[i].text;
        if (!texts[i].text.isEmpty() && !(*scene)->sceneRect().contains(texts[i].ink)) {
            return "outside: " + texts[i].text;
        }
        for (qsizetype other = 0; other < i; ++other) {
            if (texts[i].ink.intersects(texts[other].ink)) {
                return "overlap: " + texts[i].text + " | " + texts[other].text;
            }
        }
    }
    all.remove(' ');
    for (QString word : wordsOf(spec)) {
        if (!all.contains(word.remove(' '))) {
            return "cut: " + word;
        }
    }
    return {};
}

Comparison comparisonOf(int count, const QString &label)
{
    RunFactory factory;
    QList<Run> runs;
    for (int i = 0; i < count; ++i) {
        const QString name = label + QString::number(i);
        Run &run =
            runs.emplace_back(i == 0 ? factory.make(name) : factory.makeUpdated(name, {{"syscall", 1.0 / (i + 2)}}));
        for (const QString &id : testsOf(TestGroup::Sweep)) {
            const double rate = 1e9 / (100 * (i + 1) + sweepPointOf(id)->readsPerCall);
            run.results << resultWith({id, 1}, {rate, 1.01 * rate});
        }
        run.results << resultWith({linpackId, 4, 1000}, {40.0 - i, 41}) << resultWith({linpackId, 4, 2000}, {80, 81});
    }
    return compared(runs);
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
        const QImage image = *chartImage(spec);
        const ChartScene scene(spec, {});
        const auto isDrawnAt = [&](double x, double y) {
            return image.pixelColor(qRound(2 * x), qRound(2 * y)).rgb() == lightSeries(1).rgb();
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
            .panels = {{.baseline = "base",
                        .series = {{"one", 1}, {"two", 2}},
                        .rows = {{"first", false, {{0.25, {}, "25"}, {0.5, {}, "50"}}},
                                 {"second", false, {{1.1, {}, "110"}, {0.75, Interval{0.6, 0.9}, "75"}}}}}}};
        const QImage image = *chartImage(spec);
        QCOMPARE(image.width(), 2400);

        const ChartScene scene(spec, {});
        const double zero = placeOf(scene, "0%").center().x();
        const double hundred = placeOf(scene, "100%").center().x();
        const auto ratioAt = [&](const QString &value, int colour) {
            return (spanOf(image, placeOf(scene, value).center().y() + 8, lightSeries(colour)).high - zero)
                / (hundred - zero);
        };
        QVERIFY(isNear(ratioAt("25", 1), 0.25, 0.003));
        QVERIFY(isNear(ratioAt("50", 2), 0.5, 0.003));
        QVERIFY(isNear(ratioAt("110", 1), 1.1, 0.003));
        QVERIFY(isNear(ratioAt("75", 2), 0.75, 0.003));

        const auto isInked = [&](double ratio) {
            const QPointF place(zero + ratio * (hundred - zero), placeOf(scene, "75").center().y());
            return image.pixelColor((2 * place).toPoint()).lightness() < 70;
        };
        QVERIFY(!isInked(0.59));
        QVERIFY(isInked(0.61));
        QVERIFY(isInked(0.89));
        QVERIFY(!isInked(0.91));
    }

    void changesStartAtZeroAndAgreeWithTheAxis()
    {
        const ChartSpec spec{
            .panels = {{.series = {{}},
                        .rows = {{"lost", false, {{0.8, {}, "a", {}, Tone::Bad}}}, {"kept", false, {{1.1, {}, "b"}}}},
                        .showsChange = true}}};
        const QImage image = *chartImage(spec);
        const ChartScene scene(spec, {});
        const auto xOf = [&](const QString &tick) { return placeOf(scene, tick).center().x(); };
        const Interval lost = spanOf(image, placeOf(scene, "a").center().y(), lightSeries(5));
        const Interval kept = spanOf(image, placeOf(scene, "b").center().y(), lightSeries(4));
        QVERIFY(isNear(lost.low, xOf("−20%"), 1.5));
        QVERIFY(isNear(lost.high, xOf("0%"), 1.5));
        QVERIFY(isNear(kept.low, xOf("0%"), 1.5));
        QVERIFY(isNear(kept.high, xOf("+10%"), 1.5));
    }

    void theSummaryOfAllTestsFitsACard()
    {
        for (const Language language : {Language::English, Language::Japanese}) {
            setLanguage(language);
            RunFactory factory;
            QList<Run> runs{factory.make("before"), factory.makeUpdated("after", {{"syscall", 0.9}})};
            for (const QString &id : testsOf(TestGroup::Kernel) + testsOf(TestGroup::Application)) {
                runs[0].results << resultWith({id, 1}, {100, 101, 100, 99});
                runs[1].results << resultWith({id, 1}, {100, 101, 100, 99});
            }
            ChartSpec spec = chartOf(compared(runs));
            spec.look = {1200, 630, 1};
            QCOMPARE(flawOf(spec), "");
            QCOMPARE(std::ranges::count(spec.panels.at(0).rows.first(3), true, &ChartSpec::Row::isTotal), 3);
            QVERIFY(spec.panels.at(0).rows.at(3).label.startsWith("System Call"));
            QVERIFY(spec.panels[0].note.contains("44"));
        }
    }

    void aTwoByTwoShowsItsInteraction()
    {
        RunFactory factory;
        const Comparison comparison =
            compared({factory.make("none"), factory.make("BIOS only", {{"*", 0.9}}),
                      factory.make("kernel only", {{"*", 0.8}}), factory.make("both", {{"*", 0.5}})});
        const ChartSpec spec = chartOf(comparison, {ChartKind::Interaction});
        QCOMPARE(flawOf(spec), "");
        const QList<ChartSpec::Row> rows = spec.panels.at(0).rows;
        QVERIFY(isNear(*rows.at(2).bars[0].value, 0.72, 0.005));
        QVERIFY(isNear(*rows.at(4).bars[0].value, 0.5 / 0.72, 0.005));
    }

    void everyKindsBarsAreInProportion()
    {
        const Comparison comparison = comparisonOf(3, "run ");
        for (const ChartKind kind : {ChartKind::Index, ChartKind::Copies, ChartKind::Linpack, ChartKind::Timeline}) {
            ChartSpec spec = chartOf(comparison, {.kind = kind, .test = "syscall", .panel = 0});
            int number = 0;
            for (ChartSpec::Row &row : spec.panels.first().rows) {
                for (ChartSpec::Bar &bar : row.bars) {
                    bar.valueText = u"#%1"_s.arg(++number);
                }
            }
            const QImage image = *chartImage(spec);
            const ChartScene scene(spec, {});
            const ChartSpec::Panel &panel = spec.panels.first();
            const double zero = placeOf(scene, panel.baseline ? "0%" : "0").center().x();
            QList<double> pixelsPerUnit;
            for (const ChartSpec::Row &row : panel.rows) {
                for (qsizetype series = 0; series < row.bars.size(); ++series) {
                    const ChartSpec::Bar &bar = row.bars[series];
                    const Interval span = spanOf(image, placeOf(scene, bar.valueText).center().y() + 9,
                                                 lightSeries(panel.series[series].colour));
                    pixelsPerUnit << (span.high - zero) / *bar.value;
                    QVERIFY(isNear(span.high - zero, pixelsPerUnit.first() * *bar.value, 4));
                }
            }
            QVERIFY(pixelsPerUnit.size() >= 3);
            QVERIFY(pixelsPerUnit.first() > 0);
        }
    }

    void noTextIsCutOrOverlaps_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("label");
        QTest::newRow("two") << false << 2 << "run ";
        QTest::newRow("two, Japanese, long") << true << 2 << QString(120, u'対');
        QTest::newRow("eight, long") << false << 8 << QString("with a rather long label ").repeated(7);
        QTest::newRow("eight, Japanese") << true << 8 << "対策後";
    }

    void noTextIsCutOrOverlaps()
    {
        QFETCH(bool, isJapanese);
        QFETCH(int, count);
        QFETCH(QString, label);
        setLanguage(isJapanese ? Language::Japanese : Language::English);
        const Comparison comparison = comparisonOf(count, label);
        for (const char *kind : idsOf(ChartKind())) {
            for (const int width : {600, 1200}) {
                ChartSpec spec = chartOf(comparison, {*fromId<ChartKind>(kind)});
                spec.look.width = width;
                QCOMPARE(kind + flawOf(spec),
                         kind + QString(hasChart(comparison, *fromId<ChartKind>(kind)) ? "" : "nothing-to-chart"));
            }
        }
        QCOMPARE(flawOf(systemChart(typicalSystem(), PrivateDetails::Shown)), "");
        QCOMPARE(flawOf(runChart(comparison.configurations.first().runs.first())), "");
    }

    void aSizeIsKeptOrRefusedWithOneThatWorks()
    {
        setLanguage(Language::Japanese);
        ChartSpec spec = chartOf(comparisonOf(2, "対策"), {.kind = ChartKind::Relative, .panel = 0});
        for (const QSize size : {QSize(1200, 630), QSize(1920, 1080), QSize(800, 1600)}) {
            spec.look = {size.width(), size.height(), 1};
            QCOMPARE(flawOf(spec), "");
            QCOMPARE(chartImage(spec)->size(), size);
            const QSizeF scene = (*layOutChart(spec))->sceneRect().size();
            QVERIFY(isNear(scene.height() / scene.width() * size.width(), size.height(), 0.01));
        }
        spec = chartOf(comparisonOf(8, "対策"), {.kind = ChartKind::Relative, .panel = 0});
        for (const QSize size : {QSize(1200, 630), QSize(300, 8000)}) {
            spec.look = {size.width(), size.height()};
            const Notice refusal = layOutChart(spec).error();
            QCOMPARE(refusal.code, "image-too-small");
            spec.look = {refusal.texts().at(2).toInt(), refusal.texts().at(3).toInt()};
            QCOMPARE(flawOf(spec), "");
        }
    }

    void neighbouringColoursDifferInGreyscale()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const chartstyle::Colours &colours = chartstyle::coloursOf(theme);
            for (int i = 0; i < 8; ++i) {
                QVERIFY(std::abs(qGray(colours.series(i).rgb()) - qGray(colours.paper.rgb())) > 50);
                QVERIFY(i == 7 || std::abs(qGray(colours.series(i).rgb()) - qGray(colours.series(i + 1).rgb())) > 35);
            }
        }
    }

    void usersTextStaysTextInSvgAndToolTips()
    {
        RunFactory factory;
        const ChartSpec spec =
            chartOf(compared({factory.make("<b>a&b</b>"), factory.make("c")}), {ChartKind::Relative});
        QXmlStreamReader svg(*encodeChart(deserializedChart(serialized(spec)).value(), ImageFormat::Svg));
        QStringList texts;
        while (!svg.atEnd()) {
            texts << (svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString());
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains("<b>a&b</b> = 100%"));

        const ChartScene scene(spec, {});
        QString toolTip;
        for (const QGraphicsItem *item : scene.items(placeOf(scene, "Pipe Throughput").center())) {
            toolTip += item->toolTip();
        }
        QVERIFY2(toolTip.contains("Pipe Throughput") && toolTip.contains("10 samples: 1,2")
                     && toolTip.contains("&lt;b&gt;a&amp;b"),
                 qPrintable(toolTip));
    }
};

QTEST_MAIN(ChartTest)
#include "charttest.moc"
