// SPDX-License-Identifier: GPL-3.0-or-later
// The real window, in this process. Give it a display: off screen, painting costs less.
#include "scores.h"
#include "ui/shell/mainwindow.h"

#include <QtWidgets>

#include <ctime>

namespace mitibench::testing {
namespace {

struct WindowRun {
    Run run;
    Seconds wallTime;
    Seconds cpuTime; ///< Of all the window's threads.
};

/// Without `tests`, those that the form starts with.
WindowRun runInWindow(Preset preset, const QString &copies = {}, const QStringList &tests = {})
{
    const Folder home;
    // A root without /proc/stat has no objections to the start.
    MainWindow window(std::make_unique<ProcessExecutor>(), RunStore(home.path()), home.root());
    window.show();
    window.findChild<QTabWidget *>("pages")->setCurrentIndex(1);
    window.findChild<QComboBox *>("preset")->setCurrentIndex(static_cast<int>(preset));
    window.findChild<QLineEdit *>("copies")->setText(copies);
    for (QTreeWidgetItemIterator item(window.findChild<QTreeWidget *>("tests")); *item != nullptr && !tests.isEmpty();
         ++item) {
        (*item)->setCheckState(0,
                               tests.contains((*item)->data(0, Qt::UserRole).toString()) ? Qt::Checked : Qt::Unchecked);
    }
    QEventLoop loop;
    QElapsedTimer timer;
    std::clock_t cpuAtStart = 0;
    WindowRun result{};
    const auto *controller = window.findChild<RunController *>();
    QObject::connect(controller, &RunController::started, [&] {
        timer.start();
        cpuAtStart = std::clock();
    });
    QObject::connect(controller, &RunController::finished, [&](const RunOutcome &outcome) {
        result = {outcome.run.value(), std::chrono::milliseconds(timer.elapsed()),
                  Seconds(static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC)};
        loop.quit();
    });
    window.findChild<QPushButton *>("start")->click();
    loop.exec();
    return result;
}

}

void compareWindowWithCommandLine(int pairCount)
{
    // On all CPUs, so that whatever the window does takes time from a test.
    const QString copies = QString::number(QThread::idealThreadCount());
    const QString test = "syscall";
    Pairs pairs;
    for (int pair = 0; pair < pairCount; ++pair) {
        pairs.measure(
            [&] { return runInWindow(Preset::Quick, copies, {test}).run.results.at(0).value.value(); },
            [&] {
                return runFromCommandLine({test, "--preset", "quick", "-c", copies}).results.at(0).value.value();
            });
    }
    printRow({"window / command line", pairs.text()});
}

void timeRunsInWindow()
{
    for (const Preset preset : {Preset::Quick, Preset::Standard}) {
        const auto [run, wallTime, cpuTime] = runInWindow(preset);
        Seconds timed{};
        for (const TestResult &result : run.results) {
            for (const Conditions &conditions : result.conditions) {
                timed += conditions.length;
            }
        }
        printRow({idOf(preset), QString::asprintf("%.0f s", wallTime.count()), percentText(timed / wallTime) + " timed",
                  QString::asprintf("%.2f%% of a CPU", 100 * (cpuTime / wallTime))});
    }
}

}
