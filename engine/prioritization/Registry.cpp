#include "prioritization/Registry.h"

#include "core/Tr.h"
#include "prioritization/techniques/Orderings.h"

namespace faultline {

const std::vector<Technique> &getTechniques()
{
    static const std::vector<Technique> techniques = [] {
        using namespace ordering;
        std::vector<Technique> list;
        for (const std::vector<Technique> &family :
             {std::vector{makeAutoTechnique()},
              makeCoverageTechniques(),
              {makeHistoryTechnique()},
              makeFaultTechniques(),
              makeSimilarityTechniques(),
              {makeGeneticTechnique()},
              makeStaticTechniques(),
              {makeRiskTechnique(), makePortTechnique()},
              makeDependencyTechniques(),
              {makeOriginalTechnique(), makeReverseTechnique(), ordering::makeRandomTechnique(),
               makeOptimalTechnique()}})
            list.append_range(family);
        return list;
    }();
    return techniques;
}

const Technique &getTechnique(QAnyStringView id)
{
    QStringList ids;
    for (const Technique &technique : getTechniques()) {
        if (technique.id == id)
            return technique;
        ids << technique.id;
    }
    throw UsageError(
        Tr::tr("There is no technique “%1”. Choose from: %2.").arg(id.toString(), ids.join(", ")));
}

} // namespace faultline
