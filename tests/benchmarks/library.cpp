// SPDX-License-Identifier: GPL-3.0-or-later
// How fast the window opens, and how it copes with many saved runs: benchmark-library FOLDER [RUNS]
// The first call fills the folder. Each further call is one start of the window. Give it a display.
#include "engine/wording/language.h"
#include "tests/support/fixtures.h"
#include "ui/shell/mainwindow.h"

#include <QTest>
#include <QtWidgets>

#include <sys/resource.h>

using namespace mitibench;
using namespace mitibench::testing;

namespace {

/// As large as standard runs with the kernel group, in configurations of three boots.
void fill(const RunStore &store, int count)
{
    RunFactory factory{.rounds = 15};
    for (int i = 0; i < count && store.prepare(); ++i) {
        Run run = factory.make(u"kernel %1"_s.arg(i / 3));
        const QList<double> samples = run.results.first().samples;
        for (const QString &id : testsOf(TestGroup::Kernel)) {
            run.results << resultWith({id, 1}, samples);
        }
        for (TestResult &result : run.results) {
            result.conditions.fill(
                {Seconds(0.600123456), Seconds(0.612345678), Seconds(0.0012345), Seconds(0.01), 4, 3456.789, 55});
        }
        for (const QString &file : knownVulnerabilityFiles()) {
            run.system.vulnerabilities[file] = Vulnerability::fromKernelText("Not affected");
        }
        std::ignore = store.save(run);
    }
}

/// Milliseconds until the widget has been painted while the condition holds.
qint64 untilPainted(QWidget *widget, const std::function<bool()> &isReady, const QElapsedTimer &timer)
{
    if (!QTest::qWaitForWindowExposed(widget->window())) {
        qFatal("The window did not appear");
    }
    while (!isReady()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
    widget->repaint();
    return timer.elapsed();
}

}

int main(int argc, char **argv)
{
    QElapsedTimer timer;
    timer.start();
    // Loading the libraries, which came before.
    const qint64 loading = std::clock() * 1000 / CLOCKS_PER_SEC;
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    if (folder.isEmpty()) {
        std::fputs("usage: benchmark-library FOLDER [RUNS]\n", stderr);
        return 2;
    }
    qputenv("XDG_CACHE_HOME", (folder + "/cache").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder);
    const RunStore store(folder + "/runs");
    if (!QFileInfo::exists(store.folder())) {
        fill(store, QApplication::arguments().value(2, "1000").toInt());
        return 0;
    }

    setLanguage(Language::English);
    MainWindow window(std::make_unique<FakeExecutor>(), store);
    window.show();
    const qint64 firstPaint = loading
        + untilPainted(
                                  &window, [] { return true; }, timer);
    auto *pages = window.findChild<QTabWidget *>("pages");
    auto *list = window.findChild<QTableView *>("runs");
    timer.restart();
    pages->setCurrentIndex(2);
    const qint64 firstRows = untilPainted(
        list, [&] { return list->model()->rowCount() > 0; }, timer);
    const qsizetype count = store.ids().size();
    const qint64 allRows = untilPainted(
        list, [&] { return list->model()->rowCount() >= count; }, timer);
    timer.restart();
    pages->setCurrentIndex(3);
    auto *outline = window.findChild<QTreeWidget *>("outline");
    const qint64 comparison = untilPainted(
        outline, [&] { return outline->topLevelItemCount() > 0; }, timer);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("first paint %lld ms, list %lld ms (all %lld rows %lld ms), comparison %lld ms, peak %ld MB\n",
                firstPaint, firstRows, count, allRows, comparison, usage.ru_maxrss * 1024 / 1'000'000);
}
