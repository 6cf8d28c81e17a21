// SPDX-License-Identifier: GPL-3.0-or-later
#include "exclusion.h"

#include "notices.h"

namespace mitibench {
namespace {

/// A whole group goes by its id, and not by a dozen names.
TestNames shortened(TestNames tests)
{
    for (const TestGroup group : {TestGroup::Kernel, TestGroup::Sweep}) {
        const auto isOfGroup = [group](const TestName &test) { return test.key.group() == group; };
        const auto isNamed = [&](const QString &id) {
            return std::ranges::any_of(tests, [&](const TestName &test) { return test.key.test == id; });
        };
        if (std::ranges::all_of(testsOf(group), isNamed)) {
            tests.removeIf(isOfGroup);
            const QString pattern = specOf(group).id + ".*"_L1;
            tests << TestName{{pattern}, pattern};
        }
    }
    return tests;
}

}

Notice noticeOf(const QList<Exclusion> &alike)
{
    TestNames tests;
    QStringList copyCounts;
    QStringList hosts;
    for (const Exclusion &exclusion : alike) {
        if (const auto &test = exclusion.test) {
            tests << *test;
            copyCounts << (test->key.copies ? QString::number(*test->key.copies) : u"?"_s);
        }
        hosts << exclusion.host.value_or(QString());
    }
    copyCounts.removeDuplicates();
    switch (alike.first().reason) {
    case Exclusion::Reason::OtherVersion:
        return notices::versionsDiffer(tests);
    case Exclusion::Reason::OtherFigure:
        return notices::figuresDiffer(tests);
    case Exclusion::Reason::FailedInPool:
        return notices::failedInPool(tests);
    case Exclusion::Reason::Fragment:
        return notices::fragmentLeftOut(tests);
    case Exclusion::Reason::MissingTest:
    case Exclusion::Reason::MissingSize:
        return notices::missingTests(shortened(tests));
    case Exclusion::Reason::MissingCopies:
        return notices::missingCopies(copyCounts.join(", "_L1));
    case Exclusion::Reason::UnpairedHost:
        return notices::unpairedHosts(hosts.join(", "_L1));
    case Exclusion::Reason::SkippedOnBothSides:
        break;
    }
    return notices::skippedOnBothSides(tests);
}

}
