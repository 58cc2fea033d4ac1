#include "core/Sqlite.h"
#include "core/Tr.h"
#include "formats/external/ExternalReportReaders.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {

namespace {

using Record = Database::Record;

// pytest-cov writes "static context|node id|phase", and the node id may itself contain '|'.
QString extractTestName(QString context)
{
    static const QRegularExpression affixPattern(R"(^[^|:\[]*\|(?=.*::)|\|(setup|run|teardown)$)");
    return context.remove(affixPattern);
}

} // namespace

void readCoveragePy(const ExternalReportFile &file, ExternalReport &report, const QString &testName)
{
    Database database(QFileInfo(file.getName()).absoluteFilePath(), Database::Mode::Read);
    // Require tables: a query on a view with one of these names might not terminate.
    if (database.queryScalar("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name IN "
                             "('coverage_schema', 'file', 'context', 'line_bits', 'arc')") != 5)
        throw Error(Tr::tr("%1 is a database, but not one of coverage.py.").arg(file.getName()));

    QHash<qint64, Index> fileIndices;
    database.executeStatement("SELECT id, path FROM file", {}, [&](const Record &row) {
        fileIndices[row.getInteger(0)] = report.findOrAddFile(row.getText(1));
    });
    // The empty context holds import-time coverage, which belongs to no test.
    QHash<qint64, Index> testIndices;
    database.executeStatement("SELECT id, context FROM context WHERE context <> '' ORDER BY id", {},
                              [&](const Record &row) {
                                  testIndices[row.getInteger(0)] =
                                      report.findOrAddTest({extractTestName(row.getText(1))});
                                  report.isExplicitlyPerTest =
                                      report.isExplicitlyPerTest || row.getText(1).endsWith("|run");
                              });
    if (testIndices.isEmpty())
        database.executeStatement("SELECT id FROM context", {}, [&](const Record &row) {
            testIndices[row.getInteger(0)] = report.findOrAddTest({testName});
        });

    const auto forEachRow = [&](const char *query, auto visit) {
        database.executeStatement(query, {}, [&](const Record &row) {
            if (testIndices.contains(row.getInteger(0)) && fileIndices.contains(row.getInteger(1)))
                visit(testIndices[row.getInteger(0)], fileIndices[row.getInteger(1)], row);
        });
    };
    forEachRow("SELECT context_id, file_id, numbits FROM line_bits",
               [&](Index testIndex, Index fileIndex, const Record &row) {
                   const QByteArray bits = row.getBytes(2).left(1 << 24);
                   for (int line = 1; line < bits.size() * 8; ++line) {
                       if ((uchar(bits[line / 8]) >> line % 8 & 1) != 0)
                           report.addLine(testIndex, fileIndex, line, true);
                   }
               });
    // A negative line number in an arc denotes function entry or exit.
    forEachRow("SELECT context_id, file_id, fromno, tono FROM arc",
               [&](Index testIndex, Index fileIndex, const Record &row) {
                   const int fromLine = int(row.getInteger(2));
                   const int toLine = int(row.getInteger(3));
                   for (const int line : {fromLine, toLine}) {
                       if (line > 0)
                           report.addLine(testIndex, fileIndex, line, true);
                   }
                   if (fromLine > 0)
                       report.addBranch(testIndex, fileIndex, fromLine,
                                        toLine > 0 ? "to " + QString::number(toLine) : "to exit",
                                        true);
               });
}

} // namespace faultline
