// SPDX-License-Identifier: GPL-3.0-or-later
#include "headings.h"

#include "cells.h"
#include "engine/model/plan.h"

#include <QMap>
#include <QRegularExpression>

namespace mitibench {
namespace {

QRegularExpression inAnyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression copiesPhrase = inAnyCase(uR"((?x) (?: running\ )? (?|
    (?<![\w.]) (\d{1,5}) [\ -]? (?: parallel (?:\ (?:cop(?:y|ies)|process(?:es)?))? \b | (?:cop(?:y|ies)|instances?) \b | (?<=\ )x$ | 並列 | 并行 | 进程 | 多重 | パラレル )
  | (?: \b(?:copies|parallel|concurrency)\ ?[:=] | 並列[数度]\ ?[:=]? | (?<!\S)-c ) \ ? (\d{1,5}) \b
  | (?: \bsingle [\ -]? (?:core|thread(?:ed)?|copy|process|cpu|task) \b | シングル(?:コア|スレッド) | 单(?:核|线程|进程|任务) | \bsingle$ | ^シングル$ ) ()
  ) (?:\ of\ tests)? )"_s);
const QRegularExpression manyCopiesPhrase = inAnyCase(
    uR"(\bmulti(?:ple)?[ -]?(?:cores?|thread(?:s|ed)?|copies|process(?:es)?|cpus?|tasks?)\b|マルチ(?:コア|スレッド)|多(?:核|线程|进程|任务)|^multi$|^マルチ$)"_s);
const QRegularExpression coresPhrase = inAnyCase(
    uR"((?<![\w.])(\d{1,5})[ -]?(?:(?:cores?|threads?|v?cpus?|process(?:es)?)\b|コア|スレッド|プロセス|核|线程))"_s);
const QRegularExpression unitWord = inAnyCase(uR"((?<![a-z])(?:lps|lpm|KBps|MWIPS)\b)"_s);

std::optional<int> countOf(const QRegularExpressionMatch &phrase)
{
    const int count = phrase.capturedLength(1) > 0 ? phrase.captured(1).toInt() : 1;
    return count > 0 && count <= mostCopies ? std::optional(count) : std::nullopt;
}

/// Without the punctuation and the empty brackets that are left where words were taken out.
QString tidied(QString text)
{
    static const QRegularExpression litter(uR"(\(\s*\)|\[\s*\]|^[\s,;:/#*_=・、-]+|[\s,;:/*_=・、-]+$)"_s);
    return text.remove(litter).remove(litter).simplified();
}

/// Takes the copy count out of the text.
std::optional<int> takeCopies(QString &text, Cores cores)
{
    if (const auto phrase = copiesPhrase.match(text); phrase.hasMatch()) {
        text = tidied(text.remove(phrase.capturedStart(), phrase.capturedLength()));
        return countOf(phrase);
    }
    const auto phrase = coresPhrase.match(text);
    // As in "8Core(HTT)", "Multi-core (8 threads)" or "8 cores, 8 processes".
    const QString bare = withoutRemark(tidied(QString(text).remove(manyCopiesPhrase)));
    const bool isAlone = bare.contains(coresPhrase) && tidied(QString(bare).remove(coresPhrase)).isEmpty()
        && bare.count(phrase.captured(1)) >= bare.split(coresPhrase).size() - 1;
    if (!phrase.hasMatch() || (!isAlone && cores == Cores::OnlyAlone)) {
        return std::nullopt;
    }
    text = isAlone ? QString() : tidied(text.remove(phrase.capturedStart(), phrase.capturedLength()));
    return countOf(phrase);
}

/// Takes the words that name no configuration out of the text.
Heading::Says takeKind(QString &text)
{
    using enum Heading::Says;
    static const QRegularExpression ratio = inAnyCase(
        uR"(%|\b(?:ratio|relative|diff|difference|delta|speed-?up)\b|^(?:change|gain|loss|overhead|improvement)$|比[率例]?$|前後比|相対|割合|率$|(?<![偏誤])差分?$|提升|変化)"_s);
    static const QRegularExpression detail = inAnyCase(
        uR"(^(?:units?|time(?:stamp)?|seconds|date|iters?\.?|iterations|samples|no\.?|rank|単位|時間|回数|順位)(?: ?\(.*\))?$|^(?!.*(?:mean|av(?:era)?ge?|median|平均)).*(?:±|\+/?-|σ|\b(?:std\.? ?(?:dev|err)\w*|st ?dev|std|standard (?:dev|err)\w*|variance)\b|\b(?:sd|cv|sem|error|spread)\)?$|偏差|誤差|分散$|ばらつき))"_s);
    static const QRegularExpression index =
        inAnyCase(uR"(\bindex(?: ?(?:values?|scores?))?\b|(?:インデックス|指数)値?)"_s);
    static const QRegularExpression result = inAnyCase(uR"(\bresults?\b|測定値)"_s);
    static const QRegularExpression baseline = inAnyCase(uR"(base ?line|基準|基准)"_s);
    static const QRegularExpression nameless =
        inAnyCase(uR"(^(?:results?|scores?|values?|測定値|結果|スコア|値|得分|分数)$)"_s);
    if (text.contains(ratio) || text.contains(detail)) {
        return text.contains(ratio) ? Ratio : Detail;
    }
    const Heading::Says says = text.contains(index) ? Indices
        : text.contains(result)                     ? Results
        : text.contains(baseline)                   ? Baseline
                                                    : Nothing;
    const QString rest = QString(text).remove(index).remove(unitWord);
    text = (rest == text ? text : tidied(rest)).remove(nameless);
    return says;
}

}

