// SPDX-License-Identifier: GPL-3.0-or-later
#include "privacy.h"

#include "redactor.h"

namespace mitibench {
namespace {

class Publisher
{
public:
    explicit Publisher(const QStringList &hosts)
        : m_redactor(hosts)
    {
    }

    void redact(QString &text) const { text = m_redactor.freeText(text); }

    void redactHost(QString &host) const { host = m_redactor.host(host); }

    void redact(Fact &fact) const { fact = m_redactor.fact(fact); }

    /// Only a command or another tool's test has the user's words in its id. Ids that differed still do.
    void redact(RowKey &key)
    {
        if (!isOfUser(key)) {
            return;
        }
        if (!m_ids.contains(key.test)) {
            const qsizetype start =
                1 + key.test.indexOf(u'.', key.group() == TestGroup::Tool ? toolTestPrefix.size() : 0);
            const QString id = key.test.first(start) + m_redactor.freeText(key.test.sliced(start));
            const int namesakes = m_namesakes[id]++;
            m_ids[key.test] = namesakes == 0 ? id : u"%1 (%2)"_s.arg(id, QString::number(namesakes + 1));
        }
        key.test = m_ids[key.test];
    }

    void redact(TestName &test)
    {
        if (isOfUser(test.key)) {
            test.saved = m_redactor.freeText(test.saved);
            redact(test.key);
        }
    }

    void redact(Line &line) { redactAll(line.name, line.estimate.key, line.command); }

    void redact(Bill::Item &item) { redact(item.areas); }

    /// A kernel that was built at home may name a folder or a host.
    void redact(Suspect::Difference &difference) { redactAll(difference.before, difference.after); }

    void redact(ComparisonRow &row) { redactAll(row.key, row.name, row.parts); }

    void redact(Notice &notice)
    {
        redact(notice.subject);
        for (Argument &argument : notice.arguments) {
            if (auto *text = std::get_if<QString>(&argument)) {
                redact(*text);
            } else if (auto *tests = std::get_if<TestNames>(&argument)) {
                redact(*tests);
            }
        }
    }

    void redact(TestResult &result)
    {
        TestName name = result.testName();
        redactAll(name, result.failure);
        result.key = name.key;
        result.name = name.saved;
    }

    void redact(Run &run)
    {
        redactAll(run.label, run.comment, run.results, run.warnings, run.system.kernel.release,
                  run.system.kernel.version);
        std::ranges::for_each(run.notes, [this](QString &text) { redact(text); });
        if (run.system.guestOf) {
            redactAll(run.system.guestOf->kernel.release, run.system.guestOf->kernel.version);
        }
        if (run.system.host) {
            redactHost(*run.system.host);
        }
        if (run.source) {
            redact(run.source->fileName);
        }
    }

    template<typename T>
    void redact(std::optional<T> &value)
    {
        if (value) {
            redact(*value);
        }
    }

    template<typename T>
    void redact(QList<T> &list)
    {
        std::ranges::for_each(list, [this](T &item) { redact(item); });
    }

    void redactAll(auto &...parts) { (redact(parts), ...); }

private:
    static bool isOfUser(const RowKey &key)
    {
        return key.group() == TestGroup::Command || key.group() == TestGroup::Tool;
    }

    Redactor m_redactor;
    QHash<QString, QString> m_ids;
    QHash<QString, int> m_namesakes;
};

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
    Publisher publisher(hostsOf(comparison));
    for (Configuration &configuration : comparison.configurations) {
        publisher.redactAll(configuration.name, configuration.runs, configuration.caveats);
    }
    makeNamesDistinct(comparison.configurations);
    comparison.facts.removeIf([](const FactRow &row) { return row.fact.kind == FactKind::Host; });
    for (FactRow &row : comparison.facts) {
        publisher.redactAll(row.fact, row.sides);
    }
    publisher.redactAll(comparison.rows, comparison.warnings);
    if (comparison.twoByTwo) {
        for (TwoByTwo::Row &row : comparison.twoByTwo->rows) {
            publisher.redact(row.source);
        }
        publisher.redactAll(comparison.twoByTwo->areas);
    }
    for (Finding &finding : comparison.findings) {
        publisher.redactAll(finding.areas, finding.slower, finding.faster, finding.failed);
    }
    if (comparison.bill) {
        Bill &bill = *comparison.bill;
        publisher.redactAll(bill.total, bill.shares, bill.modes, bill.rest, bill.lead);
    }
    for (Suspect &suspect : comparison.suspects) {
        publisher.redact(suspect.differences);
    }
    for (QList<Suspect::Difference> &options : comparison.otherOptions) {
        publisher.redact(options);
    }
    for (Forecast &forecast : comparison.forecasts) {
        publisher.redact(forecast.name);
    }
    for (HostChange &host : comparison.hosts) {
        publisher.redactHost(host.host);
        publisher.redact(host.line);
    }
    for (Fleet &fleet : comparison.fleets) {
        publisher.redact(fleet.line);
        for (QStringList *hosts : {&fleet.missingFromBaseline, &fleet.missingFromSide}) {
            std::ranges::for_each(*hosts, [&](QString &host) { publisher.redactHost(host); });
        }
    }
    for (Exclusion &exclusion : comparison.excluded) {
        if (exclusion.host) {
            publisher.redactHost(*exclusion.host);
        }
        publisher.redact(exclusion.test);
    }
    if (comparison.gate) {
        publisher.redact(comparison.gate->reasons);
    }
    comparison.asides.clear();
    return comparison;
}

}
