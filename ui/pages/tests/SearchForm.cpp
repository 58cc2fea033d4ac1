#include "pages/tests/SearchForm.h"

#include "widgets/EditColumns.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "metrics/SetScores.h"

#include <QLineEdit>

namespace faultline::ui {

SearchForm::SearchForm(Session &session)
    : m_session(session), m_query(assignObjectName("query", new QLineEdit)),
      m_scores(assignObjectName("searchScores", createPlainLabel())),
      m_table(assignObjectName("hits", new TableView(Tr::tr("Matches"))))
{
    m_query->setPlaceholderText(Tr::tr("What should the tests be about?"));
    m_query->setAccessibleName(Tr::tr("Query"));
    setSoleChild(this, createVBox({createHBox({markStretchable(m_query), m_scores}),
                                   markStretchable(m_table)}));
    connect(m_query, &QLineEdit::textChanged, this, &SearchForm::startSearch);
    connect(&session.getDocument(), &ProjectDocument::opened, this, [this] { m_relevant.clear(); });
}

void SearchForm::startSearch()
{
    const auto project = m_session.getDocument().getProject();
    m_searchChannel.startTask(
        [project, query = m_query->text()](const TaskContext &context) {
            return std::ranges::any_of(query,
                                       [](QChar character) { return character.isLetterOrNumber(); })
                       ? searchTests(*project, query, context)
                       : std::vector<SearchHit>();
        },
        [this, project](std::vector<SearchHit> hits) {
            m_project = project;
            m_hits = std::move(hits);
            showHits();
        });
}

// Lists non-matching tests after the matches, so that a false negative can be checked as relevant.
void SearchForm::showHits()
{
    const auto project = m_project;
    Indices matchedTests(m_hits.size());
    std::ranges::transform(m_hits, matchedTests.begin(), &SearchHit::test);
    const std::set<Index> matchedSet(matchedTests.begin(), matchedTests.end());
    Indices listedTests = matchedTests;
    Indices relevant;
    for (const Index test : project->getActiveTests()) {
        if (!matchedSet.contains(test))
            listedTests.push_back(test);
        if (m_relevant.contains(project->suite[test].id))
            relevant.push_back(test);
    }
    m_scores->setText(relevant.empty() ? Tr::tr("%n match(es)", nullptr, int(matchedTests.size()))
                                       : scoreSet(matchedTests, relevant).formatScores());
    const auto getTest = [project, listedTests](int row) -> const TestCase & {
        return project->suite[listedTests[row]];
    };
    const auto setRelevance = [this, getTest](int row, const QVariant &checked) {
        if (checked.toBool())
            m_relevant.insert(getTest(row).id);
        else
            m_relevant.erase(getTest(row).id);
        showHits();
    };
    m_table->setTable(
        int(listedTests.size()),
        {{Tr::tr("Test"),
          [getTest, matchCount = matchedTests.size()](int row) {
              return Cell{.text = getTest(row).id, .isMuted = size_t(row) >= matchCount};
          }},
         {Tr::tr("Score"),
          [hits = m_hits](int row) {
              return size_t(row) < hits.size() ? createOptionalCell(hits[row].score, hits[0].score)
                                               : createOptionalCell({});
          }},
         {Tr::tr("Relevant"),
          [this, getTest](int row) {
              return Cell{.checked = m_relevant.contains(getTest(row).id)};
          },
          setRelevance},
         {Tr::tr("Description"), [getTest](int row) { return Cell{getTest(row).description}; }}});
}

} // namespace faultline::ui
