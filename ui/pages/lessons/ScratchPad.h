#pragma once

#include "session/Actions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace faultline::ui {

class GraphView;
class TableView;

// Editors for two source versions, with their CFGs, block mapping and tests defined as CFG paths.
class ScratchPad : public QWidget
{
public:
    ScratchPad(Session &session, Actions &actions);

    void refreshView();

private:
    void editScratchpad(const std::function<void(ScratchpadDocument &)> &change);
    void showAnalysis();
    void showOverlays();
    void extendPath(int block);
    const FlowGraph *getOldGraph() const;

    Session &m_session;
    QComboBox *m_language;
    std::array<QPlainTextEdit *, 2> m_editors{};
    std::array<GraphView *, 2> m_graphs{};
    QPushButton *m_drawPathButton;
    QLabel *m_status;
    TableView *m_mapping;
    TableView *m_tests;

    std::shared_ptr<const ScratchpadAnalysis> m_analysis;
    // The block IDs of the partial path clicked so far.
    QString m_path;
    TaskChannel m_analysisChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
