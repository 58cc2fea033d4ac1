#include "mutation/MutationPoints.h"

#include "core/Files.h"
#include "languages/Language.h"

#include <set>

namespace faultline::mutation {

namespace {

QString formatSnippet(std::string_view text)
{
    constexpr qsizetype maxLength = 200;
    const QString line = toQString(text).simplified();
    return line.size() > maxLength ? line.left(maxLength) + "…" : line;
}

// Returns true if the compiler requires a constant at `site`, or the code never executes.
bool isExcludedSite(const Site &site)
{
    static const std::set<std::string_view> types{"ERROR",
                                                  "annotation",
                                                  "array_declarator",
                                                  "bitfield_clause",
                                                  "case_pattern",
                                                  "decltype",
                                                  "decorator",
                                                  "enum_specifier",
                                                  "gnu_asm_expression",
                                                  "sizeof_expression",
                                                  "static_assert_declaration",
                                                  "string",
                                                  "string_literal",
                                                  "subscript_designator",
                                                  "switch_label",
                                                  "template_argument_list",
                                                  "type",
                                                  "type_descriptor"};
    const Node node = site.getNode();
    const Tokens tokens = site.getTokens(node);
    if (tokens.empty() || types.contains(node.getType()))
        return true;
    if (node.getType() == "declaration" || node.getType() == "if_statement")
        return containsAnyOf(tokens.first(std::min<size_t>(tokens.size(), 2)),
                             {node.getType() == "declaration" ? "static" : "", "constexpr"});
    const Node parent = site.getParent();
    const Node label = parent.getType() == "case_statement"      ? parent.getField("value")
                       : parent.getType().starts_with("preproc") ? parent.getField("condition")
                                                                 : Node({});
    return label && label.getStartOffset() == node.getStartOffset();
}

class MutationPointFinder
{
public:
    explicit MutationPointFinder(const ProgramFile &file)
        : m_file(file), m_source(toStringView(file.source)), m_statements(file),
          m_fileHash(hashBytes(m_source))
    {
    }

    std::vector<MutationPoint> findPoints()
    {
        std::vector<const FunctionInfo *> functions;
        for (const FlowGraph &graph : m_file.functions)
            functions.push_back(&graph.info);
        findLanguage(m_file.path)
            ->visitMutationRoots(m_file.path, m_source, functions,
                                 [this](Site &root) { searchSubtree(root); });
        std::ranges::stable_sort(m_points, {}, [](const MutationPoint &point) {
            return std::tuple(point.edit.span.start, ~point.edit.span.end, point.edit.form);
        });
        QHash<Hash, Hash> keyCounts;
        for (MutationPoint &point : m_points)
            point.mutant.key = combineHashes(point.mutant.key, keyCounts[point.mutant.key]++);
        return std::move(m_points);
    }

private:
    void searchSubtree(Site &site)
    {
        for (const Node child : site.path.size() < maxSyntaxDepth ? site.getNode().getChildren()
                                                                  : std::vector<Node>()) {
            site.path.push_back(child);
            if (!isExcludedSite(site)) {
                for (const Operator &mutationOperator :
                     child.hasError() ? std::span<const Operator>() : getOperators()) {
                    for (Edit &edit : mutationOperator.apply(site))
                        addPoint(site, mutationOperator, std::move(edit));
                }
                searchSubtree(site);
            }
            site.path.pop_back();
        }
    }

    void addPoint(const Site &site, const Operator &mutationOperator, Edit edit)
    {
        const StatementRef *location = m_statements.findStatementAt(edit.span.start);
        const Tokens tokens = getTokensInSpan(edit.span, site.getTokens(site.getNode()), m_source);
        if (!location || location->graph->blocks[location->block].kind == Block::Kind::Opaque ||
            std::ranges::contains(tokens, Token::Kind::Directive, &Token::kind))
            return;
        Mutant mutant{.key = hashBytes(edit.text, hashBytes(mutationOperator.id, location->key)),
                      .statement = location->key,
                      .file = m_file.path,
                      .function = location->graph->info.name,
                      .line = tokens.front().line,
                      .operatorId = mutationOperator.id,
                      .original = formatSnippet(
                          m_source.substr(edit.span.start, edit.span.end - edit.span.start)),
                      .replacement = edit.isDeletion ? QString() : formatSnippet(edit.text),
                      .fileHash = m_fileHash};
        m_points.push_back({std::move(mutant), std::move(edit), &site.dialect, &m_file, *location});
    }

    const ProgramFile &m_file;
    std::string_view m_source;
    StatementIndex m_statements;
    Hash m_fileHash;
    std::vector<MutationPoint> m_points;
};

} // namespace

std::vector<MutationPoint> findMutationPoints(const ProgramFile &file)
{
    return MutationPointFinder(file).findPoints();
}

} // namespace faultline::mutation
