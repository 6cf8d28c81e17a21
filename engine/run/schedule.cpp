// SPDX-License-Identifier: GPL-3.0-or-later
#include "schedule.h"

#include <QSet>

#include <cmath>
#include <map>

namespace mitibench {
namespace {

struct PresetShape {
    int rounds = 0;
    Seconds length{};
    Seconds gatedLength{}; ///< With its pauses and its many starts, such a sample takes nearly twice as long.
    std::optional<Seconds> budget; ///< Some seconds inside the promised limit.
    QList<int> sizes;
    int fewestLightSamples = rounds; ///< Of the rows that weigh little in the answer.
    int fewestRounds = rounds;
};

PresetShape shapeOf(const RunPlan &plan)
{
    if (plan.toggle) {
        return {30, Seconds(0.2), Seconds(0.1), Seconds(55), {2000}};
    }
    switch (plan.preset) {
    case Preset::Quick:
        return {10, Seconds(0.15), Seconds(0.1), Seconds(57), {1000, 2000}, 5};
    case Preset::Standard:
        return {15, Seconds(0.3), Seconds(0.22), Seconds(288), {1000, 2000, 5000}, 15, 5};
    case Preset::Classic:
        break;
    }
    return {.rounds = 10,
            .length = Seconds(2),
            .gatedLength = Seconds(1),
            .sizes = {1000, 2000, 5000, 10000, 15000, 18000, 20000, 22000, 25000, 26000, 27000, 30000, 35000, 40000,
                      45000}};
}

/// As in Intel's sample input.
int classicTrials(int size)
{
    if (size <= 1000) {
        return 4;
    }
    return size <= 26000 ? 2 : 1;
}

Seconds trialTime(int size, double gflops)
{
    // Making the matrix and checking the solution are not part of the score, but do take time.
    return Seconds(0.05 + 2 * std::pow(size, 3) / 3e9 / gflops + 1.5e-8 * std::pow(size, 2));
}

/// Work that the user added must not be paid for with shorter samples.
bool keepsTimeLimit(const RunPlan &plan, const Capacity &capacity)
{
    return !plan.samples && !plan.sampleLength && plan.sizes.isEmpty() && plan.commands.isEmpty()
        && (!plan.toggle || (plan.tests.size() <= 3 && !plan.switchCommands))
        && std::ranges::all_of(plan.copies, [&](int copies) { return copies <= capacity.usableCpus; });
}

/// Without the tests that have sizes.
QStringList inRunOrder(const QStringList &chosen)
{
    QStringList ids = allTests() + chosen;
    ids.removeDuplicates();
    ids.removeIf([&](const QString &id) { return RowKey{id}.hasSizes() || !chosen.contains(id); });
    return ids;
}

int partsOf(const TestSpec &test, Seconds sampleLength)
{
    // A sample as long as UnixBench's is one process, as it is there.
    constexpr Seconds longestSplit{2};
    return sampleLength <= longestSplit ? std::max(1, qRound(sampleLength / test.processLength)) : 1;
}

Seconds assumedOverhead(const TestSpec &test, Seconds length, bool isGated)
{
    constexpr Seconds forEachProcess{0.0075};
    constexpr double shareOfPauses = 0.14;
    return forEachProcess + test.leadIn + (isGated ? shareOfPauses * length : Seconds());
}

QList<int> defaultCopies(int usableCpus)
{
    return usableCpus > 1 ? QList{1, usableCpus} : QList{1};
}

constexpr Seconds shortestSample{0.02};

constexpr double assumedGflopsPerThread = 25;
constexpr double mostBudgetForOneSize = 0.25;

}

bool isOpenEnded(const RowKey &row)
{
    return row.size || row.group() == TestGroup::Command;
}

int executionsOf(const RunPlan &plan, const UserCommand &command)
{
    const Schedule schedule(plan, {});
    int count = 1;
    for (const RowKey &row : schedule.rows()) {
        count += row.test == command.id() ? schedule.plannedSamples(row) : 0;
    }
    return plan.sideCount() * count;
}

qint64 linpackBytes(int size, int threads)
{
    constexpr qint64 bytesPerThread = qint64{32} << 20;
    return protocol::linpackMatrixBytes(size) + threads * bytesPerThread;
}

Schedule::Schedule(const RunPlan &plan, const Capacity &capacity)
    : m_commands(plan.commands)
    , m_budget(keepsTimeLimit(plan, capacity) ? shapeOf(plan).budget : std::nullopt)
    , m_fewestRounds(m_budget ? shapeOf(plan).fewestRounds : mostSamples)
    , m_samplesPerStep(plan.sideCount())
{
    addRows(plan, capacity);
    if (plan.uses(Program::Linpack)) {
        addLinpackRows(plan, capacity);
    }
    const QList<RowKey> round = std::exchange(m_order, {});
    if (plan.preset == Preset::Classic) {
        for (const RowKey &key : round) {
            m_order << QList<RowKey>(m_rows[key].planned, key);
        }
    } else {
        const int rounds = plan.samples.value_or(shapeOf(plan).rounds);
        for (int samples = rounds - 1; samples >= shapeOf(plan).fewestLightSamples && shortening({}) < 1; --samples) {
            limitLightRows(samples);
        }
        // Interleaved, so that a slow spell of the machine falls on all tests alike.
        for (int i = 0; i < rounds; ++i) {
            QList<RowKey> due = round;
            due.removeIf([&](const RowKey &key) { return i * plannedSamples(key) % rounds >= plannedSamples(key); });
            m_order << spreadOverRound(due);
        }
    }
}

void Schedule::limitLightRows(int samples)
{
    for (auto [key, row] : m_rows.asKeyValueRange()) {
        row.planned = row.isGated && !followsNeighbours(key.spec().bound) ? row.planned : samples * row.parts;
    }
}

bool Schedule::mayEndHere() const
{
    QSet<int> rounds;
    for (const Row &row : m_rows) {
        if (row.taken < row.planned) {
            rounds << (row.taken % row.parts == 0 ? row.taken / row.parts : 0);
        }
    }
    return rounds.size() == 1 && *rounds.begin() >= m_fewestRounds;
}

void Schedule::end()
{
    for (const RowKey &row : rows()) {
        drop(row);
    }
}

QList<RowKey> Schedule::spreadOverRound(const QList<RowKey> &rows) const
{
    std::multimap<double, RowKey> byMoment;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const int parts = m_rows[rows[i]].parts;
        for (int part = 0; part < parts; ++part) {
            byMoment.emplace((part + static_cast<double>(i) / static_cast<double>(rows.size())) / parts, rows[i]);
        }
    }
    QList<RowKey> steps;
    for (const auto &[moment, row] : byMoment) {
        steps << row;
    }
    return steps;
}

