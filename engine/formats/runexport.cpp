// SPDX-License-Identifier: GPL-3.0-or-later
#include "runexport.h"

#include "engine/storage/runjson.h"
#include "machineoutput.h"

namespace mitibench {

Content exportOf(qsizetype count, const std::function<Result<Run>(qsizetype)> &load, Secrets secrets)
{
    return [=](const Sink &write) {
        Status status = count == 1 ? Status() : write("[\n");
        for (qsizetype i = 0; i < count && status; ++i) {
            const Result<Run> run = load(i);
            if (!run) {
                return Status(run.error());
            }
            const QString text = jsonText(savedForm(withSecrets(secrets, *run)));
            status = write(text.trimmed().toUtf8() + (i + 1 < count ? ",\n" : "\n"));
        }
        return status && count != 1 ? write("]\n") : status;
    };
}

}
