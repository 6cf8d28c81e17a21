// SPDX-License-Identifier: GPL-3.0-or-later
#include "hostoption.h"

#include "engine/remote/remotemachine.h"
#include "engine/remote/sshlink.h"
#include "engine/wording/text.h"

namespace mitibench::cli {

void defineHost(Arguments &arguments)
{
    arguments.define({u"host"_s}, u"DEST"_s,
                     Text::tr("Do it on that machine, through ssh. Its runs are saved here too."));
}

Workflow workflowFor(Arguments &arguments)
{
    Workflow workflow;
    if (arguments.has(u"host"_s)) {
        const QString destination = arguments.text(u"host"_s);
        if (const Status valid = checkDestination(destination); !valid) {
            arguments.reject(describe(valid.error()));
        }
        workflow.setMachine(std::make_shared<RemoteMachine>(workflow.store(), destination));
    }
    return workflow;
}

Result<MachineView> viewOf(const Workflow &workflow)
{
    const Result<MachineView> view = workflow.machine()->view();
    warn(view ? view->warnings : QList<Notice>());
    if (const auto warning = view ? unprotectedWarning(view->system) : std::nullopt) {
        warn({*warning});
    }
    return view;
}

}
