#include "formats/ExternalReportInput.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "formats/external/ExternalReportReaders.h"
#include "formats/external/TestNames.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace faultline {

namespace {

struct InputFile
{
    QString path;
    ExternalReportFormat format;
    QString testName; // the test that the entire file belongs to, or empty
};

QString formatSupportedInputs(ReportContent content)
{
    return std::array{
        Tr::tr("Results are read from JUnit XML and testwise JSON."),
        Tr::tr("Coverage is read from LCOV, coverage.py's database, testwise JSON, Cobertura or "
               "JaCoCo XML, grids and row matrices."),
        Tr::tr("Faults are read from PIT XML, Stryker JSON, grids and row matrices.")}[size_t(
        content)];
}

InputFile detectInputFile(const ExternalReportFile &file, ReportContent content)
{
    const std::optional<ExternalReportFormat> format = detectReportFormat(file);
    if (format && format->contents.contains(content))
        return {file.getName(), *format};
    if (file.getBytes().empty())
        throw Error(file.getName(), 1, Tr::tr("The file is empty."));
    throw Error(file.getName(), 1,
                (format ? Tr::tr("This is %1.").arg(format->title)
                        : Tr::tr("The file format is not supported.")) +
                    ' ' + formatSupportedInputs(content));
}

// Sets each `testName` from the file path, or from the parent directory if all files have the same
// name, as in "adds/coverage.xml".
void deriveTestNames(std::vector<InputFile> &inputFiles, const QDir &directory)
{
    static const QRegularExpression affixPattern(
        R"(^\.coverage\.|(\.(lcov|cobertura|jacoco|coverage))?\.(info|lcov|xml|dat|txt|coverage)$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool haveSameFileName = std::ranges::all_of(inputFiles, [&](const InputFile &inputFile) {
        return inputFile.path.section('/', -1) == inputFiles.front().path.section('/', -1);
    });
    for (InputFile &inputFile : inputFiles) {
        QString name = directory.relativeFilePath(inputFile.path);
        name = haveSameFileName ? name.section('/', 0, -2) : name.remove(affixPattern);
        inputFile.testName = QString::fromUtf8(QByteArray::fromPercentEncoding(name.toUtf8()));
    }
}

// Clears `testName` so that the TN: records apply, unless all files have the same TN: value or that
// value is the sanitized form of `testName`.
void preferLcovNames(std::vector<InputFile> &inputFiles)
{
    std::vector<QStringList> names;
    QSet<QString> distinctNames;
    for (const InputFile &inputFile : inputFiles) {
        names.push_back(inputFile.format.id == ExternalReportFormat::Id::Lcov
                            ? readLcovTestNames(ExternalReportFile(inputFile.path))
                            : QStringList());
        distinctNames.unite({names.back().begin(), names.back().end()});
    }
    for (size_t index = 0; index < inputFiles.size() && distinctNames.size() > 1; ++index) {
        if (!names[index].isEmpty() &&
            names[index] != QStringList{sanitizeTestName(inputFiles[index].testName)})
            inputFiles[index].testName.clear();
    }
}

std::vector<InputFile> findInputFiles(ExternalReportInput &input, ReportContent content,
                                      const TaskContext &context)
{
    const QDir directory(QDir::cleanPath(input.path));
    const QDir absoluteDirectory(directory.absolutePath());
    QStringList names = findFilesWithSuffix(absoluteDirectory.path(), {});
    names.sort();
    std::vector<InputFile> inputFiles;
    for (const QString &name : std::as_const(names)) {
        context.reportProgress(Tr::tr("Reading the files"));
        const std::optional<ExternalReportFormat> format =
            detectReportFormat(ExternalReportFile(directory.filePath(name)));
        if (format && format->contents.contains(content))
            inputFiles.push_back({directory.filePath(name), *format});
        else if (format || hasReportSuffix(name))
            input.skippedFiles << name;
    }
    if (inputFiles.empty())
        throw Error(
            Tr::tr("The directory %1 contains no file in a supported format.").arg(input.path) +
            ' ' + formatSupportedInputs(content));
    if (content == ReportContent::Coverage && inputFiles.size() > 1) {
        deriveTestNames(inputFiles, directory);
        preferLcovNames(inputFiles);
    }
    return inputFiles;
}

void checkCoverage(const ExternalReport &report, const QString &path,
                   const ExternalReportFormat &format)
{
    if (!report.isExplicitlyPerTest &&
        std::ranges::count_if(report.tests, [](const ExternalReport::Test &test) {
            return !test.name.id.isEmpty();
        }) < 2)
        throw Error(
            Tr::tr("%1 has only the totals for the test suite, not per-test coverage.").arg(path) +
            ' ' + format.perTestCoverageHint);
    if (report.elements.empty())
        throw Error(Tr::tr("%1 has no coverage at the level “%2”.")
                        .arg(path, getLevelId(report.getLevel())));
}

} // namespace

ExternalReportInput readExternalReports(const QString &path, ReportContent content, Level level,
                                        const TaskContext &context)
{
    ExternalReportInput input{path, ExternalReport(level, context)};
    const std::optional<ExternalReportFile> singleFile =
        QFileInfo(path).isDir() ? std::nullopt : std::make_optional<ExternalReportFile>(path);
    const std::vector<InputFile> inputFiles =
        singleFile ? std::vector{detectInputFile(*singleFile, content)}
                   : findInputFiles(input, content, context);
    for (size_t index = 0; index < inputFiles.size(); ++index) {
        const InputFile &inputFile = inputFiles[index];
        context.reportProgress(Tr::tr("Importing"), index, inputFiles.size());
        try {
            singleFile ? inputFile.format.readReport(*singleFile, input.report, {})
                       : inputFile.format.readReport(ExternalReportFile(inputFile.path),
                                                     input.report, inputFile.testName);
        } catch (const ImportLimitError &error) {
            throw Error(inputFile.path + ": " + error.getMessage());
        }
        if (!input.formats.contains(inputFile.format.title))
            input.formats << inputFile.format.title;
    }
    if (content == ReportContent::Coverage)
        checkCoverage(input.report, path, inputFiles.front().format);
    return input;
}

} // namespace faultline