Cores coresAmong(const QList<QStringList> &headings)
{
    QMap<QString, int> byCount;
    for (const QStringList &parts : headings) {
        if (const auto phrase = coresPhrase.match(parts.join(u' ')); phrase.hasMatch()) {
            ++byCount[phrase.captured(1)];
        }
    }
    return byCount.size() > 1 && std::ranges::min(byCount) > 1 ? Cores::AreCopies : Cores::OnlyAlone;
}

Heading readHeading(const QStringList &parts, Cores cores)
{
    Heading heading;
    QStringList names;
    for (QString part : parts) {
        heading.hasUnit = heading.hasUnit || hasUnit(part);
        const std::optional<int> copies = takeCopies(part, cores);
        if (part.contains(manyCopiesPhrase)) {
            heading.hasManyCopies = true;
            part = tidied(part.remove(manyCopiesPhrase));
        }
        const Heading::Says says = takeKind(part);
        heading.copies = copies ? copies : heading.copies;
        // "Baseline" above "Index" is the name of a configuration.
        heading.says = says != Heading::Says::Nothing && heading.says != Heading::Says::Ratio ? says : heading.says;
        names << part.chopped(part.endsWith(u':') ? 1 : 0);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    heading.label = names.join(u' ');
    return heading;
}

std::optional<int> copiesInCaption(const QStringList &lines, Cores cores)
{
    for (QString line : lines) {
        // A sentence may as well say what was not done.
        static const QRegularExpression denial =
            inAnyCase(uR"(\b(?:not|never|later|will)\b|n't|ない|ません|未|予定)"_s);
        if (line.contains(denial)) {
            continue;
        }
        if (const std::optional<int> copies = takeCopies(line, cores)) {
            const bool isAlone =
                takeCopies(line, cores).value_or(*copies) == copies && (copies > 1 || !line.contains(manyCopiesPhrase));
            return isAlone ? copies : std::nullopt;
        }
        if (line.contains(manyCopiesPhrase)) {
            return std::nullopt;
        }
    }
    return std::nullopt;
}

QString testOfCaption(const QString &line)
{
    constexpr qsizetype longestCaption = 120;
    QString text = tidied(line.left(longestCaption));
    takeCopies(text, Cores::OnlyAlone);
    return line.size() > longestCaption ? QString() : testOfCell(text);
}

bool mentionsUnixBench(const QString &text)
{
    static const QRegularExpression name = inAnyCase(u"unix ?bench|index score"_s);
    return text.contains(name);
}

bool hasUnit(const QString &text)
{
    return text.contains(unitWord);
}

bool hasForeignUnit(const QString &text)
{
    static const QRegularExpression unit =
        inAnyCase(uR"((?:^|[(\[])(?:[MG]i?B(?:/s|ps)|[kMG]lp[sm]|[mµun]s(?:ec)?)(?:$|[)\]]))"_s);
    return text.contains(unit);
}

bool mentionsAnotherTool(const QString &text)
{
    static const QRegularExpression name =
        inAnyCase(u"stress-ng|lmbench|sysbench|hackbench|perf bench|libmicro|will-it-scale"_s);
    return text.contains(name);
}

bool isCopiesWord(const QString &heading)
{
    static const QRegularExpression word =
        inAnyCase(u"^(?:parallel(?: copies)?|copies|concurrency|threads|並列[数度]?|多重度|スレッド数|并行数)$"_s);
    return heading.contains(word);
}

bool isCornerWord(const QString &heading)
{
    static const QRegularExpression word =
        inAnyCase(u"^(?:test|name|benchmark|item|index|result|項目|試験|テスト|测试)"_s);
    return heading.contains(word);
}

}
