// SPDX-License-Identifier: GPL-3.0-or-later
#include "privacy.h"

#include "redactor.h"

namespace mitibench {
namespace {

/// Only a command or another tool's test has a name of the user's. Its id, which rows are found by, is not shown to
/// readers.
void redact(TestName &test, const Redactor &redactor)
{
    if (test.key.group() == TestGroup::Command || test.key.group() == TestGroup::Tool) {
        test.saved = redactor.freeText(test.text());
    }
}

void redact(Notice &warning, const Redactor &redactor)
{
    warning.subject = warning.subject ? std::optional(redactor.freeText(*warning.subject)) : std::nullopt;
    for (Argument &argument : warning.arguments) {
        if (auto *text = std::get_if<QString>(&argument)) {
            *text = redactor.freeText(*text);
        } else if (auto *tests = std::get_if<TestNames>(&argument)) {
            std::ranges::for_each(*tests, [&](TestName &test) { redact(test, redactor); });
        }
    }
}

/// All that is shown of a single run.
void redact(Configuration &configuration, const Redactor &redactor)
{
    configuration.name = redactor.freeText(configuration.name);
    for (Run &run : configuration.runs) {
        std::optional<QString> &release = run.system.kernel.release;
        run.label = redactor.freeText(run.label);
        for (TestResult &result : run.results) {
            TestName name = result.testName();
            redact(name, redactor);
            result.name = name.saved;
        }
        release = release ? std::optional(redactor.freeText(*release)) : std::nullopt;
    }
}

QStringList hostsOf(const Comparison &comparison)
{
    QStringList hosts;
    for (const Configuration &configuration : comparison.configurations) {
        hosts << configuration.runsByHost().keys();
    }
    return hosts;
}

}

Comparison withoutPrivateDetails(Comparison comparison)
{
    const Redactor redactor(hostsOf(comparison));
    for (Configuration &configuration : comparison.configurations) {
        redact(configuration, redactor);
    }
    makeNamesDistinct(comparison.configurations);
    comparison.facts.removeIf([](const FactRow &row) { return row.fact.kind == FactKind::Host; });
    for (FactRow &row : comparison.facts) {
        row.fact = redactor.fact(row.fact);
        for (Fact &side : row.sides) {
            side = redactor.fact(side);
        }
    }
    for (ComparisonRow &row : comparison.rows) {
        redact(row.name, redactor);
    }
    if (comparison.twoByTwo) {
        for (TwoByTwo::Row &row : comparison.twoByTwo->rows) {
            redact(row.source.name, redactor);
        }
    }
    for (Finding &finding : comparison.findings) {
        std::ranges::for_each(finding.failed, [&](TestName &test) { redact(test, redactor); });
    }
    for (HostChange &host : comparison.hosts) {
        host.host = redactor.host(host.host);
    }
    for (Fleet &fleet : comparison.fleets) {
        for (QStringList *hosts : {&fleet.missingFromBaseline, &fleet.missingFromSide}) {
            std::ranges::transform(*hosts, hosts->begin(), [&](const QString &host) { return redactor.host(host); });
        }
    }
    for (Exclusion &exclusion : comparison.excluded) {
        exclusion.host = exclusion.host ? std::optional(redactor.host(*exclusion.host)) : std::nullopt;
        if (exclusion.test) {
            redact(*exclusion.test, redactor);
        }
    }
    for (Notice &warning : comparison.warnings) {
        redact(warning, redactor);
    }
    comparison.asides.clear();
    return comparison;
}

}