void Schedule::addRows(const RunPlan &plan, const Capacity &capacity)
{
    const PresetShape shape = shapeOf(plan);
    const QStringList ids = inRunOrder(plan.chosenTests());
    for (const int copies : plan.copies.isEmpty() ? defaultCopies(capacity.usableCpus) : plan.copies) {
        for (const QString &id : ids) {
            const TestSpec *test = findIndexTest(id);
            // Only the index has a score for all CPUs by default.
            if (plan.copies.isEmpty() && copies > 1 && (test == nullptr || plan.toggle)) {
                continue;
            }
            const bool isGated = capacity.hasReferences && copies == 1 && specOf(id).bound != Bound::Unsliced;
            const TestSpec::Classic usual = test != nullptr && plan.preset == Preset::Classic
                ? test->classic
                : TestSpec::Classic{specOf(id).lengthShare * (isGated ? shape.gatedLength : shape.length),
                                    shape.rounds};
            const Seconds length = plan.sampleLength.value_or(usual.length);
            // A switch that takes a command is too slow to be made for each part.
            const int parts = isGated && !plan.switchCommands ? partsOf(specOf(id), length) : 1;
            addRow({id, copies},
                   {.length = length / parts,
                    .overhead = assumedOverhead(specOf(id), length / parts, isGated) * m_samplesPerStep,
                    .planned = plan.samples.value_or(usual.samples) * parts,
                    .parts = parts,
                    .isGated = isGated});
        }
    }
}

void Schedule::addLinpackRows(const RunPlan &plan, const Capacity &capacity)
{
    const PresetShape shape = shapeOf(plan);
    for (const int copies : plan.copies.isEmpty() ? QList{capacity.usableCpus} : plan.copies) {
        const int threads = std::min({copies, capacity.usableCpus, capacity.mostBlasThreads});
        QList<int> sizes = plan.sizes;
        if (sizes.isEmpty()) {
            sizes = shape.sizes;
            // The smallest stays, so that a machine without room for any is told so.
            while (sizes.size() > 1 && capacity.freeBytes
                   && linpackBytes(sizes.last(), threads) > *capacity.freeBytes / 10 * 9) {
                sizes.removeLast();
            }
        }
        for (const int size : std::as_const(sizes)) {
            addRow({linpackId, threads, size},
                   {{},
                    trialTime(size, assumedGflopsPerThread * threads) * m_samplesPerStep,
                    plan.samples.value_or(plan.preset == Preset::Classic ? classicTrials(size) : shape.rounds)});
        }
    }
}

