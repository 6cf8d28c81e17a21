// SPDX-License-Identifier: GPL-3.0-or-later
#include "article.h"

#include "engine/charts/comparisoncharts.h"
#include "engine/library/exporting.h"
#include "engine/wording/text.h"
#include "htmlpage.h"

#include <QCryptographicHash>

namespace mitibench {
namespace {

struct Illustration {
    QString altText;
    QByteArray png;
};

Result<QList<Illustration>> illustrationsOf(const Comparison &comparison, const ChartLook &look,
                                            const ChartPainter &paint)
{
    QList<Illustration> illustrations;
    for (const ChartKind kind : {ChartKind::Change, ChartKind::Interaction, ChartKind::Index, ChartKind::Linpack}) {
        // Those are of the plain means, which would be a second set of figures.
        if (kind == ChartKind::Index && comparison.hasSteadyRow()) {
            continue;
        }
        ChartSpec chart = chartOf(comparison, {kind});
        chart.look = look;
        for (const ChartSpec::Panel &panel : std::exchange(chart.panels, {})) {
            chart.panels = {panel};
            const Result<QByteArray> png = paint(chart);
            if (!png) {
                return png.error();
            }
            illustrations << Illustration{altTextOf(panel), *png};
        }
    }
    return illustrations;
}

QString chosenTitle(const Comparison &comparison, const ArticleOptions &options)
{
    return options.title.isEmpty() ? defaultArticleTitle(comparison) : options.title;
}

Result<ExportFolder> articleFolder(const Comparison &comparison, const ArticleOptions &options,
                                   const ChartPainter &paint)
{
    const auto illustrations = illustrationsOf(comparison, options.look, paint);
    if (!illustrations) {
        return illustrations.error();
    }
    // Zenn takes an article's address from its file's name, and its images from one folder for all articles.
    const bool isZenn = options.platform == Platform::Zenn;
    QByteArray ids;
    for (const Configuration &configuration : comparison.configurations) {
        ids += idsOfRuns(configuration.runs).join(u' ').toUtf8() + '\n';
    }
    const QString slug =
        "mitibench-"_L1 + QLatin1StringView(QCryptographicHash::hash(ids, QCryptographicHash::Md5).toHex().first(8));
    const QString imageFolder = isZenn ? "images/"_L1 + slug + u'/' : QString();
    ExportFolder folder{.pageName = isZenn ? "articles/"_L1 + slug + ".md"_L1 : u"article.md"_s,
                        .imageLink = QRegularExpression(uR"(\]\(/?(%1chart-\d+\.png)\))"_s.arg(imageFolder))};
    QList<Figure> figures;
    for (const auto &[altText, png] : *illustrations) {
        const QString name = imageFolder + u"chart-%1.png"_s.arg(figures.size() + 1);
        figures << Figure{isZenn ? u'/' + name : name, altText};
        folder.images[name] = png;
    }
    folder.page = toMarkdown(chosenTitle(comparison, options),
                             articleSections(comparison, options.descriptions, figures), options.platform)
                      .toUtf8();
    return folder;
}

}

Result<QString> articleHtml(const Comparison &comparison, const ArticleOptions &options, const ChartPainter &paint)
{
    const auto illustrations = illustrationsOf(comparison, options.look, paint);
    if (!illustrations) {
        return illustrations.error();
    }
    QList<Figure> figures;
    for (const auto &[altText, png] : *illustrations) {
        figures << Figure{"data:image/png;base64,"_L1 + QString::fromLatin1(png.toBase64()), altText};
    }
    return toHtml(chosenTitle(comparison, options), articleSections(comparison, options.descriptions, figures));
}

Status writeArticle(const Comparison &comparison, const ArticleOptions &options, const ChartPainter &paint,
                    ArticleForm form, const QString &path)
{
    if (form == ArticleForm::HtmlFile) {
        const Result<QString> html = articleHtml(comparison, options, paint);
        return html ? writePage(path, html->toUtf8()) : html.error();
    }
    const Result<ExportFolder> folder = articleFolder(comparison, options, paint);
    return folder ? writeExport(path, *folder) : folder.error();
}

}
