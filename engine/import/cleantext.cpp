// SPDX-License-Identifier: GPL-3.0-or-later
#include "cleantext.h"

#include "html.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringEncoder>

namespace mitibench {
namespace {

/// A null character for what is dropped.
char16_t plainCharacter(char16_t code)
{
    if (code >= 0xff01 && code <= 0xff5e) {
        return static_cast<char16_t>(code - 0xff01 + u'!');
    }
    if (code == u'│' || code == u'┃') {
        return u'|';
    }
    if (code == u'\n' || code == u'\t' || code == hiddenBreak || code == addedBreak || (code > u' ' && code < 0x7f)) {
        return code;
    }
    if (QChar::isSpace(code)) {
        return u' ';
    }
    const QChar::Category category = QChar::category(code);
    return category == QChar::Other_Control || category == QChar::Other_Format ? u'\0' : code;
}

QString plainCharacters(QString text)
{
    // The escape character itself is often lost or spelled out on its way into a paste.
    static const QRegularExpression colour(
        uR"(\x1b(?:\[[0-9;?]{0,40}[ -/]?[@-~]|\][^\a\x1b\n]{0,200}\a?|\([A-Z])|(?:\^\[|␛|#033)\[[0-9;]{0,20}[mK]|\[[0-9][0-9;]{0,9}m(?![a-z]*\]))"_s);

    text.remove(colour);
    QChar *const begin = text.data();
    QChar *end = begin;
    const QStringView source(text);
    for (qsizetype i = 0; i < source.size(); ++i) {
        const QStringView rest = source.sliced(i);
        // Consoles put up to three carriage returns before a line feed. Stars in pairs are Markdown's bold.
        if (rest.front() == u'*' && rest.startsWith(u"**")) {
            ++i;
        } else if (rest.front() == u'\r') {
            const bool endsLine =
                rest.startsWith(u"\r\n") || rest.startsWith(u"\r\r\n") || rest.startsWith(u"\r\r\r\n");
            *end = u'\n';
            end += endsLine ? 0 : 1;
        } else if (const char16_t plain = plainCharacter(rest.front().unicode())) {
            *end++ = plain;
        }
    }
    text.truncate(end - begin);
    return text;
}

/// What mailers, loggers and CI systems put before each line.
const QRegularExpression &linePrefix()
{
    static const QRegularExpression prefix(uR"((?x) (?:^|(?<=\x1f)) (?:
              \ {0,40}+ (?: >\ ? | `{3,} | ~{3,} )
            | \ {0,40}+ (?: \[? (?: (?:\d{4}[-/]\d\d[-/]\d\d[T\ _]|\d\d[-/.]\d\d[-/.]\d{4}\ |(?:\w{3}\ )?[A-Z][a-z]{2}\ [\ \d]?\d\ )?
                                   \d\d:\d\d:\d\d (?:[.,]\d{1,9})? (?:\ \d{4}(?=\]))? (?:Z|\ ?[-+]\d\d:?\d\d|\ (?:UTC|JST|GMT))? ) \]? :?
                          | \[\ *\d{1,10}\.\d{3,9}\] | 1\d{9}\.\d{3,9} )
              (?: \ (?:[\w.-]{1,64}\ )?[\w./-]{1,40}\[\d+\]:
                | [^\n\x1f]{0,50}? \b(?:DEBUG|INFO|NOTICE|TRACE) (?:\ *[]|:-])? )?
              (?:\ \[std(?:out|err)\])? (?:[\ \t`]|$)
            ){1,12})"_s,
                                           QRegularExpression::MultilineOption);
    return prefix;
}

bool isGap(QChar c)
{
    return c == u' ' || c == u'\t' || c == u'|' || c == u'`' || c == hiddenBreak;
}

struct RawLine {
    QStringView text; ///< Without its prefix.
    qsizetype width = 0; ///< With it.
    int number = 0;
};

