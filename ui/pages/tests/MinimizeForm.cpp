#include "pages/tests/MinimizeForm.h"

#include "widgets/EmptyStateStack.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

constexpr std::array criteria{RequiredInput::Coverage, RequiredInput::Requirements,
                              RequiredInput::Mutants};

} // namespace

MinimizeForm::MinimizeForm(Session &session)
    : m_session(session), m_headline(assignObjectName("minimized", createHeading())),
      m_notes(assignObjectName("losses", createPlainLabel())),
      m_kept(assignObjectName("kept", new TableView(Tr::tr("Kept")))),
      m_dropped(assignObjectName("dropped", new TableView(Tr::tr("Dropped"))))
{
    const auto handleCriterionClick = [this] { refreshView(); };
    const auto handleIndexChange = [this](int) { refreshView(); };
    QStringList titles;
    for (const Minimizer &minimizer : getMinimizers())
        titles << minimizer.title;
    m_technique = assignObjectName("minimizer",
                                   createComboBox(Tr::tr("Technique"), titles, handleIndexChange));
    for (int index = 0; index < titles.size(); ++index)
        m_technique->setItemData(index, getMinimizers()[index].summary, Qt::ToolTipRole);
    QStringList levels;
    for (const Level level : allLevels)
        levels << getLevelTitle(level);
    m_level = createComboBox(Tr::tr("Level"), levels, handleIndexChange);
    m_cost = createComboBox(Tr::tr("What to make small"),
                            {Tr::tr("Fewest tests"), Tr::tr("Least time")}, handleIndexChange);
    const QStringList names{Tr::tr("Coverage"), Tr::tr("Requirements"), Tr::tr("Mutants")};
    for (int index = 0; index < names.size(); ++index) {
        m_criteria[index] = new QCheckBox(names[index]);
        connect(m_criteria[index], &QCheckBox::clicked, this, handleCriterionClick);
    }
    m_notes->setWordWrap(true);
    m_stateStack = new EmptyStateStack(createVBox(
        {m_headline, m_notes,
         markStretchable(createSplitter(Qt::Horizontal, {{m_kept->createSearchPanel(), 1},
                                                         {m_dropped->createSearchPanel(), 1}}))}));
    setSoleChild(this, createVBox({createHBox({m_technique, m_cost,
                                               createPlainLabel(Tr::tr("Keep")), m_criteria[0],
                                               m_level, m_criteria[1], m_criteria[2], nullptr},
                                              10),
                                   markStretchable(m_stateStack)}));
}

void MinimizeForm::refreshView()
{
    const auto project = m_session.getDocument().getProject();
    const Arena arena = buildArena(project, nullptr);
    for (size_t index = 0; index < criteria.size(); ++index) {
        m_criteria[index]->setEnabled(arena.hasInput(criteria[index]));
        m_criteria[index]->setChecked(m_criteria[index]->isChecked() &&
                                      arena.hasInput(criteria[index]));
    }
    const auto firstEnabled = std::ranges::find_if(m_criteria, &QCheckBox::isEnabled);
    if (firstEnabled != m_criteria.end() && std::ranges::none_of(m_criteria, &QCheckBox::isChecked))
        (*firstEnabled)->setChecked(true);
    m_level->setVisible(project->levels != nullptr);
    m_level->setEnabled(m_criteria[0]->isChecked());
    const MinimizeRequest request{getMinimizers()[m_technique->currentIndex()].id,
                                  m_criteria[0]->isChecked(),
                                  m_criteria[1]->isChecked(),
                                  m_criteria[2]->isChecked(),
                                  allLevels[m_level->currentIndex()],
                                  m_cost->currentIndex() == 1};
    m_minimizeChannel.startTask(
        [arena, request](const TaskContext &context) {
            return std::make_shared<const Minimization>(arena, request, context);
        },
        [this](const std::shared_ptr<const Minimization> &result) { showResult(result); },
        [this](const QString &message) { m_stateStack->showEmptyState(message); });
}

void MinimizeForm::showResult(const std::shared_ptr<const Minimization> &result)
{
    m_stateStack->showContent();
    m_headline->setText(result->formatSummary());
    m_notes->setText(result->formatNotes().join(' '));
    m_kept->setTable(
        int(result->retainedTests.size()),
        {{Tr::tr("Kept"),
          [result](int row) {
              return Cell{result->project->suite[result->retainedTests[row].test].id};
          }},
         {Tr::tr("Why"), [result](int row) { return Cell{result->retainedTests[row].reason}; }}});
    const auto reasonCache = std::make_shared<std::map<int, QString>>();
    m_dropped->setTable(
        int(result->removedTests.size()),
        {{Tr::tr("Dropped"),
          [result](int row) { return Cell{result->project->suite[result->removedTests[row]].id}; }},
         {Tr::tr("Why"), [result, reasonCache](int row) {
              if (!reasonCache->contains(row))
                  (*reasonCache)[row] = result->formatRemovalReason(result->removedTests[row]);
              return Cell{(*reasonCache)[row]};
          }}});
}

} // namespace faultline::ui
