// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/storage/runfields.h"
#include "executor.h"

#include <QJsonDocument>

/// What is sent to and from an executor elsewhere. None of it is saved.
namespace mitibench {

void fields(auto &field, Capacity &capacity)
{
    field("usableCpus", capacity.usableCpus);
    field("freeBytes", capacity.freeBytes);
    field("mostBlasThreads", capacity.mostBlasThreads);
    field("references", capacity.hasReferences);
}

void fields(auto &field, RowKey &key)
{
    field("test", key.test);
    field("copies", key.copies);
    field.ifSet("size", key.size);
}

void fields(auto &field, Step &step)
{
    fields(field, step.row);
    field("seconds", step.length);
    field.ifSet("command", step.command);
    field("gated", step.isGated);
    field("endsSample", step.endsSample);
    field("readsOutput", step.readsOutput);
}

void fields(auto &field, CommandFigure &figure)
{
    field("id", figure.id);
    field("name", figure.name);
    field("unit", figure.unit.ofRate);
    field("costUnit", figure.unit.ofCost);
    field("rate", figure.rate);
}

void fields(auto &field, Measurement &measurement)
{
    field("rate", measurement.rate);
    field("conditions", measurement.conditions);
    field.ifSet("trial", measurement.trial);
    field("warnings", measurement.warnings);
    field("figures", measurement.figures);
}

void fields(auto &field, Setting &setting)
{
    field("system", setting.system);
    field("method", setting.method);
    field("capacity", setting.capacity);
    field("warnings", setting.warnings);
}

template<typename Message>
QByteArray lineOf(const Message &message)
{
    return QJsonDocument(json::write(message).toObject()).toJson(QJsonDocument::Compact) + '\n';
}

}
