#pragma once

#include <QString>

class QWidget;

namespace faultline::ui {

void showPageHelp(QWidget *window, const QString &page, const QString &title);
void showTechniqueHelp(QWidget *window);
void showAboutDialog(QWidget *window);

} // namespace faultline::ui
