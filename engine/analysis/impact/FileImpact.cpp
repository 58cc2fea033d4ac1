#include "analysis/impact/FileImpact.h"

#include "analysis/source/Snapshots.h"

#include <QRegularExpression>

namespace faultline {

namespace {

using Kind = FileAccess::Kind;

QString getParentDirectory(const QString &path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

bool hasDirectory(const SourceSnapshot &snapshot, const QString &directory)
{
    const auto next = snapshot.files.lower_bound(directory + '/');
    return directory.isEmpty() ||
           (next != snapshot.files.end() && next->first.startsWith(directory + '/'));
}

// Returns the accesses whose results change when `path` is added or removed, together with its
// parent directories that `snapshotWithoutFile` lacks.
std::vector<FileAccess> listExistenceAccesses(const QString &path,
                                              const SourceSnapshot &snapshotWithoutFile)
{
    std::vector<FileAccess> accesses;
    for (QString entry = path;; entry = getParentDirectory(entry)) {
        accesses.push_back({Kind::Stat, entry});
        accesses.push_back({Kind::Listed, getParentDirectory(entry)});
        if (hasDirectory(snapshotWithoutFile, getParentDirectory(entry)))
            return accesses;
    }
}

void addFileChange(Impact &impact, const FileChange &file, const SourceSnapshot &before,
                   const SourceSnapshot &after, const Coverage &coverage, bool isInstrumentedSource)
{
    std::vector<FileAccess> accesses{{Kind::Read, file.path}};
    const LanguageRules *settingsOwner =
        file.change == Change::Modified ? findSettingsLanguage(file.path) : nullptr;
    const auto readSettings = [&](const SourceSnapshot &snapshot) {
        return settingsOwner->extractRunnerSettings(readContent(snapshot.files.at(file.path)));
    };
    if (settingsOwner ? readSettings(before) != readSettings(after)
                      : !isInstrumentedSource || file.changesCode)
        accesses.push_back({Kind::Loaded, file.path});
    // A test may depend on the size or the mode of a data file.
    if (!isInstrumentedSource)
        accesses.push_back({Kind::Stat, file.path});
    if (file.change != Change::Modified)
        accesses.append_range(
            listExistenceAccesses(file.path, file.change == Change::Added ? before : after));
    impact.mayAffectAnyTest |= !isInstrumentedSource || file.changesCode;

    bool isShared = !isInstrumentedSource && coverage.sharedFiles.contains(makeUnknownFileAccess());
    for (const FileAccess &access : accesses) {
        const QString displayPath = access.path.isEmpty() ? "." : access.path;
        const ReasonKind reasonKind = access.kind == Kind::Listed ? ReasonKind::DirectoryListing
                                      : access.kind == Kind::Stat ? ReasonKind::FileLookup
                                                                  : ReasonKind::FileRead;
        impact.files.insert(
            access, SelectionReason{reasonKind, displayPath}.copyWithCause(file.toReason()));
        // A build stats many files that it does not read. A source change is propagated by name,
        // unless the file is added at a path where a header or settings lookup failed.
        const bool affectsBuild = access.kind == Kind::Stat ? file.change == Change::Added ||
                                                                  (file.change == Change::Removed &&
                                                                   !isInstrumentedSource)
                                                            : !isInstrumentedSource;
        isShared |= affectsBuild && coverage.sharedFiles.contains(access);
    }
    if (isShared) {
        impact.retestAllReasons.push_back(
            SelectionReason{ReasonKind::BuildInput}.copyWithCause(file.toReason()));
        impact.affectsCode = impact.mayChangeTestList = true;
    }
    // A syntax error anywhere in the settings file aborts the runner.
    if (settingsOwner && coverage.sharedFiles.contains({Kind::Loaded, file.path}))
        impact.mayChangeTestList = true;
}

} // namespace

void addFileImpact(Impact &impact, const SnapshotDiff &diff, const SourceSnapshot &before,
                   const SourceSnapshot &after, const Coverage &coverage,
                   const LanguageRules &language, const QSet<QString> &affectedNames)
{
    const auto isInstrumentedSource = [&](const QString &path) {
        return findLanguage(path) == &language;
    };
    for (const FileChange &file : diff.files)
        addFileChange(impact, file, before, after, coverage, isInstrumentedSource(file.path));

    // The build generates code from files with these suffixes, and that code is not analysed.
    static const QRegularExpression generatorInputPattern(
        R"(\.((h|hpp|c|cc|cpp|java)\.(in|cmake)|y|yy|l|ll|rl|re|m4|tpl|tmpl|s|S|m|mm|cu|kt|groovy|scala|ftl|vm|g4|jj|jflex)$)");
    static const QRegularExpression identifierPattern(R"(\w+)");
    for (const FileAccess &access :
         affectedNames.isEmpty() ? FileAccesses() : coverage.sharedFiles) {
        const auto file = after.files.find(access.path);
        if (access.kind == Kind::Stat || file == after.files.end() ||
            !access.path.contains(generatorInputPattern))
            continue;
        static const QRegularExpression commentPattern(R"(/\*[\s\S]*?\*/|//.*)");
        for (const QRegularExpressionMatch &match : identifierPattern.globalMatch(
                 QString::fromUtf8(readContent(file->second)).remove(commentPattern))) {
            if (affectedNames.contains(match.captured())) {
                impact.retestAllReasons.push_back(
                    {ReasonKind::GeneratedCode, match.captured(), {access.path}});
                break;
            }
        }
    }
}

} // namespace faultline
