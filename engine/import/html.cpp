// SPDX-License-Identifier: GPL-3.0-or-later
#include "html.h"

#include "engine/model/ids.h"

#include <QRegularExpression>
#include <QSet>

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#include <cstring>
#include <memory>

namespace mitibench {
namespace {

constexpr int mostNested = 1000;
constexpr int mostAttributes = 1000;
constexpr qsizetype mostSpannedCells = 1'000'000;

/// libxml2 compares each attribute of a tag with all before it, and tells of none until the tag ends.
bool hasCrowdedTag(const QByteArray &html)
{
    for (qsizetype i = html.indexOf('<'); i >= 0 && i + 1 < html.size(); i = html.indexOf('<', i + 1)) {
        if (qstrnicmp(html.constData() + i, "<script", 7) == 0) {
            const char *end = strcasestr(html.constData() + i, "</script");
            i = end != nullptr ? end - html.constData() : html.size();
            continue;
        }
        const bool isTag = std::isalpha(static_cast<unsigned char>(html[i + 1])) != 0;
        for (int attributes = 0; isTag && ++i < html.size() && html[i] != '>';) {
            const bool isQuote = html[i - 1] == '=' && (html[i] == '"' || html[i] == '\'');
            i = isQuote ? std::max(i, html.indexOf(html[i], i + 1)) : i;
            attributes +=
                isQuote || (QChar::isSpace(html[i]) && !QChar::isSpace(html[i - 1]) && html[i - 1] != '"') ? 1 : 0;
            if (attributes > mostAttributes) {
                return true;
            }
        }
    }
    return false;
}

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
            ++m_row;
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

    /// libxml2 searches all open tags for each that closes, and a few bytes of spans can stand for many cells.
    bool checkLimits(int openTags)
    {
        m_isPastLimits = m_isPastLimits || openTags > mostNested || m_emptyCells > mostSpannedCells;
        return !m_isPastLimits;
    }

    std::optional<QString> take() { return m_isPastLimits ? std::nullopt : std::optional(std::move(m_text)); }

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
        while (m_rowsCovered.value(m_column) > m_row) {
            ++m_column;
        }
        m_column = std::min(m_column, widestTable);
        m_emptyCells += std::max(0, m_column - m_tabs - 1);
        m_text += QString(m_column - std::exchange(m_tabs, m_column), u'\t');
        m_rowsCovered.resize(std::max<qsizetype>(m_rowsCovered.size(), m_column + columns));
        std::fill_n(m_rowsCovered.begin() + m_column, columns, m_row + rows);
        m_cellStart = m_text.size();
        m_breaksInCell = 0;
    }

    QString m_text;
    bool m_isPastLimits = false;
    int m_line = 1;
    qsizetype m_lineStart = 0;
    bool m_isInRow = false;
    int m_column = 0;
    int m_tabs = 0;
    int m_row = 0;
    qsizetype m_emptyCells = 0;
    QList<int> m_rowsCovered; ///< For each column: the first row that no cell has taken.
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

std::optional<QString> textOfHtml(const QByteArray &html)
{
    if (hasCrowdedTag(html)) {
        return std::nullopt;
    }
    // Before libxml2 2.11, threads must not race to do this.
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    xmlSAXHandler handler{};
    handler.startElement = [](void *parser, const xmlChar *tag, const xmlChar **attributes) {
        textOf(parser).open(asChars(tag), attributes, xmlSAX2GetLineNumber(parser));
        if (auto *context = static_cast<htmlParserCtxtPtr>(parser); !textOf(parser).checkLimits(context->nameNr)) {
            xmlStopParser(context);
        }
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
