#include "analysis/diff/DeclarationDiff.h"

#include "core/Tr.h"

#include <QSet>

#include <unordered_map>

namespace faultline {

namespace {

using Kind = Declaration::Kind;

// A declaration with a hash of its predecessors. Its key in `Entries` includes an occurrence
// number, which distinguishes equal declarations.
struct Entry
{
    const Declaration *declaration = nullptr;
    Hash orderHash = 0;
};
using Entries = std::unordered_map<Hash, Entry>;

Entries buildEntries(const ProgramFile *file)
{
    Entries entries;
    std::unordered_map<Hash, Hash> occurrenceCounts;
    for (const Declaration &declaration :
         file ? std::span(file->declarations) : std::span<const Declaration>()) {
        if (declaration.hash != 0)
            entries[combineHashes(declaration.hash, occurrenceCounts[declaration.hash]++)] = {
                &declaration};
    }
    return entries;
}

// Sets `orderHash` in `entries`. A macro is ordered relative to all declarations and functions.
// Fields and initializers are ordered among themselves, as are the imports and assignments of one
// name.
void computeOrderHashes(Entries &entries, const ProgramFile &file, const Entries &otherEntries,
                        const ProgramFile &otherFile)
{
    struct CommonEntry
    {
        Hash key = 0;
        Entry *entry = nullptr;
    };
    std::multimap<size_t, CommonEntry> entriesByOffset;
    for (auto &[key, entry] : entries) {
        if (otherEntries.contains(key))
            entriesByOffset.insert({entry.declaration->span.start, {key, &entry}});
    }
    QSet<QString> otherFunctions;
    for (const FlowGraph &graph : otherFile.functions)
        otherFunctions << graph.info.name;
    for (const FlowGraph &graph : file.functions) {
        if (!graph.info.isNested && otherFunctions.contains(graph.info.name))
            entriesByOffset.insert(
                {graph.info.definition.start, {hashBytes(graph.info.name.toStdString())}});
    }
    Hash prefixHash = 0;
    QHash<QString, Hash> groupHashes;
    for (const auto &[offset, common] : entriesByOffset) {
        const Declaration *declaration = common.entry ? common.entry->declaration : nullptr;
        if (declaration && declaration->kind == Kind::Macro)
            common.entry->orderHash = prefixHash;
        else if (declaration && (declaration->isOrderSensitive ||
                                 (declaration->kind != Kind::Class &&
                                  (declaration->runsCode || declaration->isStatic))))
            common.entry->orderHash = std::exchange(groupHashes[declaration->owner],
                                                    groupHashes[declaration->owner] + common.key);
        if (declaration && !declaration->names.isEmpty() &&
            declaration->kind != Kind::Documentation) {
            Hash &nameGroupHash =
                groupHashes[declaration->owner + ' ' + declaration->names.first()];
            common.entry->orderHash += std::exchange(nameGroupHash, nameGroupHash + common.key);
        }
        prefixHash += common.key;
    }
}

} // namespace

QString DeclarationChange::getTitle() const
{
    if (declaration->kind == Kind::Documentation)
        return Tr::tr("the documentation of %1").arg(declaration->names.first());
    if (!declaration->names.isEmpty() && !declaration->names.first().isEmpty())
        return declaration->names.first();
    constexpr size_t maxQuoteLength = 50;
    const Span span = declaration->span;
    return "“" +
           QString::fromUtf8(
               file->source.mid(qsizetype(span.start),
                                qsizetype(std::min(span.end - span.start, maxQuoteLength))))
               .simplified() +
           "”";
}

std::vector<DeclarationChange> diffDeclarations(const ProgramFile *before, const ProgramFile *after)
{
    Entries oldEntries = buildEntries(before);
    Entries newEntries = buildEntries(after);
    if (before && after) {
        computeOrderHashes(oldEntries, *before, newEntries, *after);
        computeOrderHashes(newEntries, *after, oldEntries, *before);
    }
    const auto findDifferences = [](const ProgramFile *file, const Entries &entries,
                                    const Entries &otherEntries, Change change) {
        std::vector<DeclarationChange> changes;
        for (const auto &[key, entry] : entries) {
            if (const auto other = otherEntries.find(key);
                other == otherEntries.end() || other->second.orderHash != entry.orderHash)
                changes.push_back({file, entry.declaration, change});
        }
        std::ranges::sort(changes, {}, &DeclarationChange::declaration);
        return changes;
    };
    std::vector<DeclarationChange> changes =
        findDifferences(after, newEntries, oldEntries, Change::Added);
    changes.append_range(findDifferences(before, oldEntries, newEntries, Change::Removed));

    const auto getQualifiedName = [](const DeclarationChange &declarationChange) {
        return declarationChange.declaration->owner + ' ' + declarationChange.getTitle();
    };
    QSet<QString> added;
    QSet<QString> removed;
    for (const DeclarationChange &declarationChange : changes)
        (declarationChange.change == Change::Added ? added : removed)
            << getQualifiedName(declarationChange);
    for (DeclarationChange &declarationChange : changes)
        declarationChange.change = added.contains(getQualifiedName(declarationChange)) &&
                                           removed.contains(getQualifiedName(declarationChange))
                                       ? Change::Modified
                                       : declarationChange.change;
    return changes;
}

} // namespace faultline
