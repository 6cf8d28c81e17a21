// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalogue.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>

#include <algorithm>
#include <functional>

namespace mitibench {
namespace {

/// In the order of TestGroup.
constexpr auto groupSpecs = std::to_array<GroupSpec>({
    {.id = indexId, .isDefault = true, .overallId = indexId},
    {.id = "kernel"_L1, .isDefault = true, .countsOperations = true},
    {.id = "apps"_L1, .isDefault = true, .countsOperations = true},
    {.id = "command"_L1},
    {.id = "sweep"_L1, .countsOperations = true},
    {.id = linpackId, .isDefault = true, .hasSizes = true, .overallId = linpackId},
    {.id = "tool"_L1},
});

QStringList sweepTests()
{
    QStringList ids;
    for (const protocol::WorkingSet &set : protocol::workingSets) {
        // Down to where the call takes most of the time.
        for (int reads = set.mostReads; reads >= 16; reads /= 4) {
            ids << QString::fromStdString(std::string(set.idStart) + std::to_string(reads));
        }
    }
    return ids;
}

QStringList testsWhere(const std::function<bool(const TestSpec &)> &holds)
{
    QStringList ids = allTests();
    ids.removeIf([&](const QString &id) { return !holds(specOf(id)); });
    return ids;
}

}

const GroupSpec &specOf(TestGroup group)
{
    return groupSpecs[static_cast<std::size_t>(group)];
}

const TestSpec &specOf(const QString &id)
{
    static const auto byId = [] {
        QHash<QString, const TestSpec *> specs;
        for (const TestSpec &test : testTable()) {
            specs[test.id] = &test;
        }
        return specs;
    }();
    static const TestSpec ofALog{.group = TestGroup::UnixBench, .unit = {}, .area = Area::None};
    // The ids that are made for a log's tests have no dot.
    static const TestSpec ofALaterRelease{.group = TestGroup::Kernel, .area = Area::None, .bound = Bound::Unsliced};
    if (const TestSpec *listed = byId.value(id)) {
        return *listed;
    }
    const qsizetype dot = id.indexOf(u'.');
    return dot < 0 ? ofALog : *byId.value(id.first(dot + 1), &ofALaterRelease);
}

const QList<TestSpec> &indexTests()
{
    static const QList<TestSpec> tests = [] {
        QList<TestSpec> scored = testTable();
        scored.removeIf([](const TestSpec &test) { return !test.baseline; });
        return scored;
    }();
    return tests;
}

const TestSpec *findIndexTest(const QString &id)
{
    const TestSpec &test = specOf(id);
    return test.baseline ? &test : nullptr;
}

const QStringList &allTests()
{
    static const QStringList ids = [] {
        QStringList runnable;
        for (const TestSpec &test : testTable()) {
            if (test.group != TestGroup::Command && test.group != TestGroup::Tool) {
                runnable << (test.group == TestGroup::Sweep ? sweepTests() : QStringList{test.id});
            }
        }
        return runnable;
    }();
    return ids;
}

const QStringList &testsOf(TestGroup group)
{
    static const auto tests = [] {
        std::array<QStringList, groupSpecs.size()> byGroup;
        for (const QString &id : allTests()) {
            byGroup[static_cast<std::size_t>(specOf(id).group)] << id;
        }
        return byGroup;
    }();
    return tests[static_cast<std::size_t>(group)];
}

QStringList defaultTests()
{
    return testsWhere([](const TestSpec &test) { return specOf(test.group).isDefault; });
}

QStringList briefTests()
{
    QStringList ids = allTests();
    ids.removeIf([](const QString &id) { return !specOf(id).isBrief; });
    return ids;
}

QStringList groupNames()
{
    QStringList names{u"all"_s};
    for (const QString &id : allTests()) {
        names << specOf(specOf(id).group).id << specOf(id).aliases;
    }
    names.removeDuplicates();
    return names;
}

QStringList expandTests(const QString &testOrGroup)
{
    if (allTests().contains(testOrGroup)) {
        return {testOrGroup};
    }
    return testsWhere([&](const TestSpec &test) {
        return specOf(test.group).id == testOrGroup || test.aliases.contains(testOrGroup)
            || (testOrGroup == "all"_L1 && test.group != TestGroup::Sweep);
    });
}

QStringList testsUnder(Stress stress)
{
    QStringList ids = testsWhere([stress](const TestSpec &test) { return test.stresses.contains(stress); });
    // A test of one operation shows it more clearly than a mixture.
    std::ranges::stable_sort(ids, {}, [stress](const QString &id) {
        return std::pair(specOf(id).stresses.indexOf(stress), specOf(id).group != TestGroup::Kernel);
    });
    return ids;
}

std::optional<SweepPoint> sweepPointOf(const QString &id)
{
    return protocol::sweepPointOf(id.toStdString());
}

QString nameOfTest(const QString &id, Wording wording)
{
    const TestSpec &test = specOf(id);
    const QString name =
        wording == Wording::English ? test.englishName() : QCoreApplication::translate("Test", test.name);
    if (test.group == TestGroup::Sweep) {
        const auto point = sweepPointOf(id);
        return point ? name.arg(QLocale(QLocale::English).toString(point->readsPerCall), workingSetText(*point))
                     : QString();
    }
    return test.group == TestGroup::Command ? id.sliced(test.id.size()) : name;
}

QString plainNameOfTest(const QString &id)
{
    const char *name = specOf(id).plainName;
    return name == nullptr ? QString() : QCoreApplication::translate("Test", name);
}

QString descriptionOfTest(const QString &id)
{
    return QCoreApplication::translate("Test", specOf(id).description);
}

QString workingSetText(const SweepPoint &point)
{
    return QLocale::c().formattedDataSize(static_cast<qint64>(point.workingSetBytes), 0);
}

}
