// SPDX-License-Identifier: GPL-3.0-or-later
#include "statusline.h"

#include "statusclauses.h"
#include "systeminfo.h"

#include <QRegularExpression>

namespace mitibench {

namespace {

/// A text's letters and digits in lower case, and the places among them where a clause can end.
struct Squeezed {
    QString letters;
    QList<qsizetype> ends;

    explicit Squeezed(const QString &text)
    {
        for (qsizetype i = 0; i < text.size(); ++i) {
            if (text[i].isLetterOrNumber()) {
                letters += text[i].toLower();
            } else if (text[i] == u',' || text[i] == u';' || QStringView(text).sliced(i).startsWith(u" - ")) {
                ends << letters.size();
            }
        }
        ends << letters.size();
    }
};

/// By their squeezed words.
using ClauseIndex = QHash<QString, QList<const Clause *>>;

ClauseIndex indexOf(const QList<Clause> &clauses)
{
    ClauseIndex index;
    for (const Clause &clause : clauses) {
        index[Squeezed(QString::fromLatin1(clause.words)).letters] << &clause;
    }
    return index;
}

bool isOf(const Clause &clause, const QString &file)
{
    const QStringList files = QString::fromLatin1(clause.files).split(u' ');
    return files.contains(file) || files.contains(u'*');
}

/// The longest clause that starts at a place. Without one, `end` is where the next can start.
struct Match {
    const Clause *clause = nullptr;
    qsizetype end = 0;
    bool isMethod = false;
};

Match longestMatch(const Squeezed &line, qsizetype start, bool mayBeMethod, const QString &file)
{
    static const ClauseIndex methods = indexOf(methodClauses());
    static const ClauseIndex fields = indexOf(fieldClauses());
    constexpr qsizetype longestClause = 100;
    auto end = std::ranges::upper_bound(line.ends, start);
    Match match{.end = *end};
    for (; end != line.ends.end() && *end - start <= longestClause; ++end) {
        const QString words = line.letters.sliced(start, *end - start);
        const bool isMethod = mayBeMethod && methods.contains(words);
        const QList<const Clause *> found = (isMethod ? methods : fields).value(words);
        const auto own = std::ranges::find_if(found, [&](const Clause *clause) { return isOf(*clause, file); });
        if (!found.isEmpty()) {
            match = {own != found.end() ? *own : found.first(), *end, isMethod};
        }
    }
    return match;
}

/// The one that more programs pay.
Payment wider(Payment first, Payment second)
{
    using enum Payment;
    constexpr std::array order{No, OnlyGuests, OnlyOptIn, Unknown, Yes};
    return std::ranges::find(order, first) > std::ranges::find(order, second) ? first : second;
}

void addCost(StatusLine &line, const Match &match)
{
    const Clause &clause = *match.clause;
    line.payment = wider(line.payment, clause.payment);
    line.mechanisms << clause.mechanisms;
    line.hidden << clause.hidden;
    // Fields got their values after the kernel had begun to name all that runs.
    if (!match.isMethod && QLatin1StringView(clause.words).contains(u':')) {
        line.hidden.clear();
    }
}

void addClauses(StatusLine &line, const Squeezed &squeezed, qsizetype headEnd, const QString &file)
{
    static const QRegularExpression admission(u"vulnerable|unknown|butnot"_s);
    for (qsizetype start = headEnd; start < squeezed.letters.size();) {
        const Match match = longestMatch(squeezed, start, start == headEnd, file);
        const QString words = squeezed.letters.sliced(start, match.end - start);
        const Clause *clause = match.clause;
        const std::optional<Gap> gap = clause != nullptr ? clause->gap
            : words.contains(admission)                  ? std::optional(Gap::Unrecognised)
                                                         : std::nullopt;
        if (start == headEnd && line.state == MitigationState::Mitigated) {
            // Some kernels say "Mitigation" of what protects against nothing.
            if (gap == Gap::Unprotected || gap == Gap::Lfence || words.startsWith("vulnerable"_L1)) {
                line.state = MitigationState::Vulnerable;
            } else if (match.isMethod && clause->payment == Payment::OnlyOptIn) {
                line.state = MitigationState::OptIn;
            }
        }
        // A method tells better than the head word what is open.
        if (start == headEnd && (match.isMethod ? gap.has_value() : clause == nullptr && !line.gaps.isEmpty())) {
            line.gaps = {gap.value_or(Gap::Unrecognised)};
        } else if (gap) {
            line.gaps << *gap;
        }
        if (clause != nullptr && isOf(*clause, file)) {
            line.clauses << QString::fromLatin1(clause->words);
            addCost(line, match);
        } else {
            line.isUnderstood = false;
        }
        start = match.end;
    }
}

}

StatusLine parseStatusLine(const QString &text, const QString &file)
{
    using enum MitigationState;
    static const QRegularExpression heads(
        u"^(?:kvm)?(?:(notaffected)|(mitigation)(?=.)|((?:processor)?vulnerable)|unknown)"_s);
    const Squeezed squeezed(text.simplified());
    const QRegularExpressionMatch head = heads.match(squeezed.letters);
    if (!head.hasMatch()) {
        return {};
    }
    constexpr std::array states{Unknown, NotAffected, Mitigated, Vulnerable};
    StatusLine line{.state = states[head.lastCapturedIndex()], .isUnderstood = true};

    line.gaps = line.state == Vulnerable ? QList{Gap::Unprotected} : QList<Gap>();
    addClauses(line, squeezed, head.capturedEnd(), file);
    if (!line.gaps.isEmpty() && line.state != Vulnerable && line.state != Unknown) {
        line.state = Partial;
    } else if (line.state == NotAffected && head.capturedEnd() < squeezed.letters.size()) {
        line.state = Unknown;
    }
    std::ranges::sort(line.mechanisms);
    line.mechanisms.erase(std::unique(line.mechanisms.begin(), line.mechanisms.end()), line.mechanisms.end());
    return line;
}

StatusLine statusLineOf(const SystemInfo &system, const QString &file)
{
    return parseStatusLine(system.vulnerabilities.value(file).text.value_or(QString()), file);
}

}
