// SPDX-License-Identifier: GPL-3.0-or-later
#include "processexecutor.h"

#include "engine/model/knowncauses.h"
#include "engine/model/secrets.h"
#include "engine/protocol/protocol.h"
#include "engine/storage/files.h"
#include "engine/system/capacity.h"
#include "engine/system/kernelconfiguration.h"
#include "engine/system/sensors.h"
#include "engine/system/snapshot.h"
#include "notices.h"
#include "surroundings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>
#include <QUuid>

#include <cmath>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace mitibench {
namespace {

Result<QMap<QString, QString>> describeProgram(const ChildCommand &command)
{
    const auto lines = runChild(command, [] { return true; });
    if (!lines) {
        return lines.error();
    }
    QMap<QString, QString> facts;
    for (const auto &[keyword, rest] : *lines) {
        if (keyword == QLatin1StringView(protocol::factLine) && !rest.section(u' ', 1).isEmpty()) {
            facts[rest.section(u' ', 0, 0)] = rest.section(u' ', 1);
        }
    }
    return facts;
}

std::optional<QString> factNamed(const QMap<QString, QString> &facts, const QString &name)
{
    return facts.contains(name) ? std::optional(facts[name]) : std::nullopt;
}

Seconds cpuTimeOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
        + std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Only a solve of some length shows it: a small one is mostly the work of one thread.
bool ranOnOneCpu(int size, int threads, const Conditions &conditions)
{
    constexpr int smallestSize = 2000;
    return threads > 1 && size >= smallestSize && conditions.userTime
        && *conditions.userTime + conditions.systemTime.value_or(Seconds()) < 1.02 * conditions.length;
}

QString optionText(std::string_view option, double value)
{
    return QString::fromLatin1(option) + QString::number(value);
}

QStringList switchOptionFor(const Step &step)
{
    return step.setting ? QStringList{QString::fromStdString("--" + protocol::textOf(*step.setting))} : QStringList();
}

}

ProcessExecutor::ProcessExecutor(const QString &programFolder)
{
    for (const QString &name : {u"mitibench-workload"_s, u"mitibench-apps"_s, u"mitibench-linpack"_s}) {
        m_programs << (programFolder.isEmpty() ? companionPath(name) : QDir(programFolder).filePath(name));
    }
}

Result<Setting> ProcessExecutor::prepare(const RunPlan &plan)
{
    if (!SystemRoot().exists(u"proc/self/exe"_s)) {
        return notices::procHidden();
    }
    m_scratchFolder = plan.scratchFolder.isEmpty() ? defaultScratchFolder() : QDir(plan.scratchFolder).absolutePath();
    if (const Status writable = checkWritable(m_scratchFolder); !writable) {
        return writable.error();
    }
    const QString describeOption = QString::fromLatin1(protocol::describeOption);
    const auto build =
        describeProgram({pathOf(Program::Workload), {describeOption}, workloadEnvironment(), Seconds(30)});
    if (!build) {
        return build.error();
    }
    Setting setting{.system = readSystem()};
    setting.capacity = readCapacity(setting.system);
    const SystemRoot root;
    setting.kernelConfiguration =
        readKernelConfiguration(configurationFilesOf(setting.system.kernel.release.value_or(QString())));
    noteConfiguration(setting.system.kernel, setting.kernelConfiguration);
    m_allowedCpus = readAllowedCpus(root);
    m_cpus = chooseCpus(root, readCores(root));
    setting.method = {
        .variant = factNamed(*build, u"variant"_s),
        .compiler = factNamed(*build, u"compiler"_s),
        .flags = factNamed(*build, u"flags"_s),
        .libc = factNamed(*build, u"libc"_s),
        .shell = QFileInfo(u"/bin/sh"_s).canonicalFilePath().section(u'/', -1),
        .utilities = providerOfUtilities(),
        .locale = localeInEffect(),
        .scratchFileSystem = QString::fromLatin1(QStorageInfo(m_scratchFolder).fileSystemType()),
    };
    if (build->value(u"sanitized"_s) == "1"_L1) {
        setting.warnings << notices::sanitized();
    }
    if (!plan.commands.isEmpty() && setting.system.isInFlatpak()) {
        setting.warnings << notices::commandInSandbox();
    }
    // If one of these fails, so will its tests, each with the cause. The others can still run.
    if (plan.uses(Program::Apps)) {
        if (const auto libraries =
                describeProgram({pathOf(Program::Apps), {describeOption}, workloadEnvironment(), Seconds(30)})) {
            setting.method.sqlite = factNamed(*libraries, u"sqlite"_s);
            setting.method.zstd = factNamed(*libraries, u"zstd"_s);
        }
    }
    if (plan.uses(Program::Linpack)) {
        if (const auto blas = describeProgram(linpackCommand({describeOption}, setting.capacity.usableCpus))) {
            setting.method.blas = factNamed(*blas, u"blas"_s);
            setting.method.blasKernel = factNamed(*blas, u"kernel"_s);
            setting.capacity.mostBlasThreads = std::max(1, blas->value(u"threads"_s).toInt());
            const int asked = plan.copies.isEmpty() ? mostCopies : std::ranges::max(plan.copies);
            if (const int wanted = std::min(asked, setting.capacity.usableCpus);
                setting.capacity.mostBlasThreads < wanted) {
                setting.warnings << notices::blasHasFewThreads(setting.capacity.mostBlasThreads, wanted);
            }
        }
    }
    return setting;
}

