// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/run.h"
#include "jsonmapping.h"

namespace mitibench {

// The saved format. Members added within a format version must be optional.

void fields(auto &field, Notice &notice)
{
    field("code", notice.code);
    field("arguments", notice.arguments);
    field("line", notice.line);
}

void fields(auto &field, Vulnerability &vulnerability)
{
    field("text", vulnerability.text);
    field("state", vulnerability.state);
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
    field("locale", method.locale);
    field("scratchFileSystem", method.scratchFileSystem);
    field("blas", method.blas);
    field("blasKernel", method.blasKernel);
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

void fields(auto &field, UserCommand &command)
{
    field("name", command.name);
    field("text", command.text);
    field("folder", command.folder);
    field("timeLimitSeconds", command.timeLimit);
}

void fields(auto &field, TestResult &result)
{
    field("test", result.key.test);
    field("copies", result.key.copies);
    field("size", result.key.size);
    field("name", result.name);
    field("unit", result.unit);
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

void fields(auto &field, Run &run)
{
    field("id", run.id);
    field("label", run.label);
    field("complete", run.complete);
    field("started", run.started);
    field("finished", run.finished);
    field("system", run.system);
    field("method", run.method);
    field("source", run.source);
    field("pairing", run.pairing);
    field("notes", run.notes);
    field("comment", run.comment);
    field("results", run.results);
    field("warnings", run.warnings);
}

}
