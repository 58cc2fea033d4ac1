#include "minimization/Reducer.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <glpk.h>

#include <cmath>

namespace faultline {

namespace {

// The reduced cover problem as an integer program. GLPK indices are 1-based.
class IntegerProgram
{
public:
    IntegerProgram(const CoverProblem &problem, const std::vector<Indices> &constraints,
                   IndexSpan initialRows, QDeadlineTimer deadline, const TaskContext &context)
        : m_program(glp_create_prob()), m_deadline(deadline), m_context(context)
    {
        std::map<Index, int> variables;
        glp_add_rows(m_program, int(constraints.size()));
        for (int constraint = 0; constraint < std::ssize(constraints); ++constraint) {
            std::vector<int> variableIndices{0};
            for (const Index row : constraints[constraint]) {
                const auto [variable, isNew] = variables.try_emplace(row, variables.size() + 1);
                if (isNew) {
                    m_rows.push_back(row);
                    m_initialSolution.push_back(std::ranges::binary_search(initialRows, row) ? 1
                                                                                             : 0);
                    glp_add_cols(m_program, 1);
                    glp_set_col_kind(m_program, variable->second, GLP_BV);
                    glp_set_obj_coef(m_program, variable->second, problem.getRowCost(row));
                }
                variableIndices.push_back(variable->second);
            }
            glp_set_row_bnds(m_program, constraint + 1, GLP_LO, 1, 0);
            glp_set_mat_row(m_program, constraint + 1, int(constraints[constraint].size()),
                            variableIndices.data(),
                            std::vector<double>(variableIndices.size(), 1).data());
        }
    }

    ~IntegerProgram()
    {
        glp_delete_prob(m_program);
        glp_free_env(); // The GLPK environment is thread-local.
    }
    Q_DISABLE_COPY_MOVE(IntegerProgram)

    // Returns the rows of the best solution found, or std::nullopt if none was found.
    std::optional<Indices> solveProgram()
    {
        if (!solveRelaxation())
            return std::nullopt;
        glp_iocp settings;
        glp_init_iocp(&settings);
        settings.msg_lev = GLP_MSG_OFF;
        settings.tm_lim = int(std::clamp<qint64>(m_deadline.remainingTime(), 1, 1'000'000'000));
        settings.cb_func = [](glp_tree *tree, void *self) {
            static_cast<IntegerProgram *>(self)->handleSearchEvent(tree);
        };
        settings.cb_info = this;
        const bool isSearchComplete = glp_intopt(m_program, &settings) == 0;
        m_context.throwIfCanceled();
        if (glp_mip_status(m_program) != GLP_OPT && glp_mip_status(m_program) != GLP_FEAS)
            return std::nullopt;
        lowerBound = isSearchComplete ? glp_mip_obj_val(m_program)
                                      : std::min(lowerBound, glp_mip_obj_val(m_program));
        Indices selectedRows;
        for (int variable = 1; variable <= std::ssize(m_rows); ++variable) {
            if (glp_mip_col_val(m_program, variable) > 0.5)
                selectedRows.push_back(m_rows[variable - 1]);
        }
        return selectedRows;
    }

    double lowerBound = 0;

private:
    // Solves the LP relaxation in batches of iterations so that it can be canceled. The dual
    // simplex objective is a valid lower bound after every batch.
    bool solveRelaxation()
    {
        glp_smcp settings;
        glp_init_smcp(&settings);
        settings.msg_lev = GLP_MSG_OFF;
        settings.meth = GLP_DUAL;
        settings.it_lim = 200;
        int status = GLP_EITLIM;
        while (status == GLP_EITLIM && !m_deadline.hasExpired()) {
            m_context.throwIfCanceled();
            status = glp_simplex(m_program, &settings);
            if (glp_get_dual_stat(m_program) == GLP_FEAS)
                lowerBound = std::max(lowerBound, glp_get_obj_val(m_program));
        }
        return status == 0;
    }

    void handleSearchEvent(glp_tree *tree)
    {
        if (const int bestNode = glp_ios_best_node(tree))
            lowerBound = std::max(lowerBound, glp_ios_node_bound(tree, bestNode));
        if (glp_ios_reason(tree) == GLP_IHEUR && !m_initialSolution.empty())
            glp_ios_heur_sol(tree, std::exchange(m_initialSolution, {}).data());
        if (m_context.stopToken.stop_requested())
            glp_ios_terminate(tree);
    }

    glp_prob *m_program;
    QDeadlineTimer m_deadline;
    const TaskContext &m_context;
    Indices m_rows;
    std::vector<double> m_initialSolution{0};
};

} // namespace

Cover solveSetCover(const CoverProblem &problem, const TaskContext &context)
{
    const QDeadlineTimer deadline(qint64(problem.timeLimitSeconds * 1000));
    // Reductions are more effective than the search, so they get at least 2 s even if the time
    // limit is shorter.
    Reducer reducer(problem, Reducer::Rules::All, context,
                    QDeadlineTimer(std::max<qint64>(deadline.remainingTime(), 2000)));
    reducer.applyReductions();
    Cover cover{reducer.getSelectedRows()};
    cover.lowerBound = cover.computeCost(problem);
    const std::vector<Indices> constraints = reducer.getUncoveredColumns();
    if (constraints.empty())
        return cover;
    reducer.completeGreedyCover();
    Cover greedyCover{reducer.getSelectedRows()};
    greedyCover.lowerBound = cover.lowerBound;
    if (deadline.hasExpired())
        return greedyCover;
    Indices initialRows = greedyCover.getRows();
    std::ranges::sort(initialRows);
    IntegerProgram program(problem, constraints, initialRows, deadline, context);
    const std::optional<Indices> bestRows = program.solveProgram();
    greedyCover.lowerBound = *cover.lowerBound +=
        problem.costs.empty() ? std::ceil(program.lowerBound - 1e-6) : program.lowerBound;
    for (const Index row : bestRows.value_or(Indices()))
        cover.selectedRows.push_back({row, Cover::SelectedRow::Reason::IsOptimal});
    return bestRows && cover.computeCost(problem) <= greedyCover.computeCost(problem) ? cover
                                                                                      : greedyCover;
}

} // namespace faultline
