// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisonoutput.h"

#include "chartrenderer.h"
#include "engine/documents/glances.h"
#include "engine/formats/article.h"
#include "engine/formats/machineoutput.h"
#include "engine/library/exporting.h"
#include "engine/privacy/privacy.h"
#include "engine/wording/text.h"

namespace mitibench::cli {

namespace {

bool isPage(const QString &path)
{
    return path.endsWith(".html"_L1, Qt::CaseInsensitive) || path.endsWith(".htm"_L1, Qt::CaseInsensitive);
}

OutputFormat chosenFormat(Arguments &arguments)
{
    const QString usual = arguments.wantsJson() ? u"json"_s : u"text"_s;
    const OutputFormat *format =
        findOutputFormat(arguments.has(u"format"_s) ? arguments.texts(u"format"_s).constLast() : usual);
    if (format == nullptr) {
        QList<const char *> ids;
        for (const OutputFormat &known : outputFormats()) {
            ids << known.id.data();
        }
        arguments.rejectChoice(u"format"_s, ids);
    }
    return *(format != nullptr ? format : findOutputFormat(usual));
}

}

void ComparisonOutput::define(Arguments &arguments)
{
    arguments.define({u"format"_s}, u"FORMAT"_s,
                     Text::tr("Of the output: text (the default), markdown, html, excel, csv or json."));
    arguments.defineAll();
    arguments.define({u"basis"_s}, u"steady|average"_s,
                     Text::tr("With “average”, every row is judged by its plain averages alone."));
    arguments.define({u"describe"_s}, {}, Text::tr("Add a column that says what each test measures."));
    arguments.define({u"keep-private"_s}, {},
                     Text::tr("Keep host names, user name, paths and UUIDs in what is made for publishing."));
    arguments.define(
        {u"article"_s}, u"FILE.html|DIR"_s,
        Text::tr(
            "Also write an article: one HTML file, or a folder with Markdown and images. Needs the desktop program."));
    arguments.define({u"platform"_s}, u"github|zenn|qiita"_s,
                     Text::tr("Where the article's Markdown is to be posted."));
    arguments.define({u"chart"_s}, u"FILE.png|FILE.svg"_s,
                     Text::tr("Also draw a chart. Needs the desktop program, but no display."));
    ChartOptions::define(arguments);
}

ComparisonOutput::ComparisonOutput(Arguments &arguments)
    : m_format(chosenFormat(arguments))
    , m_screen(arguments.has(u"format"_s) || arguments.has(u"describe"_s) ? std::nullopt : arguments.screen())
    , m_basis(arguments.choice<Basis>(u"basis"_s).value_or(Basis::Steady))
    , m_descriptions(arguments.has(u"describe"_s) ? Descriptions::Shown : Descriptions::Hidden)
    , m_keepsPrivateDetails(arguments.has(u"keep-private"_s))
    , m_chartPath(arguments.text(u"chart"_s))
    , m_articlePath(arguments.text(u"article"_s))
    , m_platform(arguments.choice<Platform>(u"platform"_s).value_or(Platform::GitHub))
    , m_chart(arguments)
{
    if (arguments.wantsJson() && !isJson()) {
        arguments.reject(Text::tr("--json and --format contradict each other."));
    }
    if (!m_chartPath.isEmpty() && !imageFormatOf(m_chartPath)) {
        arguments.reject(Text::tr("--chart needs a file name that ends in .png or .svg, not “%1”.").arg(m_chartPath));
    }
    if (m_articlePath == "-"_L1) {
        arguments.reject(Text::tr("--article needs the name of a file or a folder, not “-”."));
    }
    if (m_articlePath.isEmpty() || isPage(m_articlePath)) {
        arguments.rejectWithout(u"platform"_s, u"--article DIR"_s);
    }
    const QStringList ofAnyImage{u"title"_s, u"size"_s, u"scale"_s, u"theme"_s};
    for (const QString &option : ofAnyImage + QStringList{u"kind"_s, u"order"_s, u"panel"_s}) {
        if (m_chartPath.isEmpty() && (m_articlePath.isEmpty() || !ofAnyImage.contains(option))) {
            arguments.rejectWithout(option, u"--chart"_s);
        }
    }
}

ExitStatus ComparisonOutput::show(const Comparison &comparison, const QList<Notice> &told) const
{
    if (m_screen) {
        print(toScreen(glanceAt(comparison), *m_screen));
        return writeFiles(comparison);
    }
    const bool isForPublishing = m_format.audience == OutputFormat::Audience::Readers;
    print(m_format.write(isForPublishing ? published(comparison) : comparison, m_descriptions));
    QList<Notice> warnings = comparison.warnings;
    warnings.removeIf([&](const Notice &warning) { return std::ranges::count(told, warning.code, &Notice::code) > 0; });
    warn(warnings);
    return writeFiles(comparison);
}

ExitStatus ComparisonOutput::showWithin(QJsonObject outer, const Comparison &comparison) const
{
    if (!isJson()) {
        return show(comparison);
    }
    outer["comparison"_L1] = comparisonOutput(comparison);
    print(QJsonDocument(outer));
    return writeFiles(comparison);
}

Comparison ComparisonOutput::published(const Comparison &comparison) const
{
    return m_keepsPrivateDetails ? comparison : withoutPrivateDetails(comparison);
}

ExitStatus ComparisonOutput::writeFiles(const Comparison &comparison) const
{
    Status status = m_chartPath.isEmpty() ? Status() : writeChart(published(comparison));
    status = status && !m_articlePath.isEmpty() ? writeArticleFiles(published(comparison)) : status;
    return status ? ExitStatus::Done : fail(status.error());
}

Status ComparisonOutput::writeChart(const Comparison &comparison) const
{
    ChartSpec chart = retitled(chartOf(comparison, m_chart.choice), m_chart.title);
    chart.look = m_chart.look;
    const Result<QByteArray> image = renderChart(chart, *imageFormatOf(m_chartPath));
    return image ? writeExport(m_chartPath, *image) : image.error();
}

Status ComparisonOutput::writeArticleFiles(const Comparison &comparison) const
{
    return writeArticle(
        comparison, {m_chart.title, m_descriptions, m_chart.look, m_platform},
        [](const ChartSpec &chart) { return renderChart(chart, ImageFormat::Png); },
        isPage(m_articlePath) ? ArticleForm::HtmlFile : ArticleForm::MarkdownFolder, m_articlePath);
}

}
