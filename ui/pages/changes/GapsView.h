#pragma once

#include "session/TaskRunner.h"

#include "workflow/selection/Changes.h"

#include <QWidget>

namespace faultline::ui {

class TableView;
class Treemap;

// Displays the changed blocks that no test covers, in a table and a treemap.
class GapsView : public QWidget
{
    Q_OBJECT

public:
    explicit GapsView(TaskRunner &taskRunner);

    void setChanges(const std::shared_ptr<const Changes> &changes,
                    const std::shared_ptr<const Project> &project);

signals:
    // `block` is -1 if a function was selected rather than one of its blocks.
    void locationSelected(const QString &file, const QString &function, int block);

private:
    TaskChannel m_tilesChannel;
    TableView *m_table;
    Treemap *m_treemap;
    std::shared_ptr<const Changes> m_changes;
};

} // namespace faultline::ui
