// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "chartoptions.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/markdown.h"
#include <QJsonObject>

namespace mitibench::cli {

/// The options --format, --chart and --article, and what they ask for.
class ComparisonOutput
{
public:
    static void define(Arguments &arguments);
    /// After parsing.
    explicit ComparisonOutput(Arguments &arguments);

    [[nodiscard]] bool isJson() const { return m_format.id == "json"_L1; }
    [[nodiscard]] Basis basis() const { return m_basis; }
    /// Warnings with the codes of those `told` are not repeated.
    [[nodiscard]] ExitStatus show(const Comparison &comparison, const QList<Notice> &told = {}) const;
    /// In JSON, it is printed as the member "comparison" of that object.
    [[nodiscard]] ExitStatus showWithin(QJsonObject outer, const Comparison &comparison) const;

private:
    [[nodiscard]] Comparison published(const Comparison &comparison) const;
    [[nodiscard]] ExitStatus writeFiles(const Comparison &comparison) const;
    Status writeChart(const Comparison &comparison) const;
    Status writeArticleFiles(const Comparison &comparison) const;

    OutputFormat m_format;
    std::optional<Screen> m_screen;
    Basis m_basis;
    Descriptions m_descriptions;
    bool m_keepsPrivateDetails;
    QString m_chartPath;
    QString m_articlePath;
    Platform m_platform;
    ChartOptions m_chart;
};

}