template<typename Visitor>
void forEachLine(const QString &text, Visitor visit)
{
    auto prefixes = linePrefix().globalMatch(text);
    QRegularExpressionMatch prefix = prefixes.hasNext() ? prefixes.next() : QRegularExpressionMatch();
    qsizetype prefixStart = prefix.capturedStart();
    int number = 1;
    for (qsizetype start = 0; start < text.size();) {
        const QChar *found =
            std::find_if(text.begin() + start, text.end(), [](QChar c) { return c == u'\n' || c == addedBreak; });
        const qsizetype end = found - text.begin();
        qsizetype textStart = start;
        if (prefixStart == start) {
            textStart = std::min(prefix.capturedEnd(), end);
            prefix = prefixes.hasNext() ? prefixes.next() : QRegularExpressionMatch();
            prefixStart = prefix.capturedStart();
        }
        const QStringView line = QStringView(text).sliced(textStart, end - textStart);
        visit(RawLine{line, end - start, number});
        number += static_cast<int>(line.count(hiddenBreak)) + (end < text.size() && *found == u'\n' ? 1 : 0);
        start = end + 1;
    }
}

/// The widths at which a terminal may have broken the lines.
class WrapWidths
{
public:
    explicit WrapWidths(const QString &text)
    {
        for (const QStringView line : QStringTokenizer(text, u'\n', Qt::SkipEmptyParts)) {
            ++m_linesByWidth[std::min(line.size(), widestTerminal + 1)];
        }
        // The prose around a log has longer lines, but hardly three of one width.
        while (m_logWidth > narrowestTerminal && m_linesByWidth[m_logWidth] < 3) {
            --m_logWidth;
        }
    }

    [[nodiscard]] bool contains(qsizetype width) const
    {
        constexpr qsizetype usualTerminal = 80;
        return width == usualTerminal || (width >= m_logWidth && width <= widestTerminal && m_linesByWidth[width] > 1);
    }

private:
    static constexpr qsizetype narrowestTerminal = 40;
    static constexpr qsizetype widestTerminal = 250;

    std::array<int, widestTerminal + 2> m_linesByWidth{};
    qsizetype m_logWidth = widestTerminal;
};

qsizetype indentOf(QStringView line)
{
    return std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin();
}

/// Whether the end of a full line and the start of the next are two halves of one word or number. A line can also be
/// full by chance, so the halves must fit.
bool isBrokenWord(QStringView before, QStringView after)
{
    static const QRegularExpression broken(uR"((?x)
          [A-Za-z][-_]? \n [a-z] | [A-Za-z] \n [-_:,)(] | [A-Z] \n [A-Z](?![a-z]) | [(/_] \n \w | [a-z]- \n [A-Z]
        | \) \n [:,;] | (?<![\d.]) (?<!e[-+]) \d+ (?<!:\d\d) \n [\d.,:)] | :\d\d \n [:,)]
        | \d\.\d* \n \d+ (?![\d.,;\t]) (?!\ +\d+\ +\d+\ +\d+\.\d)
        | \d\.\d+ (?: \n [eE][-+] | [eE] \n [-+] | [eE][-+] \n \d | [eE][-+]\d \n \d)
        | \d[:-] \n \d | \d \n [-_] | \d\.\d+\.\d* \n [\d.] | \d\.\d+ \n \d*\.\d+[-.] )"_s);
    return broken.match(before.right(24) + u'\n' + after.left(32)).hasMatch();
}

}

CleanText::CleanText(QString decoded, BrokenWords brokenWords)
{
    QString text = plainCharacters(std::move(decoded));
    if (looksLikeHtml(text)) {
        // The page's own spaces and entities need cleaning in turn.
        const QByteArray html = std::exchange(text, {}).toUtf8();
        std::optional<QString> shown = textOfHtml(html);
        m_isPastLimits = !shown;
        text = plainCharacters(std::move(shown).value_or(QString()));
    }
    const WrapWidths wrapWidths(text);
    m_spaced.reserve(text.size() + 1);
    m_lines.reserve(text.count(u'\n') + 1);
    RawLine previous;
    forEachLine(text, [&](const RawLine &line) {
        if (std::ranges::all_of(line.text, isGap)) {
            previous = {};
            return;
        }
        bool joins = brokenWords == BrokenWords::Join && wrapWidths.contains(previous.width);
        // Indentation that was added to the whole log afterwards. A single space is one between two words.
        const qsizetype indent = joins ? indentOf(line.text) : 0;
        const QStringView rest = line.text.sliced(indent > 1 && indent <= indentOf(previous.text) ? indent : 0);
        joins = joins && isBrokenWord(previous.text, rest);
        m_hasJoinedWords = m_hasJoinedWords || joins;
        append(joins ? rest : line.text, line.number, joins);
        previous = line;
    });
    text = QString();
    findWords();
}

