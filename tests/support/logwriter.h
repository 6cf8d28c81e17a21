// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"

#include <random>

/// Writes made-up logs in other programs' layouts. It shares no code with the product's own report.
namespace mitibench::testing {

/// One for each of the twelve tests, in report order.
using Rates = QList<double>;

/// Every index is `index`, times the factor given for the test.
Rates ratesAt(double index, const QHash<QString, double> &factors = {});
Rates randomRates(std::mt19937 &random);

struct ReportHeader {
    QString kernel = "4.9.0-4-amd64";
    QString date = "Tue Mar 06 2018";
    double load = 0.05;
    int cpus = 2;
    QString version = "5.1.3";
};

QString resultLines(const Rates &rates);
QString indexTable(const Rates &rates);
/// Empty rates give an empty block.
QString unixBenchReport(const QMap<int, Rates> &ratesByCopies, const ReportHeader &header = {});

/// The GFLOPS of the trials of each size.
using Trials = QMap<int, QList<double>>;
QString intelLog(const Trials &trials, bool hasCheckColumn = true);
QString hplLog(const Trials &trials, int failingSize = 0);

struct TableStyle {
    QString delimiter = "|";
    QString corner = "INDEX";
    bool holdsIndices = true;
    bool hasScore = true;
    QChar decimalMark = u'.';
};
QString typedTable(const QList<std::pair<QString, Rates>> &columns, const TableStyle &style = {});

}
