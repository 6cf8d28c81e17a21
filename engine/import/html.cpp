// SPDX-License-Identifier: GPL-3.0-or-later
#include "html.h"

#include "engine/model/ids.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace mitibench {
namespace {

QString entityText(const QString &name)
{
    static const QHash<QString, QString> named{{u"amp"_s, u"&"_s},   {u"lt"_s, u"<"_s},   {u"gt"_s, u">"_s},
                                               {u"quot"_s, u"\""_s}, {u"apos"_s, u"'"_s}, {u"nbsp"_s, u" "_s},
                                               {u"ensp"_s, u" "_s},  {u"emsp"_s, u" "_s}};
    if (!name.startsWith(u'#')) {
        return named.value(name, u'&' + name + u';');
    }
    const char32_t code =
        name.startsWith("#x"_L1, Qt::CaseInsensitive) ? name.sliced(2).toUInt(nullptr, 16) : name.sliced(1).toUInt();
    return code < u' ' || code > QChar::LastValidCodePoint || QChar::isSurrogate(code) ? u" "_s
                                                                                       : QString::fromUcs4(&code, 1);
}

class HtmlText
{
public:
    void addText(QStringView text)
    {
        for (const QChar c : text) {
            if (m_isInRow && c == u'\n') {
                m_text += hiddenBreak;
            }
            m_text += m_isInRow && c.isSpace() ? u' ' : c;
        }
    }

    void addTag(const QString &name, bool isClosing, QStringView whole)
    {
        static const QSet<QString> blocks{u"br"_s, u"p"_s,  u"div"_s, u"pre"_s, u"li"_s, u"title"_s,
                                          u"hr"_s, u"h1"_s, u"h2"_s,  u"h3"_s,  u"h4"_s};
        if (name == "tr"_L1 || name == "table"_L1) {
            m_isInRow = name == "tr"_L1 && !isClosing;
            m_cells = 0;
            m_text += addedBreak;
        } else if ((name == "td"_L1 || name == "th"_L1) && !isClosing && m_cells++ > 0) {
            m_text += u'\t';
        } else if (name == "pre"_L1 || (blocks.contains(name) && !m_isInRow) || name == "br"_L1) {
            // Blogs put whole logs into one cell.
            m_isInRow = m_isInRow && name != "pre"_L1;
            m_text += addedBreak;
        }
        m_text += QString(whole.count(u'\n'), hiddenBreak);
    }

    [[nodiscard]] QString text() const { return m_text; }

private:
    QString m_text;
    bool m_isInRow = false;
    int m_cells = 0;
};

}

bool looksLikeHtml(const QString &text)
{
    static const QRegularExpression tag(uR"(<(?:html|table|td|pre|br)[\s/>])"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    return tag.match(text).hasMatch();
}

QString textOfHtml(const QString &html)
{
    static const QRegularExpression markup(uR"(<(/?)([a-zA-Z!][a-zA-Z0-9]*+)[^<>]*+>|&(#?\w{1,8});)"_s);
    HtmlText text;
    qsizetype position = 0;
    for (const auto &match : markup.globalMatch(html)) {
        text.addText(QStringView(html).sliced(position, match.capturedStart() - position));
        position = match.capturedEnd();
        if (match.hasCaptured(3)) {
            text.addText(entityText(match.captured(3)));
        } else {
            text.addTag(match.captured(2).toLower(), match.capturedLength(1) > 0, match.capturedView());
        }
    }
    text.addText(QStringView(html).sliced(position));
    return text.text();
}

}
