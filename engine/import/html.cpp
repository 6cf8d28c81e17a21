// SPDX-License-Identifier: GPL-3.0-or-later
#include "html.h"

#include "engine/model/ids.h"

#include <QRegularExpression>
#include <QSet>

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#include <memory>

namespace mitibench {
namespace {

const char *asChars(const xmlChar *text)
{
    return reinterpret_cast<const char *>(text);
}

int spanOf(const xmlChar **attributes, QLatin1StringView name)
{
    constexpr int widestSpan = 64;
    for (; attributes != nullptr && attributes[0] != nullptr; attributes += 2) {
        if (QLatin1StringView(asChars(attributes[0])) == name) {
            return std::clamp(QByteArray(asChars(attributes[1])).toInt(), 1, widestSpan);
        }
    }
    return 1;
}

class HtmlText
{
public:
    void addText(const QString &text)
    {
        for (const QChar c : text) {
            if (c == u'\n') {
                endLine();
            }
            if (m_isInRow && c == u'\n') {
                m_text += hiddenBreak;
            }
            m_text += m_isInRow && c.isSpace() ? u' ' : c;
        }
    }

    void open(const QByteArray &tag, const xmlChar **attributes, int line)
    {
        // Tags and comments have line breaks too.
        for (; m_line < line; ++m_line) {
            m_text += hiddenBreak;
        }
        if (tag == "td" || tag == "th") {
            openCell(spanOf(attributes, "colspan"_L1), spanOf(attributes, "rowspan"_L1));
            return;
        }
        if (tag == "sup") {
            // A footnote's number must not join a figure.
            m_text += " *"_L1;
        } else if (tag == "table") {
            m_rowsCovered.clear();
        } else if (tag == "tr") {
            m_column = m_tabs = 0;
            std::ranges::for_each(m_rowsCovered, [](int &rows) { --rows; });
        }
        // Blogs put whole logs into one cell.
        m_isInRow = tag == "tr" || (m_isInRow && tag != "pre" && tag != "table");
        breakAt(tag);
    }

    void close(const QByteArray &tag)
    {
        constexpr qsizetype mostBreaksInAHeading = 3;
        if ((tag == "td" || tag == "th") && m_isInRow && m_breaksInCell <= mostBreaksInAHeading) {
            std::replace(m_text.begin() + m_cellStart, m_text.end(), addedBreak, QChar(u' '));
        }
        m_isInRow = m_isInRow && tag != "tr";
        if (tag != "br") {
            breakAt(tag);
        }
    }

    QString take() { return std::move(m_text); }

private:
    /// A Markdown table has its line breaks as tags.
    void endLine()
    {
        const QStringView line = QStringView(m_text).sliced(m_lineStart);
        if (line.startsWith(u'|') && line.count(addedBreak) <= line.count(u'|')) {
            std::replace(m_text.begin() + m_lineStart, m_text.end(), addedBreak, QChar(u' '));
        }
        m_lineStart = m_text.size() + 1;
        ++m_line;
    }

    void breakAt(const QByteArray &tag)
    {
        static const QSet<QByteArray> blocks{"br", "p",  "div", "pre", "li", "title", "hr",      "h1",
                                             "h2", "h3", "h4",  "h5",  "h6", "table", "caption", "tr"};
        if (blocks.contains(tag)) {
            m_text += addedBreak;
            ++m_breaksInCell;
        }
    }

    void openCell(int columns, int rows)
    {
        constexpr int widestTable = 1000;
        while (m_rowsCovered.value(m_column) > 0) {
            ++m_column;
        }
        m_column = std::min(m_column, widestTable);
        m_text += QString(m_column - std::exchange(m_tabs, m_column), u'\t');
        m_rowsCovered.resize(std::max<qsizetype>(m_rowsCovered.size(), m_column + columns));
        std::fill_n(m_rowsCovered.begin() + m_column, columns, rows);
        m_cellStart = m_text.size();
        m_breaksInCell = 0;
    }

    QString m_text;
    int m_line = 1;
    qsizetype m_lineStart = 0;
    bool m_isInRow = false;
    int m_column = 0;
    int m_tabs = 0;
    QList<int> m_rowsCovered; ///< For each column: how many rows, from this one on, a cell has taken.
    qsizetype m_cellStart = 0;
    qsizetype m_breaksInCell = 0;
};

HtmlText &textOf(void *parser)
{
    return *static_cast<HtmlText *>(static_cast<htmlParserCtxtPtr>(parser)->_private);
}

}

bool looksLikeHtml(const QString &text)
{
    static const QRegularExpression tag(uR"(<(?:html|table|td|pre|br)[\s/>])"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    return tag.match(text).hasMatch();
}

QString textOfHtml(const QByteArray &html)
{
    // Before libxml2 2.11, threads must not race to do this.
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    xmlSAXHandler handler{};
    handler.startElement = [](void *parser, const xmlChar *tag, const xmlChar **attributes) {
        textOf(parser).open(asChars(tag), attributes, xmlSAX2GetLineNumber(parser));
    };
    handler.endElement = [](void *parser, const xmlChar *tag) { textOf(parser).close(asChars(tag)); };
    handler.characters = handler.ignorableWhitespace = [](void *parser, const xmlChar *text, int size) {
        textOf(parser).addText(QString::fromUtf8(asChars(text), size));
    };
    // Scripts and styles would otherwise come as text.
    handler.cdataBlock = [](void * /*parser*/, const xmlChar * /*text*/, int /*size*/) {};

    HtmlText text;
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    *parser->sax = handler;
    parser->_private = &text;
    htmlCtxtReadMemory(parser.get(), html.constData(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET
                           | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOIMPLIED);
    return text.take();
}

}
