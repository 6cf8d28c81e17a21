// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/wording/language.h"
#include "fixtures.h"
#include "ui/shell/mainwindow.h"

#include <QTest>
#include <QToolButton>
#include <QtWidgets>

namespace mitibench::testing {

/// A window on a made-up machine, and what a user does to it.
class WindowDriver : public QObject
{
protected:
    enum Page { SystemTab, RunTab, SavedTab, CompareTab };
    static constexpr int patience = 120000;

    void setUpHome()
    {
        home.emplace();
        home->write("proc/cpuinfo", "processor : 0\nmodel name : Example <b>Chip</b>\n");
        home->write("sys/devices/system/cpu/vulnerabilities/meltdown", "Vulnerable\n");
        qputenv("XDG_CACHE_HOME", home->path().toUtf8());
        // Never the desktop's own bus or settings.
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home->path("no-bus").toUtf8());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home->path());
        QCoreApplication::setOrganizationName("test");
        setLanguage(Language::English);
    }

    [[nodiscard]] RunStore store() const { return RunStore(home->path("runs")); }

    void save(const QList<Run> &runs) const
    {
        QVERIFY(store().prepare());
        QVERIFY(std::ranges::all_of(runs, [&](const Run &run) { return static_cast<bool>(store().save(run)); }));
    }

    void open(std::unique_ptr<Executor> executor = std::make_unique<FakeExecutor>())
    {
        window.reset();
        window = std::make_unique<MainWindow>(std::move(executor), store(), home->root());
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
    }

    void openComparison()
    {
        RunFactory factory;
        save({factory.make("bench before"), factory.makeUpdated("after", {{"syscall", 0.5}})});
        open();
        show(CompareTab);
        QTRY_VERIFY_WITH_TIMEOUT(text("answer").contains("slower"), patience);
    }

    template<typename T>
    T *find(const char *name) const
    {
        T *found = window->findChild<T *>(name);
        if (found == nullptr) {
            qFatal("The window has no %s", name);
        }
        return found;
    }

    [[nodiscard]] QString text(const char *label) const { return find<QLabel>(label)->text(); }
    [[nodiscard]] int page() const { return find<QTabWidget>("pages")->currentIndex(); }
    void show(Page page) const { find<QTabWidget>("pages")->setCurrentIndex(page); }
    void showChart() const { find<QTabWidget>("views")->setCurrentIndex(1); }
    void choose(const char *box, int index) const { find<QComboBox>(box)->setCurrentIndex(index); }

    void click(const char *name) const
    { // A dialog that reads in the background comes a moment later.
        QTRY_VERIFY2_WITH_TIMEOUT(window->findChild<QPushButton *>(name) != nullptr, name, patience);
        auto *button = find<QPushButton>(name);
        QTRY_VERIFY2_WITH_TIMEOUT(button->isVisible() && button->isEnabled(), name, patience);
        QTest::mouseClick(button, Qt::LeftButton);
    }

    void unfold(const char *name) const { find<QToolButton>(name)->setChecked(true); }

    /// All that the answer's card says.
    [[nodiscard]] QString verdict() const
    {
        return QStringList{text("answer"), text("figure"), text("caption"), text("sentence")}.join(" | ");
    }

    void trigger(const char *name) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(find<QAction>(name)->isEnabled(), name, patience);
        find<QAction>(name)->trigger();
    }

    template<typename Dialog>
    static Dialog *dialog()
    {
        if (!QTest::qWaitFor([] { return qobject_cast<Dialog *>(QApplication::activeModalWidget()) != nullptr; },
                             patience)) {
            qFatal("No dialog came up");
        }
        return qobject_cast<Dialog *>(QApplication::activeModalWidget());
    }

    static void closeDialog()
    {
        const QPointer<QDialog> open = dialog<QDialog>();
        open->reject();
        QTRY_VERIFY(open.isNull());
    }

    static void answer(const QString &choice)
    {
        for (QAbstractButton *button : dialog<QMessageBox>()->buttons()) {
            if (button->text() == choice) {
                return button->click();
            }
        }
        QFAIL(qPrintable(choice));
    }

    static void chooseFile(const QString &path)
    {
        const QPointer<QDialog> chooser = dialog<QFileDialog>();
        chooser->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        chooser->accept();
        QTRY_VERIFY(chooser.isNull());
    }

    /// Of Dhrystone and System Call Overhead, at one copy.
    void startRun(const QString &label) const
    {
        show(RunTab);
        unfold("showChoices");
        choose("preset", static_cast<int>(Preset::Quick));
        find<QLineEdit>("copies")->setText("1");
        QTest::keyClicks(find<QLineEdit>("label"), label);
        click("toggleTests");
        for (const char *test : {"Dhrystone", "System Call"}) {
            find<QTreeWidget>("tests")
                ->findItems(test, Qt::MatchStartsWith | Qt::MatchRecursive | Qt::MatchCaseSensitive)
                .at(0)
                ->setCheckState(0, Qt::Checked);
        }
        click("start");
    }

    [[nodiscard]] QStringList column(const char *table, int number) const
    {
        const QAbstractItemModel *model = find<QTableView>(table)->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row) {
            texts << model->index(row, number).data(Qt::EditRole).toString();
        }
        return texts;
    }

    void paste(const QString &log) const
    {
        QGuiApplication::clipboard()->setText(log);
        trigger("paste");
    }

    std::optional<Folder> home;
    std::unique_ptr<MainWindow> window;
};

}
