// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/resolution.h"

namespace mitibench {

/// What would settle the answer, or the gate. Empty where nothing is open.
QString adviceFor(const Comparison &comparison);
QString adviceFor(const NextStep &step);
/// Empty where all rows are judged by their means.
QString basisNote(const Comparison &comparison);
QString describe(const Resolution &resolution);
/// How much evidence the figures rest on.
QString evidenceNote(const Comparison &comparison);

/// Empty without one. An interval that excludes 100% and is still "cannot tell" says why.
QString verdictText(const Change &change);
QString nameOf(const ComparisonRow &row);
/// Of its test, at whatever size.
QString testNameOf(const ComparisonRow &row);
/// With its copy count where the comparison has several of that test.
QString distinctNameOf(const ComparisonRow &row, const Comparison &comparison);
/// Within a sentence.
QString nameOf(const Line &line, const Comparison &comparison);
/// Standing alone.
QString labelOf(const Line &line, const Comparison &comparison);
/// What an area is made of.
QString descriptionOf(Area area);
QString descriptionOf(TestGroup group);
/// What the test measures, in plain words. Empty for one that Mitibench does not know.
QString descriptionOf(const ComparisonRow &row);
QString panelName(const QList<ComparisonRow> &panel);

}
