#pragma once

#include "session/ProjectDocument.h"

#include <QWidget>

namespace faultline::ui {

class EmptyStateStack;
class TableView;

// Edits a boolean matrix with a row for each test and named columns.
class MatrixEditor : public QWidget
{
public:
    struct Config
    {
        std::shared_ptr<const TestMatrix> Project::*matrix;
        TestMatrixEdits UserData::*edits;
        QString name;
        QString addText;
        QString emptyText;
        QList<QAction *> suggestedActions;
    };

    MatrixEditor(ProjectDocument &document, Config config);

    void refreshView();

private:
    void addColumn();
    void removeColumn();

    ProjectDocument &m_document;
    Config m_config;
    TableView *m_table;
    EmptyStateStack *m_stateStack;
    QAction *m_addAction;
};

} // namespace faultline::ui
