#include "prioritization/techniques/Orderings.h"

#include "core/Random.h"
#include "core/Tr.h"
#include "prioritization/techniques/Shared.h"

#include <cmath>
#include <unordered_map>

namespace faultline::ordering {

namespace {

constexpr size_t sketchSize = 24;

// The probability that the sketches of two tests share a column equals their Jaccard similarity.
class MinHashSketches
{
public:
    explicit MinHashSketches(std::uint64_t seed)
    {
        Random random(seed);
        std::ranges::generate(m_factors, [&] { return random.generateNumber() | 1U; });
    }

    void addSketch(IndexSpan items)
    {
        std::array<std::uint64_t, sketchSize> minHashes{};
        minHashes.fill(~std::uint64_t(0));
        for (const Index item : items) {
            const Hash hash = combineHashes(item, 0);
            for (size_t index = 0; index < sketchSize; ++index)
                minHashes[index] = std::min(minHashes[index], hash * m_factors[index]);
        }
        Indices row;
        for (const std::uint64_t value : std::span(minHashes).first(items.empty() ? 0 : sketchSize))
            row.push_back(m_columns.try_emplace(value, m_columns.size()).first->second);
        matrix.appendRow(row);
    }

    SparseBoolMatrix matrix;

private:
    std::array<std::uint64_t, sketchSize> m_factors{};
    std::unordered_map<std::uint64_t, Index> m_columns;
};

Indices computeShingles(const QString &text)
{
    constexpr size_t shingleLength = 5;
    const std::string bytes = text.toLower().toStdString();
    Indices shingles;
    for (size_t index = 0; index + shingleLength <= std::max(bytes.size(), shingleLength); ++index)
        shingles.push_back(Index(hashBytes(std::string_view(bytes).substr(index, shingleLength))));
    return shingles;
}

Ordering orderByDiversity(const OrderingInput &input, const Arguments &arguments,
                          const TaskContext &context)
{
    MinHashSketches sketches(input.seed);
    const bool usesText = arguments["of"] == "text" || !input.hasInput(RequiredInput::Coverage);
    const auto coverage = usesText ? nullptr : input.getCoverage(Level::Statement);
    const QStringList texts = usesText ? input.getTestTexts() : QStringList();
    std::vector<double> scales;
    for (Index test = 0; test < input.testCount; ++test) {
        context.throwIfCanceled();
        usesText ? sketches.addSketch(computeShingles(texts[test]))
                 : sketches.addSketch(coverage->getRow(test));
        // Scale by coverage size; otherwise the smallest tests would rank as the most dissimilar.
        scales.push_back(usesText ? 1 : std::sqrt(double(coverage->getRow(test).size())));
    }
    std::vector sources{DetectionProbabilities(std::move(sketches.matrix))};
    std::ranges::fill(sources.front().siteFactors, 0.5);
    return {toRankedTests(orderByExpectedGain(sources, scales, SearchMode::Limited, context)),
            [](const RankedTest &rankedTest) {
                return Tr::tr("is %1% unlike the tests before it")
                    .arg(200 * rankedTest.score / sketchSize, 0, 'f', 0);
            },
            usesText && arguments["of"] != "text" ? Tr::tr("Diversity of text") : QString()};
}

} // namespace

std::vector<Technique> makeSimilarityTechniques()
{
    return {{.id = "diversity",
             .title = Tr::tr("Diversity"),
             .summary = Tr::tr("The test that is least like those before it goes next."),
             .citation = "After Miranda, Cruciani, Verdecchia and Bertolino, ICSE 2018",
             .parameters = {{"of",
                             Tr::tr("Compared by"),
                             {{"coverage", Tr::tr("Coverage")}, {"text", Tr::tr("Text")}}}},
             .computeOrdering = orderByDiversity},
            {.id = "text",
             .title = Tr::tr("Text of the change"),
             .summary = Tr::tr("Searches the tests for the names in the changed code."),
             .citation = "Saha, Zhang, Khurshid and Perry, ICSE 2015",
             .requiredInputs = {RequiredInput::Change},
             .computeOrdering = [](const OrderingInput &input, const Arguments &,
                                   const TaskContext &context) {
                 return orderByDescendingScore(input.computeChangeSimilarities(context),
                                               Tr::tr("matches the change with a score of %1"));
             }}};
}

} // namespace faultline::ordering
