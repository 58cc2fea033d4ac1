#include "support/ToolFixture.h"

#include "core/Files.h"

namespace faultline::testing {

void copyToolFixture(const QString &name, const TestDirectory &directory, const QString &pathPrefix)
{
    const QString source = FAULTLINE_FIXTURES "/tools/" + name;
    for (const QString &path : findFilesWithSuffix(source, {}))
        directory.writeFile(pathPrefix + path, readFile(source + '/' + path));
}

QString formatMatrixRows(const TestMatrix &testMatrix)
{
    QStringList lines;
    for (qsizetype test = 0; test < testMatrix.tests.size(); ++test) {
        QStringList columns;
        for (const Index column : testMatrix.entries.getRow(test))
            columns << testMatrix.columns[column];
        lines << (testMatrix.tests[test] + ": " + columns.join(", ")).trimmed();
    }
    lines.sort();
    return lines.join('\n');
}

} // namespace faultline::testing
