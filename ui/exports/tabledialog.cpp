// SPDX-License-Identifier: GPL-3.0-or-later
#include "tabledialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mitibench {
namespace {

constexpr std::array<std::pair<OutputFormat, QLatin1StringView>, 5> tableFormats{{{OutputFormat::Markdown, "md"_L1},
                                                                                  {OutputFormat::Html, "html"_L1},
                                                                                  {OutputFormat::Excel, "csv"_L1},
                                                                                  {OutputFormat::Csv, "csv"_L1},
                                                                                  {OutputFormat::Json, "json"_L1}}};

}

TableDialog::TableDialog(QWidget *parent, Comparison comparison)
    : ExportDialog(parent, tr("Export the tables"))
    , m_comparison(std::move(comparison))
    , m_format(addChoice(
          tr("&Format:"), u"exportFormat"_s,
          {tr("Markdown (Qiita, Zenn, GitHub)"), u"HTML"_s, tr("CSV for Excel"), tr("CSV for scripts"), u"JSON"_s}))
    , m_descriptions(addDescriptionsBox())
{
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    addButton(tr("Cop&y"), u"copy"_s, [this] { copy(); });
    addButton(tr("&Save…"), u"save"_s, [this] { save(); });
    complete(m_preview);
}

OutputFormat TableDialog::format() const
{
    return tableFormats.at(m_format->currentIndex()).first;
}

QString TableDialog::text() const
{
    const LanguageScope language(exportLanguage());
    return formatted(comparisonToExport(m_comparison, privateDetails()), format(),
                     m_descriptions->isChecked() ? Descriptions::Shown : Descriptions::Hidden);
}

void TableDialog::updatePreview()
{
    m_descriptions->setEnabled(format() != OutputFormat::Csv && format() != OutputFormat::Json);
    m_preview->setPlainText(text());
}

void TableDialog::save()
{
    saveAs("mitibench."_L1 + tableFormats.at(m_format->currentIndex()).second, [this] { return text().toUtf8(); });
}

void TableDialog::copy()
{
    auto *content = new QMimeData;
    content->setText(text().remove(QChar::ByteOrderMark));
    if (format() == OutputFormat::Html) {
        content->setHtml(content->text());
    }
    QGuiApplication::clipboard()->setMimeData(content);
    report({}, tr("Copied to the clipboard."));
}

}
