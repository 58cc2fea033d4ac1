#pragma once

#include "prioritization/common/Technique.h"

namespace faultline::ordering {

Technique makeOriginalTechnique();
Technique makeReverseTechnique();
Technique makeRandomTechnique();
Technique makeOptimalTechnique();
Technique makeAutoTechnique();
Technique makeHistoryTechnique();
Technique makeGeneticTechnique();
Technique makeRiskTechnique();
Technique makePortTechnique();
std::vector<Technique> makeCoverageTechniques();
std::vector<Technique> makeFaultTechniques();
std::vector<Technique> makeSimilarityTechniques();
std::vector<Technique> makeStaticTechniques();
std::vector<Technique> makeDependencyTechniques();

} // namespace faultline::ordering
