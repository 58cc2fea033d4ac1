#include "pages/common/TestCells.h"

#include "widgets/Theme.h"

#include "core/Format.h"

namespace faultline::ui {

Cell createOutcomeCell(Outcome outcome)
{
    return {.text = getOutcomeTitle(outcome),
            .tint = isFailure(outcome) ? theme::vermilion : QColor(),
            .isMuted = outcome == Outcome::NotRun || outcome == Outcome::Skipped};
}

Cell createClassificationCell(const TestClassification &classification)
{
    const bool isSelected = classification.testClass == TestClass::Retestable;
    return {.text = getTestClassTitle(classification.testClass),
            .tint = isSelected ? theme::orange : QColor(),
            .isMuted = !isSelected,
            .toolTip = classification.reason.formatText()};
}

Cell createDurationCell(std::optional<double> seconds, double maxSeconds)
{
    return createNumberCell(seconds.value_or(-1), seconds ? formatDuration(*seconds) : QString(),
                            maxSeconds);
}

int findTestRow(IndexSpan listedTests, std::optional<Index> test)
{
    const auto match = test ? std::ranges::find(listedTests, *test) : listedTests.end();
    return match == listedTests.end() ? -1 : int(match - listedTests.begin());
}

} // namespace faultline::ui