bool ProcessExecutor::holdOffSleep()
{
    m_inhibitor = std::make_unique<SleepInhibitor>(QCoreApplication::translate("Text", "Mitibench is measuring"));
    return m_inhibitor->isGranted()
        || !maySleepByItself(SystemRoot(), qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP"));
}

Result<Measurement> ProcessExecutor::measure(const Step &step, const KeepGoing &keepGoing)
{
    if (!step.command) {
        return measureWithConditions(step, keepGoing);
    }
    auto servers = std::ranges::find(m_servers, step.row.test, &decltype(m_servers)::value_type::first);
    if (servers == m_servers.end()) {
        servers = m_servers.emplace(servers, step.row.test, std::make_unique<CommandServers>(*step.command));
    }
    Result<Measurement> measurement = measureWithServers(step, *servers->second, keepGoing);
    // A server keeps the switch that it was started with, so each side of a toggle needs its own.
    if (const auto failure = step.setting && measurement ? servers->second->cleanUp() : std::nullopt) {
        measurement->warnings << *failure;
    }
    return measurement;
}

Result<Measurement> ProcessExecutor::measureWithServers(const Step &step, CommandServers &servers,
                                                        const KeepGoing &keepGoing)
{
    const Status isSetUp = servers.setUp(
        {pathOf(Program::Workload), switchOptionFor(step), QProcessEnvironment::systemEnvironment()}, keepGoing);
    const Result<ProcessUsage> before = isSetUp ? servers.usage() : isSetUp.error();
    Result<Measurement> measurement = before ? measureWithConditions(step, keepGoing) : before.error();
    const Result<ProcessUsage> after = measurement ? servers.usage() : measurement.error();
    if (!after) {
        return after.error();
    }
    // A service that was restarted counts from zero.
    const Seconds user = std::max(after->user - before->user, Seconds(0));
    const Seconds system = std::max(after->system - before->system, Seconds(0));
    Conditions &conditions = measurement->conditions;
    conditions.userTime = conditions.userTime.value_or(Seconds()) + user;
    conditions.systemTime = conditions.systemTime.value_or(Seconds()) + system;
    conditions.serverTime = user + system;
    if (conditions.foreignCpuTime) {
        *conditions.foreignCpuTime -= user + system;
    }
    if (step.setting && !step.command->uses.isEmpty()) {
        measurement->warnings << notices::serviceNotSwitched({{step.row}});
    }
    return measurement;
}

QList<Notice> ProcessExecutor::cleanUp()
{
    QList<Notice> failures;
    for (; !m_servers.empty(); m_servers.pop_back()) {
        if (const std::optional<Notice> failure = m_servers.back().second->cleanUp()) {
            failures << *failure;
        }
    }
    return failures;
}

Result<Measurement> ProcessExecutor::measureWithConditions(const Step &step, const KeepGoing &keepGoing)
{
    const SystemRoot root;
    const auto before = readCpuTimes(root, m_allowedCpus);
    const Seconds ownBefore = cpuTimeOfChildren();
    const Seconds sleptBefore = timeSuspended();
    const Seconds start = now();
    m_energy.start();
    // Once, and under load if the sample is long enough: afterwards the clock has dropped, and each reading interrupts
    // the CPUs.
    std::optional<double> clock;
    bool hasReadClock = false;
    const KeepGoing watch = [&] {
        if (step.endsSample && !hasReadClock && now() - start >= step.length / 2) {
            hasReadClock = true;
            clock = readClockMegahertz(root);
        }
        return keepGoing();
    };

    Result<Measurement> measurement = step.row.spec().program == Program::Linpack ? takeTrial(step, watch)
        : step.readsOutput                                                        ? readFigures(step, watch)
                                                                                  : takeSample(step, watch);
    if (!measurement) {
        return measurement;
    }
    Conditions &conditions = measurement->conditions;
    if (const auto after = readCpuTimes(root, m_allowedCpus); after && before) {
        conditions.foreignCpuTime = after->busy - before->busy - (cpuTimeOfChildren() - ownBefore);
        conditions.watchedCpus = after->cpus;
        conditions.stealTime = std::max(after->steal - before->steal, Seconds(0));
    }
    conditions.watched = now() - start;
    conditions.joules = m_energy.joulesAfter(conditions.watched);
    if (step.endsSample) {
        conditions.clockMegahertz = hasReadClock ? clock : readClockMegahertz(root);
        conditions.temperatureCelsius = readCpuCelsius(root);
    }
    measurement->wasSuspended = hasSleptSince(sleptBefore);
    return measurement;
}

Seconds ProcessExecutor::now() const
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Result<Measurement> ProcessExecutor::readFigures(const Step &step, const KeepGoing &keepGoing)
{
    // In memory and without a name, so that no kill can leave it behind.
    QFile file;
    if (!file.open(memfd_create("output", MFD_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle)) {
        return notices::workloadFailed("memfd_create: "_L1 + qt_error_string(errno));
    }
    Step once = step;
    once.length = Seconds(1e-9);
    Result<Measurement> measurement = takeSample(once, keepGoing, u"/proc/%1/fd/%2"_s.arg(getpid()).arg(file.handle()));
    const QStringList outputs =
        QString::fromUtf8(file.readAll()).split(QChar::Null).mid(0, step.row.copies.value_or(1));
    const Result<QList<CommandFigure>> figures =
        measurement ? figuresPrintedBy(*step.command, outputs) : measurement.error();
    if (!figures) {
        return withoutSecretsOf(*step.command, figures.error());
    }
    measurement->figures = *figures;
    return measurement;
}

Result<Measurement> ProcessExecutor::takeSample(const Step &step, const KeepGoing &keepGoing, const QString &outputFile)
{
    const Result<Readings> readings = runProcess(step, keepGoing, outputFile);
    if (!readings) {
        return readings.error();
    }
    const QList<double> result = numbersOf(*readings, protocol::resultLine);
    const Seconds length(result[1]);
    const Seconds unitOfTime(step.row.spec().unit == "lpm"_L1 ? 60 : 1);
    Measurement measurement{result[0] / (length / unitOfTime), {length}};
    addReadings(measurement.conditions, *readings);
    if (!numbersOf(*readings, protocol::leftRunningLine).isEmpty()) {
        measurement.warnings << notices::commandLeftWork({{step.row}});
    } else if (step.command && !step.readsOutput && isMostlyShell(step, measurement.rate)) {
        measurement.warnings << notices::commandAsShortAsShell({{step.row}});
    }
    return measurement;
}

bool ProcessExecutor::isMostlyShell(Step step, double rate)
{
    constexpr double largestShare = 1.0 / 3;
    const int copies = step.row.copies.value_or(1);
    if (!m_emptyCommandRates.contains(copies)) {
        step.command->text = u":"_s;
        step.command->prepare.clear();
        step.length = Seconds(0.03);
        const Result<Readings> readings = runProcess(step, [] { return true; });
        const QList<double> result = readings ? numbersOf(*readings, protocol::resultLine) : QList<double>{1, 0};
        m_emptyCommandRates[copies] = result[0] / result[1];
    }
    return rate > largestShare * m_emptyCommandRates[copies];
}

Result<Readings> ProcessExecutor::runProcess(const Step &step, const KeepGoing &keepGoing,
                                             const QString &outputFile) const
{
    const int copies = step.row.copies.value_or(1);
    const TestSpec &test = step.row.spec();
    const QString folder = m_scratchFolder + "/mitibench-"_L1 + QUuid::createUuid().toString(QUuid::Id128);
    // In so short a process, cold caches would weigh on the score.
    const Seconds leadIn = step.isGated ? std::max(test.leadIn, Seconds(0.0015)) : test.leadIn;
    ChildCommand command{pathOf(test.program),
                         switchOptionFor(step) << step.row.test << QString::number(copies)
                                               << QString::number(step.length.count()) << folder,
                         workloadEnvironment(), 2 * step.length + Seconds(30 + 2 * copies)};
    command.arguments << optionText(protocol::pinOption, static_cast<int>(test.pinning))
                      << optionText(protocol::leadInOption, leadIn.count())
                      << optionText(protocol::gateOption, step.isGated ? 1 : 0)
                      << optionText(protocol::memoryOption,
                                    step.isGated && step.endsSample && followsNeighbours(test.bound) ? 1 : 0);
    QStringList cpus;
    for (const int cpu : m_cpus.cpusFor(test.pinning != Pinning::None, step.isGated)) {
        cpus << QString::number(cpu);
    }
    if (!cpus.isEmpty()) {
        command.arguments << QString::fromLatin1(protocol::cpusOption) + cpus.join(u',');
    }
    if (const auto &own = step.command) {
        command.environment = QProcessEnvironment::systemEnvironment();
        command.arguments << optionText(protocol::besideOption, step.readsOutput ? 1 : 0);
        command.arguments << u"--"_s << command.shellArgumentFor(own->text) << own->folder
                          << QString::number(own->timeLimit.count()) << command.shellArgumentFor(own->prepare)
                          << outputFile;
        *command.timeLimit += 2 * own->timeLimit;
    }
    const Result<Readings> readings = readingsFrom(command, keepGoing, protocol::resultLine, 2);
    // The supervisor removes it, unless it was killed.
    QDir(folder).removeRecursively();
    return !readings && step.command ? withoutSecretsOf(*step.command, readings.error()) : readings;
}

Result<Measurement> ProcessExecutor::takeTrial(const Step &step, const KeepGoing &keepGoing) const
{
    const int size = step.row.size.value_or(1);
    const int threads = step.row.copies.value_or(1);
    const qint64 needed = linpackBytes(size, threads);
    if (const auto free = readFreeBytes(SystemRoot()); free && needed > *free) {
        return notices::doesNotFit(size, needed >> 20, *free >> 20);
    }
    // The threads are its own. Those of OpenBLAS would only spin beside them.
    ChildCommand command =
        linpackCommand(switchOptionFor(step) << QString::number(size) << QString::number(threads), 1);
    // No CPU that can hold the matrix is that slow, so a trial that takes longer has hung.
    constexpr double slowestFlops = 2e7;
    command.timeLimit = Seconds(30 + std::pow(size, 3) / slowestFlops);
    const Result<Readings> readings = readingsFrom(command, keepGoing, protocol::trialLine, 7);
    if (!readings) {
        return readings.error();
    }
    const QList<double> field = numbersOf(*readings, protocol::trialLine);
    const LinpackTrial trial{qRound(field[0]),   qRound(field[1]),   Seconds(field[2]), field[3],
                             ifFinite(field[4]), ifFinite(field[5]), field[6] == 1};
    Measurement measurement{trial.gflops, {trial.time}, trial};
    addReadings(measurement.conditions, *readings);
    if (const int cpus = qRound(numbersOf(*readings, protocol::cpusLine).value(0, threads)); cpus < threads) {
        measurement.warnings << notices::threadsConfined(threads, cpus);
    } else if (ranOnOneCpu(size, threads, measurement.conditions)) {
        measurement.warnings << notices::threadsConfined(threads, 1);
    }
    return measurement;
}

ChildCommand ProcessExecutor::linpackCommand(const QStringList &arguments, int blasThreads) const
{
    // Inherited, so that OPENBLAS_CORETYPE and the library path apply.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"OPENBLAS_NUM_THREADS"_s, QString::number(blasThreads));
    environment.insert(u"OMP_NUM_THREADS"_s, QString::number(blasThreads));
    // With these, OpenMP or OpenBLAS binds the first thread to one CPU while it loads, and our threads inherit that.
    for (const QString &name :
         {u"OMP_PROC_BIND"_s, u"OMP_PLACES"_s, u"OMP_THREAD_LIMIT"_s, u"GOMP_CPU_AFFINITY"_s, u"KMP_AFFINITY"_s}) {
        environment.remove(name);
    }
    environment.insert(u"OPENBLAS_MAIN_FREE"_s, u"1"_s);
    return {pathOf(Program::Linpack), arguments, environment, Seconds(30)};
}

}
