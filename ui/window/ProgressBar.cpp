#include "window/ProgressBar.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

void installProgressBar(QStatusBar *statusBar, TaskRunner &taskRunner)
{
    QLabel *stepLabel = createPlainLabel();
    auto *progressBar = new QProgressBar;
    progressBar->setFixedWidth(200);
    progressBar->setTextVisible(false);
    auto *stopButton = new QPushButton(Tr::tr("Stop"));
    stopButton->setObjectName("stop");
    stopButton->setShortcut(Qt::CTRL | Qt::Key_Period);
    QWidget *progressPanel = createHBox({stepLabel, progressBar, stopButton});
    statusBar->addPermanentWidget(progressPanel);
    statusBar->setMinimumHeight(progressPanel->sizeHint().height() + 6);
    progressPanel->hide();

    QObject::connect(stopButton, &QPushButton::clicked, &taskRunner, &TaskRunner::stopAllTasks);
    QObject::connect(&taskRunner, &TaskRunner::becameIdle, progressPanel, &QWidget::hide);
    QObject::connect(
        &taskRunner, &TaskRunner::progressed, progressPanel, [=](const Progress &progress) {
            stepLabel->setText(progress.totalCount == 0 ? progress.step
                                                        : QString("%1  %2/%3")
                                                              .arg(progress.step)
                                                              .arg(progress.completedCount)
                                                              .arg(progress.totalCount));
            progressBar->setRange(0, int(progress.totalCount));
            progressBar->setValue(int(progress.completedCount));
            progressPanel->show();
        });
}

} // namespace faultline::ui
