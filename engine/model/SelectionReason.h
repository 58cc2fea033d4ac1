#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace faultline {

enum class Change : std::uint8_t { Unchanged, Modified, Added, Removed, Split, Merged, Moved };

QString getChangeId(Change change);
QString getChangeTitle(Change change);
QString formatFileChange(const QString &path, Change change);

struct SourceLocation
{
    QString path;
    int line = 0; // 0 for the whole file

    // Returns "path:line", or only the path if `line` is 0.
    QString toString() const;
    bool operator==(const SourceLocation &) const = default;
};

// The reason why a test is or is not selected. Reasons are stored and compared as data, and only
// formatText() translates them. A reason and its causes form a chain that ends at the change.
struct SelectionReason
{
    enum class Kind : std::uint8_t {
        None,
        Text, // already formatted, in `detail`, as format version 1 stored every reason

        // Code that a test executes.
        ChangedBlock,
        EdgeToAddedCode,
        RedirectedEdge,
        ChangedFunction,
        MovedFunction,
        RemovedFunction,
        AffectedBlock,
        AffectedFunction,
        AffectedMethod,
        FunctionInAffectedFile,
        AffectedMethodCall,
        Reflection,
        DocumentationLookup,
        ClassLookup,
        PossibleCoverage,

        // File accesses, in ascending order of relevance.
        DirectoryListing,
        FileLookup,
        FileRead,

        // Properties of the test itself.
        AffectedScope,
        AffectedTest,
        NewTest,
        ChangedTest,
        ChangedConfigTest,
        CannotStart,
        NowSkipped,
        Pending,
        LastRunFailed,
        IncompleteCoverage,
        ConfigRule,
        AlwaysRun,
        PriorityClass,
        Dependent,
        Prerequisite,
        RetestAll,

        // Causes of RetestAll.
        BuildSettings,
        EnvironmentSetting,
        InstalledFile,
        MissingSource,
        BuildInput,
        BuildToolInput,
        GeneratedCode,
        GlobalEffect,
        SharedCode,
        LoadFailure,
        ListingFailure,

        // Links of the chain from a change to the affected code.
        FileChange,
        SymbolChange,
        DocumentationChange,
        Reference,
        TokenPasting,
        WholeClass,
        WholeFile,

        // Reasons not to select a test.
        Unaffected,
        UnchangedPath,
        MarkedObsolete,
        RemovedTarget,
        RemovedTest,
        RemovedConfigTest,

        // Classifications of a test path entered in the scratchpad.
        InvalidPath,
        DangerousPath,
        SafePath,
    };

    Kind kind = Kind::None;
    QString subject; // the name of a symbol, file or setting
    SourceLocation location;
    QString detail; // a block id, an edge id or an error message
    Change change = Change::Unchanged;
    std::shared_ptr<const SelectionReason> cause;

    bool isEmpty() const { return kind == Kind::None; }
    // Returns a copy that has `newCause` as its cause.
    SelectionReason copyWithCause(const SelectionReason &newCause) const;
    size_t getChainLength() const;
    // Returns the first location in the chain, which has an empty path if there is none.
    const SourceLocation &findLocation() const;
    // Returns the stable identifier of `kind` that JSON output and stored data use.
    QString getKindId() const;

    QString formatText() const;
    // Returns one line of JSON; for Kind::Text, the text; and for Kind::None, an empty string.
    QString toStoredText() const;
    static SelectionReason fromStoredText(const QString &text);

    bool operator==(const SelectionReason &other) const;
};

using ReasonKind = SelectionReason::Kind;
using SelectionReasons = std::vector<SelectionReason>;

QStringList formatReasons(const SelectionReasons &reasons);

} // namespace faultline
