#include "output/TestListOutput.h"

#include "core/Tr.h"
#include "workflow/exchange/Export.h"

namespace faultline::cli {

Option createTestListFormatOption()
{
    QStringList ids;
    for (const ExportFormat &format : getTestListFormats())
        ids << format.id;
    return createFormatOption(ids);
}

void printTestsToRun(const Invocation &invocation, const ResultTable &table,
                     const QJsonObject &extraFields)
{
    if (!invocation.hasOption("--format") ||
        createFormatOption().choices.contains(invocation.getFormat())) {
        printTestList(invocation, table, extraFields);
        return;
    }
    // --explain adds rows for unselected tests, which must not appear in a list or a filter.
    if (invocation.hasOption("--explain"))
        throw UsageError(Tr::tr("--explain cannot be combined with a list or filter --format."));
    std::vector<ExportedTest> tests;
    tests.reserve(table.rows.size());
    for (const QVariantList &row : table.rows)
        tests.push_back({row.first().toString()});
    printBytes(writeTestList(tests, invocation.getFormat()));
}

} // namespace faultline::cli
