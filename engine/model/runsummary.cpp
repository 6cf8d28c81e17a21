// SPDX-License-Identifier: GPL-3.0-or-later
#include "runsummary.h"

#include "facts.h"
#include "secrets.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace mitibench {

namespace {

RunKind kindOf(const Run &run)
{
    const RunKind measured = run.pairing ? RunKind::Toggle : RunKind::Measured;
    return run.source ? RunKind::Imported : measured;
}

QList<WorkloadFigure> workloadFiguresOf(const Run &run)
{
    QList<WorkloadFigure> figures;
    for (const TestResult &result : run.results) {
        if (result.command && result.value && !result.isFurtherFigure()) {
            figures << WorkloadFigure{result.command->name, result.units(), *result.value,
                                      result.conditions.value(0).watched};
        }
    }
    return figures;
}

QString kernelInLabel(const std::optional<QString> &release)
{
    return release.value_or(u"Linux"_s);
}

}

QString updateStateOf(const Run &run)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Fact &fact : allFacts(run)) {
        if (fact.role == FactRole::Subject && fact.value) {
            hash.addData(QString(fact.key + u'=' + *fact.value + u'\n').toUtf8());
        }
    }
    return QString::fromLatin1(hash.result().toHex().first(12));
}

RunSummary summaryOf(const Run &run)
{
    return {
        .id = run.id,
        .label = run.label,
        .comment = run.comment,
        .kind = kindOf(run),
        .complete = run.complete,
        .hasFailure = run.hasFailure(),
        .hasUnknownCopies = run.hasUnknownCopies(),
        .started = run.started,
        .notBefore = run.notBefore,
        .kernel = run.system.kernel.release,
        .microcode = run.system.cpu.microcode,
        .host = run.system.host,
        .bootId = run.system.bootId,
        .updateState = updateStateOf(run),
        .fileName = run.source ? std::optional(run.source->fileName) : std::nullopt,
        .importOrder = importOrderOf(run),
        .machine = machineOf(run.system),
        .resumableIn = run.plan && !run.complete ? run.system.bootId : std::nullopt,
        .preset = run.method.preset,
        .scores = run.scores(),
        .notes = run.notes,
        .commands = commandsIn(withSecrets(Secrets::Masked, run)),
        .workloads = workloadFiguresOf(run),
    };
}

QString defaultLabelOf(const Run &run, qsizetype earlier)
{
    QStringList words{run.started->toString(u"yyyy-MM-dd HH:mm:ss")};
    if (!run.plan->toggle) {
        words.prepend(kernelInLabel(run.system.kernel.release));
    }
    if (earlier > 0) {
        words << u"#%1"_s.arg(earlier + 1);
    }
    return words.join(u' ');
}

PoolName poolNameOf(const RunSummary &run)
{
    // Told by its form, since the first release did not save whether a label was typed.
    static const QRegularExpression time(uR"(^ \d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?: #\d+)?$)"_s);
    const QString kernel = kernelInLabel(run.kernel);
    const bool isDefault = run.kind == RunKind::Measured && run.label.startsWith(kernel)
        && time.match(run.label.sliced(kernel.size())).hasMatch();
    return isDefault ? PoolName{kernel, run.machine} : PoolName{run.label};
}

PoolName poolNameOf(const Run &run)
{
    return poolNameOf(RunSummary{.label = run.label,
                                 .kind = kindOf(run),
                                 .kernel = run.system.kernel.release,
                                 .machine = machineOf(run.system)});
}

QString machineOf(const SystemInfo &system)
{
    return system.host.value_or(QString()) + u'\n' + system.cpu.model.value_or(QString())
        + (system.guestOf ? "\nguest"_L1 : ""_L1);
}

}
