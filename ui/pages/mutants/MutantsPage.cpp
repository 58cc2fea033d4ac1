#include "pages/mutants/MutantsPage.h"

#include "pages/common/MutantCells.h"
#include "widgets/EmptyStateStack.h"
#include "widgets/SourceView.h"
#include "widgets/TableView.h"
#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "core/Values.h"

#include <QtWidgets>

namespace faultline::ui {

MutantsPage::MutantsPage(Session &session, Actions &actions)
    : Page(session, actions), m_headline(assignObjectName("headline", createHeading({}, 1.35))),
      m_tabs(assignObjectName("mutantTabs", new QTabWidget)),
      m_table(assignObjectName("mutantTable", new TableView(Tr::tr("Mutants")))),
      m_source(new SourceView),
      m_killersTitle(assignObjectName("killersTitle", createPlainLabel())),
      m_killers(assignObjectName("killers", new TableView(Tr::tr("Tests that kill it")))),
      m_fep(assignObjectName("fep", new TableView(Tr::tr("Fault-exposing potential"))))
{
    QStringList filters{Tr::tr("All")};
    for (const Mutant::Status status : allMutantStatuses)
        filters << getStatusTitle(status);
    m_filter = assignObjectName(
        "mutantFilter", createComboBox(Tr::tr("Status"), filters, [this](int) { showMutants(); }));
    m_killersTitle->setWordWrap(true);
    m_headline->setWordWrap(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    QSplitter *detail = createSplitter(
        Qt::Vertical,
        {{m_source, 3}, {createVBox({m_killersTitle, markStretchable(m_killers)}), 1}});
    m_tabs->addTab(addPadding(createSplitter(
                       Qt::Horizontal, {{m_table->createSearchPanel({m_filter}), 1}, {detail, 1}})),
                   Tr::tr("Mutants"));
    m_tabs->addTab(addPadding(createVBox(
                       {markStretchable(m_fep->createSearchPanel()),
                        createHintLabel(Tr::tr("The share of a statement's mutants that a test "
                                               "kills. Pairs with none are left out."))})),
                   Tr::tr("Fault-exposing potential"));
    m_stateStack = new EmptyStateStack(createVBox({m_headline, markStretchable(m_tabs)}));
    setContent(createVBox({createControls(), markStretchable(m_stateStack)}));

    connect(m_table, &TableView::rowSelected, this, &MutantsPage::showMutant);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MutantsPage::showFep);
    watchSignals({&ProjectDocument::projectChanged, &ProjectDocument::programChanged},
                 [this] { showMutants(); });
}

QWidget *MutantsPage::createControls()
{
    auto *paths = assignObjectName("mutantPaths", new QLineEdit);
    paths->setPlaceholderText(Tr::tr("all files"));
    paths->setAccessibleName(Tr::tr("Files or folders"));
    paths->setToolTip(Tr::tr("Files or folders, with commas between them"));
    auto *changedOnlyBox = new QCheckBox(Tr::tr("Changed code only"));
    auto *sample = new QSpinBox;
    sample->setRange(0, 1'000'000);
    sample->setSingleStep(100);
    sample->setSpecialValueText(Tr::tr("all"));
    sample->setAccessibleName(Tr::tr("Sample"));
    auto *minutes = new QSpinBox;
    minutes->setRange(0, 100'000);
    minutes->setSpecialValueText(Tr::tr("none"));
    minutes->setSuffix(Tr::tr(" min"));
    minutes->setAccessibleName(Tr::tr("Time budget"));
    const MutationRequest &options = m_actions.getMutationOptions();
    paths->setText(formatListCell(options.paths));
    changedOnlyBox->setChecked(options.changedOnly);
    sample->setValue(int(options.sampleSize));
    minutes->setValue(int(options.budgetSeconds.value_or(0) / 60));
    const auto updateMutationOptions = [=, this] {
        m_actions.setMutationOptions({.paths = parseList(paths->text()),
                                      .changedOnly = changedOnlyBox->isChecked(),
                                      .sampleSize = size_t(sample->value()),
                                      .budgetSeconds = minutes->value() > 0
                                                           ? std::optional(60.0 * minutes->value())
                                                           : std::nullopt});
    };
    connect(paths, &QLineEdit::textChanged, this, updateMutationOptions);
    connect(changedOnlyBox, &QCheckBox::toggled, this, updateMutationOptions);
    connect(sample, &QSpinBox::valueChanged, this, updateMutationOptions);
    connect(minutes, &QSpinBox::valueChanged, this, updateMutationOptions);
    return createHBox({createActionButton(m_actions.mutate), createPlainLabel(Tr::tr("In")),
                       markStretchable(paths), changedOnlyBox, createPlainLabel(Tr::tr("Sample")),
                       sample, createPlainLabel(Tr::tr("Time budget")), minutes},
                      10);
}

void MutantsPage::showMutants()
{
    m_mutants = m_document.getProject()->results.mutants;
    if (!m_mutants || m_mutants->all.empty()) {
        m_stateStack->showEmptyState(
            Tr::tr("A mutant is a small fault, made on purpose in a copy of the code. "
                   "One that survives shows a missing test, and the others give "
                   "orders something to be scored against."),
            {m_document.isOpen() ? m_actions.mutate : m_actions.open});
        return;
    }
    m_stateStack->showContent();
    m_headline->setText(m_mutants->formatSummary());
    m_listedMutants = makeIndexRange(m_mutants->all.size());
    std::erase_if(m_listedMutants, [&](Index index) {
        return m_filter->currentIndex() > 0 &&
               int(m_mutants->all[index].status) != m_filter->currentIndex() - 1;
    });
    std::ranges::stable_partition(m_listedMutants, [&](Index index) {
        return m_mutants->all[index].status == Mutant::Status::Survived;
    });
    const auto getMutant =
        [mutants = m_mutants, listedMutants = std::make_shared<const Indices>(m_listedMutants)](
            int row) -> const Mutant & { return mutants->all[(*listedMutants)[row]]; };
    m_table->setTable(
        int(m_listedMutants.size()),
        {{Tr::tr("Place"),
          [getMutant](int row) {
              return Cell{.text = getMutant(row).file.section('/', -1) + ':' +
                                  QString::number(getMutant(row).line),
                          .toolTip = getMutant(row).file + '\n' + getMutant(row).function};
          }},
         {Tr::tr("Status"),
          [getMutant](int row) { return createStatusCell(getMutant(row).status); }},
         {Tr::tr("Kills"),
          [getMutant](int row) {
              const size_t killerCount = getMutant(row).killers.size();
              return createNumberCell(double(killerCount),
                                      (getMutant(row).hasAllKillers ? "" : "≥ ") +
                                          QString::number(killerCount));
          }},
         {Tr::tr("Change"), [getMutant](int row) { return Cell{getMutant(row).formatChange()}; }}});
    const int row = m_listedMutants.empty()
                        ? -1
                        : std::clamp(m_table->getCurrentRow(), 0, int(m_listedMutants.size()) - 1);
    m_table->setCurrentRow(row);
    showMutant(row);
    showFep();
}

void MutantsPage::showMutant(int row)
{
    if (row < 0) {
        m_killersTitle->clear();
        m_killers->setTable(0, {});
        return;
    }
    const Mutant &mutant = m_mutants->all[m_listedMutants[row]];
    const auto program = m_document.getProgram();
    const auto file =
        program && program->contains(mutant.file) ? program->at(mutant.file) : nullptr;
    const bool hasMatchingSource = file && matchesFileVersion(mutant, *file);
    m_source->setVisible(hasMatchingSource);
    if (hasMatchingSource) {
        m_source->setFile(file);
        m_source->setLineAnnotations(buildMutantNotes(*file, *m_mutants));
        m_source->markLines(mutant.line, mutant.line);
    }
    m_killersTitle->setText(mutant.formatChange() + '\n' + formatMutantAdvice(mutant));
    const QStringList killers = m_mutants->getKillerIds(mutant);
    m_killers->setTable(int(killers.size()),
                        {{Tr::tr("Tests that kill it"),
                          [killers](int entryIndex) { return Cell{killers[entryIndex]}; }}});
}

void MutantsPage::showFep()
{
    if (m_tabs->currentIndex() != 1)
        return;
    struct FepRows
    {
        FepTable fep;
        // Pairs of a test index and an entry index in that test's row of `fep`.
        std::vector<std::pair<Index, Index>> cells;
    };
    const auto project = m_document.getProject();
    m_faultExposureChannel.startTask(
        [project, mutants = m_mutants](const TaskContext &) {
            FepRows table{{*mutants, project->suite, makeIndexRange(project->suite.size())}, {}};
            for (Index test = 0; test < project->suite.size(); ++test) {
                for (Index entryIndex = 0; entryIndex < table.fep.values[test].size(); ++entryIndex)
                    table.cells.emplace_back(test, entryIndex);
            }
            return std::make_shared<const FepRows>(std::move(table));
        },
        [this, project](const std::shared_ptr<const FepRows> &table) {
            m_fep->setTable(
                int(table->cells.size()),
                {{Tr::tr("Test"),
                  [=](int row) { return Cell{project->suite[table->cells[row].first].id}; }},
                 {Tr::tr("Statement"),
                  [=](int row) {
                      const auto [test, entryIndex] = table->cells[row];
                      return Cell{
                          table->fep.statements[table->fep.matrix.getRow(test)[entryIndex]]};
                  }},
                 {Tr::tr("FEP"), [=](int row) {
                      return createPercentCell(
                          table->fep.values[table->cells[row].first][table->cells[row].second]);
                  }}});
        });
}

} // namespace faultline::ui
