// SPDX-License-Identifier: GPL-3.0-or-later
#include "guestmessages.h"

#include "engine/protocol/guestfiles.h"
#include "engine/run/processexecutor.h"

#include <iostream>

namespace mitibench {
namespace {

GuestAnswer answerHost(GuestRequest request, Executor &executor)
{
    if (request.plan) {
        for (const QString &variable : std::as_const(request.environment)) {
            qputenv(variable.section(u'=', 0, 0).toUtf8().constData(), variable.section(u'=', 1).toUtf8());
        }
        request.plan->scratchFolder = QString::fromLatin1(protocol::guestScratchFolder);
        const Result<Setting> setting = executor.prepare(*request.plan);
        return setting ? GuestAnswer{.setting = *setting} : GuestAnswer{setting.error()};
    }
    const Result<Measurement> measurement = executor.measure(request.step.value_or(Step()), [] { return true; });
    return measurement ? GuestAnswer{.measurement = *measurement} : GuestAnswer{measurement.error()};
}

}

void serveHost()
{
    ProcessExecutor executor;
    std::cout << lineOf(GuestAnswer()).constData() << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        GuestRequest request;
        if (json::read(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object(), request)) {
            return;
        }
        std::cout << lineOf(answerHost(request, executor)).constData() << std::flush;
    }
}

}
