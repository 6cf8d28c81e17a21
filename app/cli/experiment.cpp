// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "comparisonoutput.h"
#include "engine/documents/experimentreport.h"
#include "engine/experiment/bootways.h"
#include "engine/experiment/experimentfields.h"
#include "engine/experiment/notices.h"
#include "engine/experiment/planning.h"
#include "engine/formats/experimentoutput.h"
#include "engine/formats/machineoutput.h"
#include "engine/formats/plaintext.h"
#include "engine/guest/notices.h"
#include "engine/storage/runindex.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "engine/wording/topics.h"
#include "hostoption.h"
#include "measuring.h"
#include "planoptions.h"
#include "progressprinter.h"
#include "unattended.h"

#include <QFile>

namespace mitibench::cli {
namespace {

void defineExperimentOptions(Arguments &arguments)
{
    arguments.define({u"mitigation"_s}, u"NAME|all|each"_s,
                     Text::tr("What to measure off against on. Without --kernel, the default is all."));
    arguments.define({u"kernel"_s}, u"RELEASE|previous|IMAGE"_s,
                     Text::tr("An installed kernel to measure against this one; with --mitigation, as a 2 × 2. Guests "
                              "also take an image, or two kernels."));
    arguments.define({u"parameter"_s}, u"WORD"_s, Text::tr("A boot parameter to measure in guests. Repeatable."));
    arguments.define({u"emulate"_s}, {}, Text::tr("Boot guests without KVM. It is for tests, and shows no cost."));
    arguments.define({u"way"_s}, u"guided|grub|systemd-boot|kexec|guest"_s,
                     Text::tr("Who makes the boots. The default is this machine's boot loader."));
    arguments.define({u"boots"_s}, u"N"_s,
                     Text::tr("Boots a side; by default 3, and of guests as many as the answer needs."));
    arguments.define(
        {u"pause"_s}, u"S"_s,
        Text::tr("The least time to settle after a boot, and the countdown before the next; by default 30."));
    arguments.define({u"yes"_s}, {}, Text::tr("Agree to the plan, and to its reboots."));
    arguments.define({u"preset"_s}, u"quick|standard|classic"_s, Text::tr("Of each boot's run; by default quick."));
    definePlanOptions(arguments);
}

void readQuestion(Arguments &arguments, Experiment &draft)
{
    Question &question = draft.question;
    question.parameters = arguments.texts(u"parameter"_s);
    QStringList kernels = arguments.texts(u"kernel"_s);
    if (arguments.has(u"mitigation"_s)) {
        const QString name = arguments.text(u"mitigation"_s);
        question.mitigation = name == eachMitigation ? name : fileOfTopic(name);
    } else if (kernels.isEmpty() && question.parameters.isEmpty()) {
        question.mitigation = allMitigations;
    }
    // What cannot be held against the running kernel stands in for it.
    const bool isImage = kernels.size() == 1 && kernels.first() != previousKernel && !isKernelRelease(kernels.first());
    const bool standsAlone = kernels.size() == 1
        && (question.isItemised() || !question.parameters.isEmpty() || (isImage && question.mitigation));
    if (draft.isInGuests() && (kernels.size() == 2 || standsAlone)) {
        draft.ownKernel = kernels.takeLast();
    }
    if (!kernels.isEmpty()) {
        question.kernel = kernels.size() == 1 ? kernels.first() : arguments.text(u"kernel"_s);
    }
}

Experiment readDraft(Arguments &arguments)
{
    Experiment draft{.way = arguments.choice<BootWay>(u"way"_s).value_or(BootWay::Guided)};
    readQuestion(arguments, draft);
    draft.isEmulated = arguments.has(u"emulate"_s);
    draft.stopsWhenSettled = draft.isInGuests() && !arguments.has(u"boots"_s);
    for (const QString &option : draft.isInGuests() ? QStringList() : QStringList{u"emulate"_s, u"parameter"_s}) {
        arguments.rejectWithout(option, u"--way guest"_s);
    }
    draft.bootsPerSide = arguments.count(u"boots"_s, draft.isInGuests() ? mostGuestsPerSide : mostBootsPerSide)
                             .value_or(draft.bootsPerSide);
    draft.pause = Seconds(arguments.number(u"pause"_s, 1, longestPause.count()).value_or(draft.pause.count()));
    draft.plan = readPlan(arguments, arguments.operands().mid(1));
    draft.plan.preset = arguments.choice<Preset>(u"preset"_s).value_or(Preset::Quick);
    return draft;
}

class ExperimentCommand
{
public:
    explicit ExperimentCommand(Arguments &arguments)
        : m_arguments(arguments)
        , m_draft(readDraft(arguments))
        , m_way(arguments.choice<BootWay>(u"way"_s))
        , m_output(arguments)
        , m_workflow(workflowFor(arguments))
    {
    }

