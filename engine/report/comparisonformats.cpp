// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparisonformats.h"

#include "comparisontables.h"
#include "machineoutput.h"

#include <QJsonDocument>

namespace mitibench {

QString formatted(const Comparison &comparison, OutputFormat format)
{
    switch (format) {
    case OutputFormat::Markdown:
        return toMarkdown(comparisonDocument(comparison));
    case OutputFormat::Csv:
        return comparisonCsv(comparison);
    case OutputFormat::Html:
        return toHtml(comparisonDocument(comparison));
    case OutputFormat::Json:
        return QString::fromUtf8(QJsonDocument(comparisonOutput(comparison)).toJson());
    case OutputFormat::Text:
        break;
    }
    return toPlainText(comparisonDocument(comparison));
}

}
