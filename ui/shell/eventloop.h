// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace mitibench {

class MainWindow;

/// Runs the application until the window is closed. SIGINT, SIGTERM and SIGHUP cancel a run and close it. Returns the
/// exit status.
int runUntilClosed(MainWindow &window);

}
