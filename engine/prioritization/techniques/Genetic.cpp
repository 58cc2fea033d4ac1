#include "prioritization/techniques/Orderings.h"

#include "core/Format.h"
#include "core/Random.h"
#include "core/Tr.h"
#include "prioritization/greedy/AdditionalGreedy.h"
#include "prioritization/greedy/MergedColumns.h"
#include "prioritization/techniques/Shared.h"

namespace faultline::ordering {

namespace {

constexpr size_t populationSize = 40;
constexpr size_t maxGenerationCount = 300;
// The limit is an operation count, not a timeout, so a seed gives the same order on every machine.
constexpr size_t maxOperationCount = 300'000'000;

struct Individual
{
    Indices order;
    // Sum over all elements of the cumulative cost up to the first covering test.
    double coverageCost = 0;
    size_t prefixLength = 0; // number of leading tests needed for full coverage
};

class GeneticSearch
{
public:
    GeneticSearch(const SparseBoolMatrix &coverage, std::vector<double> costs, std::uint64_t seed,
                  const TaskContext &context)
        : m_merged(greedy::mergeColumns(coverage, context)), m_costs(std::move(costs)),
          m_random(seed)
    {
        const SparseBoolMatrix columns = m_merged.rows.computeTranspose();
        for (size_t column = 0; column < columns.getRowCount(); ++column)
            m_coverableCount += columns.getRow(column).empty() ? 0 : 1;
    }

    Individual evolvePopulation(Indices initialOrder, const TaskContext &context)
    {
        std::vector<Individual> population;
        for (; population.size() < populationSize; m_random.shuffleValues(initialOrder)) {
            context.throwIfCanceled();
            population.push_back(evaluateOrder(initialOrder));
        }
        for (size_t generation = 0;
             generation < maxGenerationCount && m_operationCount < maxOperationCount;
             ++generation) {
            std::vector nextGeneration{
                *std::ranges::min_element(population, {}, &Individual::coverageCost)};
            while (nextGeneration.size() < populationSize) {
                context.throwIfCanceled();
                const Individual &firstParent = selectByTournament(population);
                nextGeneration.push_back(
                    evaluateOrder(createOffspring(firstParent, selectByTournament(population))));
            }
            population = std::move(nextGeneration);
        }
        return *std::ranges::min_element(population, {}, &Individual::coverageCost);
    }

private:
    Individual evaluateOrder(Indices order)
    {
        Individual individual{std::move(order)};
        std::vector<bool> isCovered(m_merged.weights.size());
        double elapsed = 0;
        for (size_t uncoveredCount = m_coverableCount; uncoveredCount > 0;) {
            const Index test = individual.order[individual.prefixLength++];
            elapsed += m_costs[test];
            for (const Index column : m_merged.rows.getRow(test)) {
                individual.coverageCost +=
                    isCovered[column] ? 0 : elapsed * m_merged.weights[column];
                uncoveredCount -= isCovered[column] ? 0 : 1;
                isCovered[column] = true;
            }
            m_operationCount += m_merged.rows.getRow(test).size();
        }
        m_operationCount += 4 * individual.order.size();
        return individual;
    }

    const Individual &selectByTournament(const std::vector<Individual> &population)
    {
        const Individual &left = population[m_random.generateIndex(populationSize)];
        const Individual &right = population[m_random.generateIndex(populationSize)];
        return left.coverageCost <= right.coverageCost ? left : right;
    }

    // Returns a random prefix of `firstParent` followed by the other tests in the order of
    // `secondParent`, with one random test moved as a mutation.
    Indices createOffspring(const Individual &firstParent, const Individual &secondParent)
    {
        Indices child(firstParent.order.begin(),
                      firstParent.order.begin() +
                          m_random.generateIndex(firstParent.prefixLength + 1));
        std::vector<bool> isInChild(firstParent.order.size());
        std::ranges::for_each(child, [&](Index test) { isInChild[test] = true; });
        std::ranges::copy_if(secondParent.order, std::back_inserter(child),
                             [&](Index test) { return !isInChild[test]; });
        if (firstParent.prefixLength > 0) {
            const auto mutationPoint = child.begin() + m_random.generateIndex(child.size());
            const Index test = *mutationPoint;
            child.erase(mutationPoint);
            child.insert(child.begin() + m_random.generateIndex(firstParent.prefixLength), test);
        }
        return child;
    }

    greedy::MergedColumns m_merged;
    std::vector<double> m_costs;
    Random m_random;
    size_t m_coverableCount = 0;
    size_t m_operationCount = 0;
};

Ordering computeGeneticOrdering(const OrderingInput &input, const Arguments &arguments,
                                const TaskContext &context)
{
    const auto coverage = input.getCoverage(getLevelArgument(arguments));
    Indices initialOrder;
    for (const GreedySelection &selectedRow : orderByAdditionalGreedy(*coverage, context))
        initialOrder.push_back(selectedRow.row);
    std::vector<double> costs = computeScales(input, arguments);
    std::ranges::transform(costs, costs.begin(), [](double scale) { return 1 / scale; });
    return makeOrdering(
        GeneticSearch(*coverage, costs, input.seed, context)
            .evolvePopulation(initialOrder, context)
            .order,
        Tr::tr("stands here in the order that was found to cover the code soonest"));
}

} // namespace

Technique makeGeneticTechnique()
{
    return {
        "genetic",
        Tr::tr("Genetic search"),
        Tr::tr("Breeds orders, the additional one among them, for how soon they cover the code."),
        "Li, Harman and Hierons, IEEE TSE 2007",
        {RequiredInput::Coverage},
        {makeLevelParameter(), makeRateParameter()},
        computeGeneticOrdering};
}

} // namespace faultline::ordering
