// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "document.h"

/// Documents as Markdown and HTML, in which all text stays text.
namespace mitibench {

QString toMarkdown(const Document &document);
QString toMarkdown(const QString &title, const QList<Document> &sections);
/// A whole page, which loads nothing but the figures.
QString toHtml(const QString &title, const QList<Document> &sections);

}
