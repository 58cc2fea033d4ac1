#pragma once

#include "session/TaskRunner.h"

class QStatusBar;

namespace faultline::ui {

// Adds a step label, a progress bar and a Stop button to `statusBar`, visible while `taskRunner` is
// busy.
void installProgressBar(QStatusBar *statusBar, TaskRunner &taskRunner);

} // namespace faultline::ui