    ExitStatus carryOut(const QString &action)
    {
        const Result<MachineView> view = viewOf(m_workflow);
        if (!view) {
            return fail(view.error());
        }
        m_view = *view;
        if (action == "plan"_L1 || action == "start"_L1) {
            return planOrStart(action == "start"_L1);
        }
        if (action == "cancel"_L1) {
            return cancel();
        }
        return action == "continue"_L1 ? carryOn() : showStanding();
    }

private:
    ExitStatus planOrStart(bool starts)
    {
        const QString mitigation = m_draft.question.mitigation.value_or(allMitigations);
        if (mitigation != allMitigations && mitigation != eachMitigation && !explainTopic(mitigation, m_view.system)) {
            return failUsage(Text::tr("Unknown vulnerability “%1”. Give a CVE, or one of: %2.")
                                 .arg(mitigation, joinList(m_view.system.vulnerabilities.keys())));
        }
        const BootSetup &setup = m_view.boots;
        const Capacity &capacity = m_view.capacity;
        m_draft.way = m_way.value_or(setup.usualWay());
        const Result<SystemInfo> system = systemToPlanFor();
        const Result<Experiment> experiment = system ? planExperiment(m_draft, *system, setup) : system.error();
        if (!experiment) {
            return fail(experiment.error());
        }
        const Status usable = checkWayOf(*experiment, setup, capacity);
        if (!starts || !m_output.isJson()) {
            const KnownTimes times = latestTimesIn(RunIndex(m_workflow.store()).list().runs);
            m_output.isJson() ? print(QJsonDocument(planOutput(*experiment, setup, capacity)))
                              : print(toPlainText(planDocument(*experiment, setup, capacity, times)) + u'\n');
        }
        if (!usable) {
            tell(joinSentences({experiment->isAutomatic() ? Text::tr("The automatic way is refused.") : QString(),
                                describe(usable.error())}));
            offerGuidedWay(*experiment);
            return starts ? ExitStatus::Failed : ExitStatus::Done;
        }
        if (!starts) {
            return ExitStatus::Done;
        }
        if (!m_arguments.has(u"yes"_s) && !experiment->isInGuests()) {
            return failUsage(Text::tr("Nothing was started. Add --yes to agree to this plan."));
        }
        const Status started = m_workflow.machine()->startExperiment(*experiment, Prompt::Terminal);
        if (experiment->isInGuests()) {
            return started ? carryOn() : fail(started.error());
        }
        if (started) {
            tell(Text::tr("Started. “mitibench-cli experiment status” tells where it stands, and “cancel” ends it."));
        } else if (!started.error().is(notices::experimentUnderWay)) {
            offerGuidedWay(*experiment);
        }
        return started ? showStanding() : fail(started.error());
    }

    [[nodiscard]] Result<SystemInfo> systemToPlanFor() const
    {
        if (!m_draft.isInGuests()) {
            return m_view.system;
        }
        return m_workflow.machine()->isRemote() ? notices::guestsNotHere()
                                                : lookIntoGuest(m_draft, SystemRoot(), [] { return true; });
    }

    /// One after the other, until they are done or something ends it.
    ExitStatus measureGuests(Standing standing)
    {
        QList<Notice> objections = objectionsToStarting(m_workflow);
        for (ProgressPrinter printer(standing.experiment.plan); standing.phase == Phase::Measuring;) {
            tell(newsOf(standing).heading);
            const RunOutcome outcome =
                carryOutNow(m_workflow, {standing.nextPlan()}, std::exchange(objections, {}), printer);
            if (outcome.error || outcome.wasCancelled) {
                tell(Text::tr("“mitibench-cli experiment continue” goes on from there."));
                return outcome.error ? fail(*outcome.error) : ExitStatus::Interrupted;
            }
            const ExperimentState now = m_workflow.machine()->experiment(Look::Only);
            if (!now || !*now) {
                return fail(now ? notices::noExperiment() : now.error());
            }
            standing = **now;
        }
        return showStanding();
    }

    void offerGuidedWay(Experiment experiment) const
    {
        if (std::exchange(experiment.way, BootWay::Guided) != BootWay::Guided
            && checkWayOf(experiment, m_view.boots, m_view.capacity)) {
            tell(Text::tr("With “--way guided” you choose each boot at the boot menu."));
        }
    }

