// SPDX-License-Identifier: GPL-3.0-or-later
#include "damage.h"

#include <QRegularExpression>

#include <functional>

#include <iconv.h>

namespace mitibench::testing {
namespace {

using Mishap = std::pair<QString, std::function<QString(QString)>>;

Mishap replacing(const QString &name, const QString &pattern, const QString &replacement)
{
    return {name, [=](QString text) {
                return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
            }};
}

QString wrapped(const QString &text, int width, bool breaksWords)
{
    QStringList lines;
    for (QString line : text.split('\n')) {
        while (line.size() > width) {
            const qsizetype space = breaksWords ? width : line.lastIndexOf(' ', width);
            if (space <= 0) {
                break;
            }
            lines << line.left(space);
            line = line.mid(breaksWords ? space : space + 1);
        }
        lines << line;
    }
    return lines.join('\n');
}

}

QByteArray encoded(const QString &text, const char *encoding)
{
    QByteArray input = text.toUtf8();
    QByteArray output(4 * input.size() + 8, '\0');
    char *from = input.data();
    char *to = output.data();
    std::size_t fromLeft = input.size();
    std::size_t toLeft = output.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    iconv(converter, &from, &fromLeft, &to, &toLeft);
    iconv_close(converter);
    return fromLeft == 0 ? output.chopped(static_cast<qsizetype>(toLeft)) : QByteArray();
}

Damaged damage(const QString &text, std::mt19937 &random, bool isTable)
{
    const int width = std::uniform_int_distribution(60, 79)(random);
    QList<Mishap> spacing{
        replacing("doubled spaces", " ", "  "),
        replacing("non-breaking spaces", " ", "\u00a0"),
        replacing("full-width spaces", " ", "\u3000"),
        replacing("collapsed spaces", " +", " "),
        {"mailer wrap " + QString::number(width), [=](const QString &t) { return wrapped(t, width, false); }}};
    if (!isTable) {
        spacing << replacing("tabs", " {2,}", "\t") << replacing("glued units", " +(lps|lpm|KBps|MWIPS)", "\\1")
                << Mishap{"terminal wrap " + QString::number(width),
                          [=](const QString &t) { return wrapped(t, width, true); }};
    }
    const QList<QList<Mishap>> stages{
        {replacing("blank lines", "\n", "\n\n"), replacing("trailing spaces", "$", " ")},
        spacing,
        {replacing("colour", "^(.+)$", "\x1b[1;32m\\1\x1b[0m")},
        {replacing("indentation", "^", "    "), replacing("mail quoting", "^", "> "),
         replacing("nested quoting", "^", ">> > "), replacing("CI timestamps", "^", "2024-05-06T07:08:09.1234567Z "),
         replacing("clock", "^", "[07:08:09] "), replacing("syslog", "^", "May  6 07:08:09 bench run.sh[412]: "),
         replacing("dmesg", "^", "[  123.456789] "),
         replacing("logger", "^", "2024-05-06 07:08:09,123 runner L0042 DEBUG| [stdout] ")},
        {{"fence", [](const QString &t) { return "```text\n" + t + "\n```\n"; }},
         {"glued fence", [](const QString &t) { return "```" + t.trimmed() + "```"; }}},
        {{"prose",
          [](const QString &t) {
              return "# 更新の前後を測ってみた\n\n2018 年 3 月、2 台で 30 分ずつ。\n\n" + t
                  + "\n\nPipe Throughput 51.8% には驚いた。\n";
          }}},
        {replacing("CRLF", "\n", "\r\n"), replacing("CR", "\n", "\r")},
    };
    Damaged result;
    QString current = text;
    for (const QList<Mishap> &stage : stages) {
        if (random() % 3 != 0) {
            const Mishap &mishap = stage[static_cast<qsizetype>(random() % stage.size())];
            result.steps << mishap.first;
            current = mishap.second(current);
        }
    }
    constexpr std::array encodings{"UTF-8", "UTF-8 BOM", "UTF-16LE BOM", "UTF-16BE BOM", "CP932", "EUC-JP"};
    const QByteArray encoding = encodings[random() % encodings.size()];
    result.steps << encoding;
    result.bytes =
        encoded(encoding.endsWith("BOM") ? u'\ufeff' + current : current, encoding.split(' ').first().constData());
    // Not every character has a code in the Japanese encodings.
    if (result.bytes.isEmpty()) {
        result.bytes = current.toUtf8();
        result.steps.last() = "UTF-8";
    }
    return result;
}

}
