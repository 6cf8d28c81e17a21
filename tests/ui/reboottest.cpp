// SPDX-License-Identifier: GPL-3.0-or-later
// An experiment across reboots, as the window leads through it.
#include "engine/experiment/bootways.h"
#include "engine/experiment/planning.h"
#include "tests/support/bootedmachine.h"
#include "tests/support/windowdriver.h"
#include "ui/pages/experimentdialog.h"

using namespace mitibench;
using namespace mitibench::testing;

class RebootTest : public WindowDriver
{
    Q_OBJECT

    std::optional<BootedMachine> m_machine;

    void reopen() { open(std::make_unique<BootedExecutor>(home->root())); }

private Q_SLOTS:
    void init()
    {
        window.reset();
        setUpHome();
        m_machine.emplace(*home);
    }

    void aGuidedOneLeadsFromTheButtonToTheAnswer()
    {
        reopen();
        click("measureCost-meltdown");
        dialog<QDialog>();
        QCOMPARE(text("question"), "What does the mitigation for Meltdown cost?");
        QVERIFY(text("obstacle").contains("native package"));
        QCOMPARE(column("plannedBoots", 3), QStringList({"pti=off", "–", "–", "pti=off", "pti=off", "–"}));
        find<QSpinBox>("bootsPerSide")->setValue(1);
        click("startExperiment");
        QTRY_VERIFY(text("experimentText").contains("“pti=off”"));
        QVERIFY(!find<QLabel>("unprotected")->isVisible());

        m_machine->boot("pti=off");
        reopen();
        QVERIFY(find<QLabel>("unprotected")->isVisible());
        click("measureBoot");
        QTRY_VERIFY_WITH_TIMEOUT(text("experimentText").startsWith("1. Reboot as usual"), patience);

        m_machine->boot();
        reopen();
        click("measureBoot");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QTRY_VERIFY_WITH_TIMEOUT(verdict().contains("slower"), patience);
        click("cancelExperiment");
        QTRY_VERIFY(!find<QLabel>("experimentHeading")->isVisible());
        QCOMPARE(store().ids().size(), 2);
    }

    void rebootsNeedConsentToTheVeryPlan()
    {
        reopen();
        (new ExperimentDialog(window.get(), {allMitigations}, m_machine->system(), readBootSetup(home->root()), {}))
            ->open();
        QVERIFY(text("risks").contains("reboots 7 times"));
        const auto *start = find<QPushButton>("startExperiment");
        QVERIFY(!start->isEnabled());
        find<QCheckBox>("consent")->click();
        QVERIFY(start->isEnabled());
        choose("kernel", 1);
        QVERIFY(text("risks").contains("reboots 13 times"));
        QVERIFY(!start->isEnabled());
    }

    void guestsComeFirstWhereTheyWork()
    {
        reopen();
        click("measureCost-meltdown");
        QTRY_VERIFY_WITH_TIMEOUT(dialog<QDialog>() && text("obstacle").contains("Guests need"), patience);
        closeDialog();

        BootSetup setup = readBootSetup(home->root());
        setup.images[BootedMachine::newer].prepend(home->path());
        auto *offer = new ExperimentDialog(window.get(), {allMitigations}, m_machine->system(), setup, {});
        SystemInfo guest = m_machine->system();
        guest.guestOf = {guest.kernel};
        offer->tryGuests([guest](const KeepGoing &) { return guest; });
        offer->open();
        QTRY_COMPARE_WITH_TIMEOUT(find<QComboBox>("way")->currentData(), "guest", patience);
        QVERIFY(!find<QCheckBox>("consent")->isVisible());
        QVERIFY(find<QPushButton>("startExperiment")->isEnabled());
        QVERIFY(offer->experiment().stopsWhenSettled);
    }

    void guestsFollowEachOtherToTheAnswer()
    {
        const QString image = QCoreApplication::applicationDirPath() + "/../guest-kernel/vmlinuz";
        if (!QFile::exists(image)) {
            QSKIP("It needs the kernel that scripts/test fetches on x86-64.");
        }
        Experiment draft{
            {.parameters = {"psi=0"}}, BootWay::Guest, 1, {Preset::Quick, {"kernel.registers"}, {1}, 2, Seconds(0.01)}};
        draft.ownKernel = image;
        draft.isEmulated = true;
        const Result<SystemInfo> guest = lookIntoGuest(draft, SystemRoot(), [] { return true; });
        QCOMPARE(guest ? QStringList() : guest.error().texts(), {});
        QVERIFY(Experiments(store(), home->root()).start(*planExperiment(draft, *guest, {}), Prompt::Desktop));
        reopen();
        click("measureBoot");
        QTRY_COMPARE_WITH_TIMEOUT(page(), CompareTab, patience);
        QTRY_VERIFY_WITH_TIMEOUT(verdict().startsWith("Emulated guests"), patience);
        QCOMPARE(store().ids().size(), 2);
    }

    void itCountsDownAndCancelsAtOnce()
    {
        const Experiments experiments(store(), home->root());
        QVERIFY(experiments.start(*planExperiment({{allMitigations}}, m_machine->system(), {}), Prompt::Desktop));
        // As the service has it before a reboot.
        home->write("experiment.json", readFile(home->path("experiment.json")).replace("\"guided\"", "\"grub\""));
        home->write(bootStateFile, "{}");
        QVERIFY(experiments.announceReboot(QDateTime::currentDateTime().addSecs(600)));
        reopen();
        QTRY_VERIFY_WITH_TIMEOUT(text("experimentText").startsWith("The machine reboots in"), patience);
        const QString first = text("experimentText");
        QTRY_VERIFY_WITH_TIMEOUT(text("experimentText") != first, patience);
        QVERIFY(!find<QPushButton>("stayInBoot")->isVisible());
        click("cancelExperiment");
        QTRY_VERIFY(!experiments.exists());
    }

    void cancellingWhileUnprotectedSaysThatItReboots()
    {
        const Experiments experiments(store(), home->root());
        QVERIFY(experiments.start(*planExperiment({{allMitigations}}, m_machine->system(), {}), Prompt::Desktop));
        home->write("experiment.json", readFile(home->path("experiment.json")).replace("\"guided\"", "\"grub\""));
        home->write(bootStateFile, "{}");
        m_machine->boot("mitigations=off");
        QVERIFY(experiments.announceReboot(QDateTime::currentDateTime().addSecs(600)));
        reopen();
        const auto *stay = find<QPushButton>("stayInBoot");
        QTRY_VERIFY_WITH_TIMEOUT(stay->isVisible(), patience);
        // As the service does when it finds the experiment gone.
        QVERIFY(QFile::remove(home->path(bootStateFile)));
        click("cancelExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(text("experimentText").startsWith("The machine reboots in 30"), patience);
        click("stayInBoot");
        QTRY_VERIFY_WITH_TIMEOUT(!stay->isVisible() && text("experimentHeading").isEmpty(), patience);
    }
};

QTEST_MAIN(RebootTest)
#include "reboottest.moc"
