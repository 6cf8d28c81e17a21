// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisonformats.h"

#include "htmlpage.h"
#include "machineoutput.h"
#include "markdown.h"
#include "plaintext.h"
#include "spreadsheet.h"

#include <QJsonDocument>

namespace mitibench {

QString formatted(const Comparison &comparison, OutputFormat format, Descriptions descriptions)
{
    switch (format) {
    case OutputFormat::Markdown:
        return toMarkdown(comparisonDocument(comparison, descriptions));
    case OutputFormat::Csv:
        return comparisonCsv(comparison);
    case OutputFormat::Html:
        return toHtml(u"Mitibench"_s, {comparisonDocument(comparison, descriptions)});
    case OutputFormat::Json:
        return QString::fromUtf8(QJsonDocument(comparisonOutput(comparison)).toJson());
    case OutputFormat::Excel:
        return spreadsheetCsv(comparison, descriptions);
    case OutputFormat::Text:
        break;
    }
    return toPlainText(comparisonDocument(comparison, descriptions));
}

}
