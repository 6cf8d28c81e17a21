// SPDX-License-Identifier: GPL-3.0-or-later
// The window on another machine, which is the real server behind a stand-in for ssh.
#include "tests/support/fakessh.h"
#include "tests/support/windowdriver.h"

#include <QInputDialog>
#include <QPlainTextEdit>

using namespace mitibench;
using namespace mitibench::testing;

class ServerTest : public WindowDriver
{
    Q_OBJECT

    void pick(const QString &entry) const
    {
        auto *selector = find<QComboBox>("machines");
        Q_EMIT selector->activated(selector->findText(entry));
    }

    void addServer() const
    {
        pick("Add a server…");
        dialog<QInputDialog>()->setTextValue("far");
        dialog<QInputDialog>()->accept();
    }

    [[nodiscard]] bool says(const QString &words) const
    {
        return std::ranges::any_of(window->findChildren<QPlainTextEdit *>(), [&](const QPlainTextEdit *text) {
            return text->isVisible() && text->toPlainText().contains(words);
        });
    }

private Q_SLOTS:
    void init()
    {
        window.reset();
        setUpHome();
        qputenv("MITIBENCH_SSH", sshToOwnServer(*home).toUtf8());
    }

    void aServerIsAddedMeasuredAndForgotten()
    {
        open();
        const QString here = text("machine");
        addServer();
        QTRY_VERIFY_WITH_TIMEOUT(text("machine") != here, patience);
        startRun("there");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(home->path("far/.local/share/mitibench/runs")).entryList({"*.json"}).isEmpty(),
                                 patience);
        QVERIFY(!find<QComboBox>("machines")->isEnabled());
        click("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!window->isMeasuring(), patience);
        QCOMPARE(loadAll(store()).runs.at(0).label, "there");

        open();
        pick("far");
        QTRY_COMPARE_WITH_TIMEOUT(find<QComboBox>("machines")->currentText(), "far", patience);
        pick("Forget this server");
        QTRY_COMPARE_WITH_TIMEOUT(text("machine"), here, patience);
        QCOMPARE(find<QComboBox>("machines")->count(), 2);
    }

    void aServerThatRefusesIsNotAdded()
    {
        qputenv("MITIBENCH_SSH",
                home->writeProgram("refuses", "echo 'Permission denied (publickey).' >&2; exit 255").toUtf8());
        open();
        addServer();
        QTRY_VERIFY_WITH_TIMEOUT(says("far refused the login"), patience);
        QCOMPARE(find<QComboBox>("machines")->currentText(), "This machine");
        QCOMPARE(find<QComboBox>("machines")->count(), 2);
    }

    void theFlatpakSaysWhatIsNeeded()
    {
        home->write(".flatpak-info", "[Application]\nname=x\n");
        open();
        pick("Add a server…");
        QVERIFY(says("native package"));
    }
};

QTEST_MAIN(ServerTest)
#include "servertest.moc"
