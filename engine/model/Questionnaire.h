#pragma once

#include <QMap>
#include <QString>

#include <array>
#include <vector>

namespace faultline {

enum CostCategory { CustomerCost, VendorCost };
constexpr int maxCost = 5;

struct Question
{
    CostCategory category = CustomerCost;
    double position = 0;
    double weight = 1;
    QString text;
    // Labels for scores 1 to 5; empty disables the score.
    std::array<QString, maxCost> choices;

    bool hasChoice(int score) const
    {
        return score >= 1 && score <= maxCost && !choices[score - 1].isEmpty();
    }
    bool operator==(const Question &) const = default;
};

// An answer is valid only while Question::hasChoice(score) is true.
struct Answer
{
    int score = 0;
    QString note;

    bool operator==(const Answer &) const = default;
};

using Questions = std::vector<std::pair<QString, Question>>;

QMap<QString, Question> getDefaultQuestions();

// Returns `customQuestions`, or the default questions if it is empty, sorted by category and
// position.
Questions getSortedQuestions(const QMap<QString, Question> &customQuestions);

QString getCostCategoryTitle(CostCategory category);

} // namespace faultline
