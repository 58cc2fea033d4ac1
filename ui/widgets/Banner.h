#pragma once

#include <QFrame>

class QLabel;

namespace faultline::ui {

// An inline, non-modal message. The banner is hidden while its message is empty.
class Banner : public QFrame
{
public:
    enum class Severity { Info, Warning, Error };

    explicit Banner(bool canClose = false);

    void showMessage(Severity severity, const QString &message);

private:
    QLabel *m_label;
};

} // namespace faultline::ui
