// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/notices.h"

namespace mitibench::notices {

// clang-format off
inline const NoticeOf<> notText{"not-text", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This is not a text file, or it is UTF-16 without a byte order mark. Unpack it, save it as UTF-8 text or CSV, or name its encoding with --encoding.")};
inline const NoticeOf<QString> badEncoding{"bad-encoding", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The text cannot be read as %1. Name its encoding with --encoding, or save the file as UTF-8.")};
inline const NoticeOf<> nothingUsable{"nothing-usable", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No results found. Looked for UnixBench's reports and tables, for the output of LINPACK, HPL, lmbench, sysbench, "
    "Phoronix Test Suite, stress-ng, hackbench, perf bench, hyperfine, Google Benchmark, mmtests and the kernel test "
    "robot, and for Mitibench run files.")};
inline const NoticeOf<> noResults{"no-results", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "This looks like a benchmark's output, but it is cut off or damaged: no result can be read.")};
inline const NoticeOf<QString> unsupportedVersion{"unsupported-version", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 cannot be imported: its tests and baselines are not those of version 5.")};
inline const NoticeOf<> ambiguousTable{"ambiguous-table", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot tell whether the table holds results or index values. Say which with --values results or "
    "--values index.")};
inline const NoticeOf<QString> ambiguousNumber{"ambiguous-number", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "Cannot tell whether “%1” has decimals or thousands. Write the table without thousands separators, or "
    "give one number one decimal place.")};
inline const NoticeOf<> onlyRatios{"only-ratios", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The table has only ratios or differences. Importing needs the results or index values themselves.")};
inline const NoticeOf<> tooManyRuns{"too-many-runs", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The input is too large: the limit is 5,000 runs or tables. Split it.")};
inline const NoticeOf<> pageTooComplex{"page-too-complex", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The page is too complex: the limits are 1,000 open tags, 1,000 attributes in a tag, and a million spanned cells. "
    "Copy the results from the browser instead.")};
inline const NoticeOf<> tooManyLines{"too-many-lines", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The input is too large: the limit is 5 million lines.")};
inline const NoticeOf<> noEvidence{"no-evidence", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "No separate mitigation evidence found. Looked for the output of spectre-meltdown-checker, lscpu, uname -a "
    "and grep over the vulnerabilities folder.")};
inline const NoticeOf<> severalStates{"several-states", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The evidence describes more than one state of a machine. Attach only the part that belongs to the run.")};
inline const NoticeOf<QString, QString> otherKernel{"other-kernel", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "The evidence is from kernel %1, but the run is from %2.")};
inline const NoticeOf<QString> zeroResult{"zero-result", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "%1 has a result of 0, which is not scored.")};
inline const NoticeOf<QString> legacyVersion{"not-comparable", Concern::Invalid, QT_TRANSLATE_NOOP("Notice",
    "UnixBench %1 has its own tests and index, and is not comparable with version 5 or later.")};
inline const NoticeOf<QString, Decimal, Decimal> indexMismatch{"index-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "The index of %1 is printed as %2, but its result gives %3, which is used.")};
inline const NoticeOf<QString, Decimal, Decimal> resultMismatch{"result-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "%1 is %2 in the index table, but %3 in the results above it, which is used.")};
inline const NoticeOf<Decimal, Decimal> scoreMismatch{"score-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "The score is printed as %1, but the results give %2, which is used.")};
inline const NoticeOf<QString, QString, QString> rateMismatch{"rate-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "At N = %1 the log prints %2 GFLOPS, but its other figures give %3.")};
inline const NoticeOf<QString> emptyBlock{"empty-block", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The block with copy count %1 is empty. UnixBench 5.1.3 silently skips all tests if it exceeds 16.")};
inline const NoticeOf<> cutOff{"cut-off", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The table is cut off here, so results may be missing.")};
inline const NoticeOf<QString> skippedLine{"skipped-line", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "Skipped, though it looks like a result: “%1”")};
inline const NoticeOf<> tuningSweep{"tuning-sweep", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The trials of one size have different settings. The value is their average, not the best.")};
inline const NoticeOf<> takenAsResults{"taken-as-results", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The table does not say what its numbers are. By their sizes they are results, and were read so.")};
inline const NoticeOf<> takenAsIndices{"taken-as-index", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The table does not say what its numbers are. By their sizes they are index values, and were read so.")};
inline const NoticeOf<> unknownCopies{"unknown-copies", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The copy count is not stated. Edit the run to set it.")};
inline const NoticeOf<QString> derivedColumn{"derived-column", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The column “%1” holds ratios or differences, and was left out.")};
inline const NoticeOf<QString, Decimal, Decimal> ratioMismatch{"ratio-mismatch", Concern::Misread, QT_TRANSLATE_NOOP("Notice",
    "For %1 the table prints a ratio or a difference of %2, but its numbers give %3. One of them is mistyped.")};
inline const NoticeOf<QString> unclearColumn{"unclear-column", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The column “%1” was left out: nothing shows whether it holds results or index values.")};
inline const NoticeOf<> unclearNumbers{"unclear-numbers", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "This table was left out: nothing shows whether its commas and points mark decimals or thousands.")};
inline const NoticeOf<QString> unknownDirection{"unknown-direction", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "“%1” was left out: nothing shows whether higher or lower is faster.")};
inline const NoticeOf<QString> foreignUnit{"foreign-unit", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "“%1” was left out: UnixBench does not print that unit. Give its own figures or index values.")};
inline const NoticeOf<> onlyMonitors{"only-monitors", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "The table has only monitors, and no figure of the benchmark itself.")};
inline const NoticeOf<QString> noFigure{"no-figure", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "“%1” was left out: it failed, or has no single figure.")};
inline const NoticeOf<qint64> moreWarnings{"more-warnings", Concern::LogGap, QT_TRANSLATE_NOOP("Notice",
    "Further warnings of these kinds: %1")};
inline const NoticeOf<QString, QString> misspeltName{"misspelt-name", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "“%1” was read as %2.")};
inline const NoticeOf<QString> repeatedColumn{"repeated-column", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Left out, because the same numbers stand elsewhere in the text: %1.")};
inline const NoticeOf<QString> otherColumn{"other-column", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "The column “%1” holds no result of UnixBench, and was left out.")};
inline const NoticeOf<qint64, QString> otherRows{"other-rows", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Rows that are no results were left out. Their number is %1: %2")};
inline const NoticeOf<QString> takenAsSamples{"taken-as-samples", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "Tests that come several times, such as “%1”, were taken as samples of one configuration.")};
inline const NoticeOf<> checkerNotLive{"checker-not-live", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "This report of spectre-meltdown-checker is no evidence: it was made from mocked values, or without looking at the "
    "running kernel. Run the checker on the machine itself, in its default mode.")};
inline const NoticeOf<qint64> checkerTooNew{"checker-too-new", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "This report of spectre-meltdown-checker is in format %1, which this Mitibench cannot read. Use the output of lscpu.")};
inline const NoticeOf<> evidenceLeftOut{"evidence-left-out", Concern::Aside, QT_TRANSLATE_NOOP("Notice",
    "This mitigation evidence was left out: it is of another kernel, or does not show which run it belongs to.")};
// clang-format on

}
