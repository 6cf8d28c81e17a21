// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/json/mapping.h"
#include "engine/model/rates.h"
#include "engine/model/run.h"
#include "runjson.h"

namespace mitibench {

// The saved format. Members added within a format version must be optional.

void fields(auto &field, Notice &notice)
{
    field("code", notice.code);
    QStringList texts = notice.texts();
    field("arguments", texts);
    if constexpr (requires { field.isReader; }) {
        notice.arguments = {texts.begin(), texts.end()};
    }
    field("line", notice.line);
    // `--json` output adds them, and can be imported.
    for (const char *key : {"message", "skipped"}) {
        field.derivedIfSet(key, [] { return std::optional<QString>(); });
    }
}

void fields(auto &field, Vulnerability &vulnerability)
{
    field("text", vulnerability.text);
    field("state", vulnerability.state);
    // They follow from the key that it stands under, so toJson adds them.
    for (const char *key : {"name", "cves"}) {
        field.derivedIfSet(key, [] { return std::optional<QString>(); });
    }
}

void fields(auto &field, CpuInfo &cpu)
{
    field("model", cpu.model);
    field("architecture", cpu.architecture);
    field("sockets", cpu.sockets);
    field("cores", cpu.cores);
    field("threads", cpu.threads);
    field("usable", cpu.usable);
    field("microcode", cpu.microcode);
    field("smt", cpu.smt);
    field("governor", cpu.governor);
    field("turbo", cpu.turbo);
}

void fields(auto &field, KernelInfo &kernel)
{
    field("release", kernel.release);
    field("version", kernel.version);
    field("bootParameters", kernel.bootParameters);
    field.ifSet("configuration", kernel.configuration);
    field.ifSet("options", kernel.options);
}

void fields(auto &field, Tuning &tuning)
{
    field("energyPreference", tuning.energyPreference);
    field("platformProfile", tuning.platformProfile);
    field("frequencyDriver", tuning.frequencyDriver);
    field("lowestMegahertz", tuning.lowestMegahertz);
    field("highestMegahertz", tuning.highestMegahertz);
    field("hugePages", tuning.hugePages);
    field("clockSource", tuning.clockSource);
    field("idleDriver", tuning.idleDriver);
    field("idleGovernor", tuning.idleGovernor);
    field("preemption", tuning.preemption);
    field("bpfScheduler", tuning.bpfScheduler);
    field("seccompFilters", tuning.seccompFilters);
    field.ifSet("cpuQuota", tuning.cpuQuota);
    field("bootParameters", tuning.bootParameters);
    field("coreKind", tuning.coreKind);
    field.ifSet("sysctls", tuning.sysctls);
}

void fields(auto &field, GuestHost &host)
{
    field("kernel", host.kernel);
    field("microcode", host.microcode);
    field("bios", host.bios);
    field("vulnerabilities", host.vulnerabilities);
    field("emulated", host.isEmulated);
}

void fields(auto &field, SystemInfo &system)
{
    field("cpu", system.cpu);
    field("kernel", system.kernel);
    field("vulnerabilities", system.vulnerabilities);
    field("host", system.host);
    field("distribution", system.distribution);
    field("memoryBytes", system.memoryBytes);
    field("board", system.board);
    field("bios", system.bios);
    field("hypervisor", system.hypervisor);
    field("sandbox", system.sandbox);
    field("power", system.power);
    field("bootId", system.bootId);
    field("loadAverage", system.loadAverage);
    field.ifSet("tuning", system.tuning);
    field.ifSet("guestOf", system.guestOf);
}

void fields(auto &field, Method &method)
{
    field("preset", method.preset);
    field("sampleSeconds", method.sampleLength);
    field("application", method.application);
    field("variant", method.variant);
    field("compiler", method.compiler);
    field("flags", method.flags);
    field("libc", method.libc);
    field("shell", method.shell);
    field.ifSet("utilities", method.utilities);
    field("locale", method.locale);
    field("scratchFileSystem", method.scratchFileSystem);
    field("blas", method.blas);
    field("blasKernel", method.blasKernel);
    field("sqlite", method.sqlite);
    field("zstd", method.zstd);
}

void fields(auto &field, QuietSlices &quiet)
{
    field("sharing", quiet.sharing);
    field("megahertz", quiet.megahertz);
    field("cycles", quiet.cycles);
    field("meanCycles", quiet.meanCycles);
}

void fields(auto &field, ReferenceReading &reading)
{
    field("megahertz", reading.megahertz);
    field("sharing", reading.sharing);
    field.ifSet("stalledSeconds", reading.stalled);
    field.ifSet("queuedSeconds", reading.queued);
    field.ifSet("quiet", reading.quiet);
    field.ifSet("memoryNanoseconds", reading.memoryNanoseconds);
}

void fields(auto &field, Conditions &conditions)
{
    field("seconds", conditions.length);
    field("watchedSeconds", conditions.watched);
    field("foreignCpuSeconds", conditions.foreignCpuTime);
    field("stealSeconds", conditions.stealTime);
    field("watchedCpus", conditions.watchedCpus);
    field("megahertz", conditions.clockMegahertz);
    field("celsius", conditions.temperatureCelsius);
    field.ifSet("userSeconds", conditions.userTime);
    field.ifSet("systemSeconds", conditions.systemTime);
    field.ifSet("references", conditions.references);
    field.ifSet("serverSeconds", conditions.serverTime);
    field.ifSet("joules", conditions.joules);
}

void fields(auto &field, LinpackTrial &trial)
{
    field("leadingDimension", trial.leadingDimension);
    field("alignmentKib", trial.alignmentKib);
    field("seconds", trial.time);
    field("gflops", trial.gflops);
    field("residual", trial.residual);
    field("normalizedResidual", trial.normalizedResidual);
    field("passed", trial.passed);
}

void fields(auto &field, FigurePattern &figure)
{
    field("pattern", figure.expression);
    field("unit", figure.unit);
    field("lowerIsBetter", figure.isLowerBetter);
}

void fields(auto &field, UserCommand &command)
{
    field("name", command.name);
    field("text", command.text);
    field("folder", command.folder);
    field("timeLimitSeconds", command.timeLimit);
    field.ifSet("figure", command.figure);
    field.ifSet("timed", command.isTimed);
    field.ifSet("setup", command.setup);
    field.ifSet("prepare", command.prepare);
    field.ifSet("cleanup", command.cleanup);
    field.ifSet("uses", command.uses);
}

void fields(auto &field, TestResult &result)
{
    field("test", result.key.test);
    field("copies", result.key.copies);
    field.ifSet("size", result.key.size);
    field("name", result.name);
    field("unit", result.unit);
    field.ifSet("costUnit", result.costUnit);
    field("value", result.value);
    field("baseline", result.baseline);
    field("samples", result.samples);
    field("conditions", result.conditions);
    field("trials", result.trials);
    field("failure", result.failure);
    field("command", result.command);
    field("workloadVersion", result.workloadVersion);
    field("printedSampleCount", result.printedSampleCount);
    field("printedSeconds", result.printedLength);
    const bool hasTrials = result.key.size && result.value && !result.samples.isEmpty();
    // It follows from the whole run, so savedForm fills it in.
    field.derived("steady", [] { return std::optional<double>(); });
    field.derived("index", [&] { return result.index(); });
    field.derivedIfSet("nanoseconds",
                       [&] { return inNanoseconds(result.key.timePerOperation(result.value, result.unit)); });
    field.derivedIfSet("average",
                       [&] { return hasTrials ? std::optional(arithmeticMean(result.samples)) : std::nullopt; });
    field.derivedIfSet("maximum",
                       [&] { return hasTrials ? std::optional(std::ranges::max(result.samples)) : std::nullopt; });
}

void fields(auto &field, PrintedScore &score)
{
    field("copies", score.copies);
    field("group", score.group);
    field("value", score.value);
}

void fields(auto &field, Source &source)
{
    field("format", source.format);
    field("version", source.version);
    field("fileName", source.fileName);
    field("printedScores", source.printedScores);
    field.ifSet("order", source.order);
}

void fields(auto &field, Score &score)
{
    field("copies", score.copies);
    field("index", score.index);
    field("tests", score.tests);
}

void fields(auto &field, Pairing &pairing)
{
    field("mitigation", pairing.setting.mitigation);
    field("on", pairing.setting.isOn);
    field("partner", pairing.partner);
}

void fields(auto &field, SwitchCommands &commands)
{
    field("off", commands.off);
    field("on", commands.on);
    field("folder", commands.folder);
    field("endsOn", commands.endsOn);
}

/// Its label and notes are the run's.
void fields(auto &field, RunPlan &plan)
{
    field("preset", plan.preset);
    field("tests", plan.tests);
    field("copies", plan.copies);
    field("samples", plan.samples);
    field("sampleSeconds", plan.sampleLength);
    field("sizes", plan.sizes);
    field("scratchFolder", plan.scratchFolder);
    field("commands", plan.commands);
    field("toggle", plan.toggle);
    field.ifSet("switchCommands", plan.switchCommands);
}

void fields(auto &field, Run &run)
{
    field.derived("format", [] { return QString(runFormatName); });
    field.derived("formatVersion", [] { return runFormatVersion; });
    field("id", run.id);
    field("label", run.label);
    field("complete", run.complete);
    field("started", run.started);
    field("finished", run.finished);
    field.ifSet("notBefore", run.notBefore);
    field("system", run.system);
    field("method", run.method);
    field("source", run.source);
    field("pairing", run.pairing);
    field("plan", run.plan);
    field("notes", run.notes);
    field("comment", run.comment);
    field("results", run.results);
    field("warnings", run.warnings);
    field.derived("imported", [&] { return run.source.has_value(); });
    field.derived("scores", [&] { return run.scores(); });
}

}