CleanText::CleanText(const std::function<void(const AddLine &)> &write)
{
    write([this](QStringView text, int number) {
        if (!std::ranges::all_of(text, isGap)) {
            append(text, number, false);
        }
    });
    findWords();
}

void CleanText::append(QStringView text, int number, bool continuesWord)
{
    if (continuesWord) {
        m_spaced.chop(1);
    } else {
        m_lines << Line{number, static_cast<int>(m_spaced.size())};
    }
    // In pieces, since one line can be the whole input.
    constexpr qsizetype pieceSize = 1024;
    std::array<char, 3 * pieceSize + 4> piece; // NOLINT(cppcoreguidelines-pro-type-member-init)
    QStringEncoder encoder(QStringEncoder::Utf8, QStringEncoder::Flag::Default);
    for (; !text.isEmpty(); text = text.mid(pieceSize)) {
        m_spaced.append(piece.data(), encoder.appendToBuffer(piece.data(), text.left(pieceSize)) - piece.data());
    }
    m_spaced.append('\n');
}

void CleanText::findWords()
{
    m_words = QString::fromUtf8(m_spaced);
    QChar *const begin = m_words.data();
    const QChar *next = begin;
    QChar *end = begin;
    for (Line &line : m_lines) {
        const QChar *const start = end;
        line.wordsStart = static_cast<int>(start - begin);
        for (; *next != u'\n'; ++next) {
            if (!isGap(*next)) {
                *end++ = *next;
            } else if (end != start && end[-1] != u' ') {
                *end++ = u' ';
            }
        }
        end -= end != start && end[-1] == u' ' ? 1 : 0;
        *end++ = *next++;
    }
    m_words.truncate(end - begin);
}

QRegularExpressionMatch CleanText::match(const QRegularExpression &pattern, qsizetype from) const
{
    // The text is valid. Checking it for each match would take quadratic time.
    return pattern.match(m_words, from, QRegularExpression::NormalMatch,
                         QRegularExpression::DontCheckSubjectStringMatchOption);
}

bool CleanText::mentionsAny(std::initializer_list<QStringView> cues) const
{
    return std::ranges::any_of(cues, [this](QStringView cue) {
        // Compiling takes far longer than searching a usual log.
        static thread_local QHash<QStringView, QRegularExpression> compiled;
        if (!compiled.contains(cue)) {
            compiled[cue] =
                QRegularExpression(QRegularExpression::escape(cue), QRegularExpression::CaseInsensitiveOption);
        }
        return match(compiled[cue]).hasMatch();
    });
}

int CleanText::lineAt(qsizetype offset) const
{
    return m_lines.isEmpty() ? 1 : lineNumber(std::min(lineIndexAt(offset), lineCount() - 1));
}

qsizetype CleanText::lineIndexAt(qsizetype offset) const
{
    const auto after = std::ranges::upper_bound(m_lines, offset, {}, &Line::wordsStart);
    return offset >= m_words.size() ? lineCount() : after - m_lines.begin() - 1;
}

QString CleanText::line(qsizetype index, qsizetype mostBytes) const
{
    const qsizetype start = m_lines[index].spacedStart;
    const qsizetype size = (index + 1 < m_lines.size() ? m_lines[index + 1].spacedStart : m_spaced.size()) - start - 1;
    return QString::fromUtf8(m_spaced.constData() + start, mostBytes < 0 ? size : std::min(size, mostBytes));
}

}