void Schedule::addRow(const RowKey &key, const Row &row)
{
    if (!m_rows.contains(key)) {
        m_rows[key] = row;
        m_order << key;
    }
}

std::pair<Seconds, Seconds> Schedule::outstanding() const
{
    Seconds lengths{};
    Seconds overheads{};
    for (const Row &row : m_rows) {
        lengths += row.length * m_samplesPerStep * (row.planned - row.taken);
        overheads += row.overhead * (row.planned - row.taken);
    }
    return {lengths, overheads};
}

double Schedule::shortening(Seconds elapsed) const
{
    const auto [lengths, overheads] = outstanding();
    return m_budget && lengths > Seconds(0) ? std::clamp((*m_budget - elapsed - overheads) / lengths, 0.0, 1.0) : 1;
}

Step Schedule::next(Seconds elapsed) const
{
    const Row row = m_rows[m_order.first()];
    const auto command = std::ranges::find(m_commands, m_order.first().test, &UserCommand::id);
    return {m_order.first(),
            std::max(row.length * shortening(elapsed), std::min(row.length, shortestSample / row.parts)),
            command == m_commands.end() ? std::nullopt : std::optional(*command),
            std::nullopt,
            row.isGated,
            (row.taken + 1) % row.parts == 0};
}

Seconds Schedule::plannedTime(const RowKey &key) const
{
    const Row row = m_rows.value(key);
    return (row.length * m_samplesPerStep * shortening({}) + row.overhead) * row.planned;
}

Seconds Schedule::remaining(Seconds elapsed) const
{
    const auto [lengths, overheads] = outstanding();
    return lengths * shortening(elapsed) + overheads;
}

QList<RowKey> Schedule::complete(const Step &step, Seconds took, std::optional<double> gflops)
{
    m_order.removeFirst();
    Row &done = m_rows[step.row];
    ++done.taken;
    done.overhead += (std::max(took - step.length * m_samplesPerStep, Seconds(0)) - done.overhead) / done.taken;

    // Where starting a process is slow, the starts would leave no time for the work.
    if (step.endsSample && done.parts > 1 && step.length < done.length / 2) {
        takeInFewerParts(step.row);
    }
    QList<RowKey> tooSlow;
    bool isNextSize = true;
    for (auto [key, row] : m_rows.asKeyValueRange()) {
        if (!gflops || row.taken > 0 || row.planned == 0 || !key.size || key.copies != step.row.copies) {
            continue;
        }
        row.overhead = trialTime(*key.size, *gflops) * m_samplesPerStep;
        // Judged by the size just before it, since small sizes understate the speed.
        if (m_budget && (std::exchange(isNextSize, false) || !tooSlow.isEmpty())
            && row.overhead * row.planned > *m_budget * mostBudgetForOneSize) {
            tooSlow << key;
        }
    }
    for (const RowKey &key : std::as_const(tooSlow)) {
        drop(key);
    }
    return tooSlow;
}

void Schedule::takeInFewerParts(const RowKey &key)
{
    Row &row = m_rows[key];
    const int before = std::exchange(row.parts, std::max(1, row.parts / 3));
    row.length *= static_cast<double>(before) / row.parts;
    row.planned = row.planned / before * row.parts;
    row.taken = row.taken / before * row.parts;
    int seen = 0;
    for (const RowKey &step : std::exchange(m_order, {})) {
        if (step != key || seen++ % before < row.parts) {
            m_order << step;
        }
    }
}

void Schedule::continueAfter(const QList<TestResult> &results)
{
    QMap<RowKey, qsizetype> done;
    for (const TestResult &result : results) {
        if (const auto row = m_rows.find(result.key); row != m_rows.end()) {
            row->taken = std::min(row->planned, static_cast<int>(result.samples.size()) * row->parts);
            done[result.key] = result.failure ? row->planned : row->taken;
            row->planned = result.failure ? row->taken : row->planned;
        }
    }
    for (const RowKey &key : done.isEmpty() ? QList<RowKey>() : std::exchange(m_order, {})) {
        if (--done[key] < 0) {
            m_order << key;
        }
    }
}

void Schedule::expect(const Step &step, Seconds took)
{
    m_rows[step.row].overhead = std::max(took - step.length * m_samplesPerStep, Seconds(0));
}

void Schedule::drop(const RowKey &row)
{
    m_order.removeAll(row);
    m_rows[row].planned = m_rows[row].taken;
}

}
