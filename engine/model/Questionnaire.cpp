#include "model/Questionnaire.h"

#include "core/Tr.h"

namespace faultline {

QMap<QString, Question> getDefaultQuestions()
{
    return {
        {"usage",
         {CustomerCost,
          1,
          1,
          Tr::tr("How often do customers take the path that this test takes?"),
          {Tr::tr("Hardly ever: a corner case"), Tr::tr("Rarely: a few customers, now and then"),
           Tr::tr("Regularly: some customers every week"),
           Tr::tr("Often: most customers every week"), Tr::tr("Always: nearly every visit")}}},
        {"blocking",
         {CustomerCost,
          2,
          1,
          Tr::tr("If this path broke, could customers still get their work done?"),
          {Tr::tr("Yes: they would barely notice"), Tr::tr("Yes: by an obvious other way"),
           Tr::tr("With effort, or with help from support"),
           Tr::tr("No: one task would be impossible"),
           Tr::tr("No: the product would be of no use")}}},
        {"data",
         {CustomerCost,
          3,
          1,
          Tr::tr("What could a fault here do to customers' data?"),
          {Tr::tr("Nothing: no data is involved"), Tr::tr("Show it wrongly, but leave it intact"),
           Tr::tr("Spoil data that is easy to enter again"),
           Tr::tr("Spoil data that is hard to restore"),
           Tr::tr("Lose money, or expose private data")}}},
        {"complexity",
         {VendorCost,
          4,
          1,
          Tr::tr("How complex is the part that this test exercises?"),
          {Tr::tr("Trivial: no decisions to speak of"), Tr::tr("Simple: a few rules in one place"),
           Tr::tr("Moderate: many rules, or several parts"),
           Tr::tr("Complex: hard to follow in one sitting"),
           Tr::tr("Tangled: few people dare to touch it")}}},
        {"change",
         {VendorCost,
          5,
          1,
          Tr::tr("How much has that part changed lately?"),
          {Tr::tr("Not at all"), Tr::tr("Only its surroundings changed"),
           Tr::tr("It had a small edit"), Tr::tr("It had several edits"),
           Tr::tr("It is new, or was rewritten")}}},
        {"repair",
         {VendorCost,
          6,
          1,
          Tr::tr("What would it take to repair a fault here after the release?"),
          {Tr::tr("Minutes: a setting or a text"), Tr::tr("Hours, in the next regular release"),
           Tr::tr("Days, or an extra release"), Tr::tr("An emergency release, and data to mend"),
           Tr::tr("Refunds, penalties or a public notice")}}},
    };
}

Questions getSortedQuestions(const QMap<QString, Question> &customQuestions)
{
    const QMap<QString, Question> questionsById =
        customQuestions.isEmpty() ? getDefaultQuestions() : customQuestions;
    Questions questions(questionsById.keyValueBegin(), questionsById.keyValueEnd());
    std::ranges::stable_sort(questions, {}, [](const auto &entry) {
        return std::pair(entry.second.category, entry.second.position);
    });
    return questions;
}

QString getCostCategoryTitle(CostCategory category)
{
    return category == CustomerCost ? Tr::tr("Customer") : Tr::tr("Vendor");
}

} // namespace faultline