    ExitStatus carryOn()
    {
        const ExperimentState standing = m_workflow.machine()->experiment(Look::AndRemember);
        if (!standing || !*standing) {
            return fail(standing ? notices::noExperiment() : standing.error());
        }
        if ((*standing)->experiment.isInGuests()) {
            return m_workflow.machine()->isRemote() ? fail(notices::guestsNotHere()) : measureGuests(**standing);
        }
        ExitStatus measured = ExitStatus::Done;
        if ((*standing)->phase == Phase::Measuring && !(*standing)->experiment.isAutomatic()) {
            tell(newsOf(**standing).heading);
            measured = conclude(cli::carryOut(m_workflow, {(*standing)->nextPlan()}), m_arguments.text(u"host"_s));
        }
        const ExitStatus shown = showStanding();
        return measured == ExitStatus::Done ? shown : measured;
    }

    ExitStatus cancel()
    {
        const AfterCancel after = m_arguments.has(u"stay"_s) ? AfterCancel::Stay : AfterCancel::Return;
        const ExperimentState before = m_workflow.machine()->experiment(Look::Only);
        const bool isUnprotected =
            m_view.boots.unprotectedBoot || (before && *before && (*before)->isUnprotectedBoot());
        if (const Status cancelled = m_workflow.machine()->cancelExperiment(Prompt::Terminal, after); !cancelled) {
            return fail(cancelled.error());
        }
        tell(Text::tr("No experiment is left. Its runs stay saved, and the next boot is the normal one."));
        if (after == AfterCancel::Return && isUnprotected) {
            tell(
                joinSentences({Text::tr("The machine reboots in %1. Save your work.").arg(durationText(usualCountdown)),
                               Text::tr("“mitibench-cli experiment cancel --stay” stays in this boot.")}));
        }
        return m_output.isJson() ? showStanding() : ExitStatus::Done;
    }

    ExitStatus showStanding()
    {
        const ExperimentState found = m_workflow.machine()->experiment(Look::Only);
        if (!found) {
            return fail(found.error());
        }
        const std::optional<Standing> &standing = *found;
        const bool isFinished = standing && standing->phase == Phase::Finished;
        const Result<Comparison> comparison = isFinished
            ? m_workflow.compareSaved(standing->experiment.runsBySide(), {.sharpest = m_output.basis()})
            : notices::noExperiment();
        QJsonObject object = standingOutput(standing, m_view.system);
        if (comparison) {
            return m_output.showWithin(object, *comparison);
        }
        if (m_output.isJson()) {
            print(QJsonDocument(object));
        } else if (standing) {
            const ExperimentNews news = newsOf(*standing);
            print(toPlainText(
                {.summary = QStringList{news.heading} + news.paragraphs, .tables = {bootTable(standing->experiment)}}));
        } else {
            print(describe(notices::noExperiment()) + u'\n');
        }
        if (isFinished) {
            return fail(comparison.error());
        }
        return standing && standing->phase == Phase::Stopped ? ExitStatus::Failed : ExitStatus::Done;
    }

    Arguments &m_arguments;
    Experiment m_draft;
    std::optional<BootWay> m_way;
    ComparisonOutput m_output;
    Workflow m_workflow;
    MachineView m_view;
};

Notice reasonOnInput()
{
    QFile input;
    Notice reason;
    const bool isRead = input.open(stdin, QIODevice::ReadOnly)
        && !json::read(QJsonDocument::fromJson(input.readAll()).object(), reason);
    return isRead ? reason : notices::experimentInterrupted();
}

}

ExitStatus experimentCommand(Arguments &arguments)
{
    defineExperimentOptions(arguments);
    const QStringList ofPlans = arguments.optionNames();
    arguments.define({u"stay"_s}, {}, Text::tr("Cancel without leaving a boot that has mitigations off."));
    ComparisonOutput::define(arguments);
    defineHost(arguments);
    arguments.parse(1);
    // The last two are mitibench-boot's.
    const QString action = arguments.action({"plan", "start", "status", "continue", "cancel", "step", "halt"});
    if (action != "plan"_L1 && action != "start"_L1) {
        arguments.rejectOperandsAfter(1);
        for (const QString &option : ofPlans) {
            if (option != "yes"_L1) {
                arguments.rejectWithout(option, u"plan, start"_s);
            }
        }
    }
    if (action != "cancel"_L1) {
        arguments.rejectWithout(u"stay"_s, u"cancel"_s);
    }
    ExperimentCommand command(arguments);
    if (const auto status = arguments.earlyExit()) {
        return *status;
    }
    if (action == "step"_L1 || action == "halt"_L1) {
        return static_cast<ExitStatus>(
            takeExperimentStep(action == "halt"_L1 ? std::optional(reasonOnInput()) : std::nullopt));
    }
    return command.carryOut(action);
}

}
