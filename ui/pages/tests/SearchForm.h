#pragma once

#include "session/Session.h"

#include "workflow/project/Search.h"

#include <QWidget>

#include <set>

class QLabel;
class QLineEdit;

namespace faultline::ui {

class TableView;

// Searches the tests with a natural-language query, and scores the result against the tests that
// the user checks as relevant.
class SearchForm : public QWidget
{
public:
    explicit SearchForm(Session &session);

    void startSearch();

private:
    void showHits();

    Session &m_session;
    QLineEdit *m_query;
    QLabel *m_scores;
    TableView *m_table;
    std::shared_ptr<const Project> m_project;
    std::vector<SearchHit> m_hits;
    std::set<QString> m_relevant;
    TaskChannel m_searchChannel{m_session.getTaskRunner()};
};

} // namespace faultline::ui
