#include "analysis/impact/InitializerCoverage.h"

#include "analysis/cfg/CoverageEntities.h"
#include "analysis/impact/ImpactPropagator.h"
#include "analysis/impact/OneTimeInitializers.h"
#include "analysis/symbols/CallGraph.h"
#include "analysis/symbols/StaticReachability.h"
#include "core/Files.h"

#include <QRegularExpression>

#include <set>

namespace faultline {

namespace {

bool coversEntity(const TestCoverage &testCoverage, Index entity)
{
    return std::ranges::binary_search(testCoverage.measured, entity) ||
           std::ranges::binary_search(testCoverage.possible, entity);
}

bool coversAnyEntity(const TestCoverage &testCoverage, IndexSpan entities)
{
    return std::ranges::any_of(entities,
                               [&](Index entity) { return coversEntity(testCoverage, entity); });
}

// Returns the part of the header that executes at load time. Type annotations only reference
// classes, so the parameter list is included only if a default value is a call or there is no
// decorator.
Span getEvaluatedHeaderSpan(const IndexedFile &file, const FunctionInfo &function)
{
    const Tokens decorators = getDecorators(file, function);
    const bool callsInDefault =
        std::ranges::count(file.getTokens(function.header).subspan(decorators.size()), "(",
                           &Token::text) > 1;
    return callsInDefault || decorators.empty()
               ? function.header
               : getSpan(decorators, toStringView(file.source->source));
}

// Looks up the tests of a run by executed entity, loaded file or name.
struct TestLookup
{
    TestLookup(const std::vector<std::pair<QString, TestCoverage *>> &tests, size_t entityCount)
        : testCount(tests.size())
    {
        SparseBoolMatrix rows({}, entityCount);
        for (Index test = 0; test < testCount; ++test) {
            const auto &[id, testCoverage] = tests[test];
            Indices entities;
            std::ranges::merge(testCoverage->measured, testCoverage->possible,
                               std::back_inserter(entities));
            rows.appendRow(entities);
            testsByName[stripTestParameters(id)].push_back(test);
            testsByName[id.section("::", 0, 0)].push_back(test);
            for (const auto &initializer : testCoverage->initializers)
                loaders[initializer].push_back(test);
            for (const FileAccess &access : testCoverage->files) {
                if (access.kind == FileAccess::Kind::Loaded)
                    loaders[{access.path, 0}].push_back(test);
            }
        }
        testsByEntity = rows.computeTranspose();
    }

    Indices findCoveringTests(IndexSpan entities, Indices tests = {}) const
    {
        std::vector<bool> isSelected(testCount);
        for (const Index test : std::exchange(tests, {}))
            isSelected[test] = true;
        for (const Index entity : entities)
            std::ranges::for_each(testsByEntity.getRow(entity),
                                  [&](Index test) { isSelected[test] = true; });
        std::ranges::copy_if(makeIndexRange(testCount), std::back_inserter(tests),
                             [&](Index test) { return isSelected[test]; });
        return tests;
    }

    Indices findAffectedTests(const Impact &readers, const QString &declaringTestId) const
    {
        if (!readers.retestAllReasons.empty())
            return makeIndexRange(testCount);
        Indices namedTests = testsByName.value(declaringTestId);
        for (const QString &group : readers.testGroups.keys())
            namedTests.append_range(testsByName.value(group));
        std::set<Index> entities;
        for (const Impact::AffectedEntity &affected : readers.affectedEntities)
            entities.insert(affected.entity);
        return findCoveringTests(Indices(entities.begin(), entities.end()), namedTests);
    }

    size_t testCount;
    SparseBoolMatrix testsByEntity;
    QHash<QString, Indices> testsByName;
    // Keyed by file path and initializer line; line 0 denotes loading the file.
    QHash<std::pair<QString, int>, Indices> loaders;
};

class CoverageAttributor
{
public:
    CoverageAttributor(const Program &program, const Coverage &layout)
        : m_layout(layout), m_index(program), m_callGraph(m_index),
          m_initializers(findOneTimeInitializers(m_index))
    {
        for (const auto &function : m_callGraph.getFunctions())
            m_coveredFunctions.push_back(layout.findFunction(function->file, function->info.name));
        for (const OneTimeInitializer &initializer : m_initializers) {
            if (!initializer.stores.empty() && !initializer.isField)
                m_initializersByFunction.insert(m_callGraph.getFunctionIndex(*initializer.function),
                                                &initializer);
        }
    }

    Indices attributeCoverage(const TestCoverage &loadCoverage,
                              const std::vector<std::pair<QString, TestCoverage *>> &tests)
    {
        const TestLookup testLookup(tests, m_layout.entities.size());
        std::vector<TestCoverage> initializerCoverages;
        std::vector<Indices> coveragesByTest(tests.size());
        std::vector<bool> isAttributed(m_layout.entities.size());
        for (const OneTimeInitializer &initializer : m_initializers) {
            InitializerCoverage initializerCoverage{
                .isAdded = std::vector<bool>(m_layout.entities.size())};
            const Indices triggers = getTriggerEntities(initializer);
            if ((runsAtLoad(initializer) &&
                 loadCoverage.files.contains(
                     {FileAccess::Kind::Loaded, initializer.file->source->path})) ||
                coversAnyEntity(loadCoverage, triggers))
                collectCoverage(initializerCoverage, initializer, loadCoverage, true);
            for (const Index entity : initializerCoverage.coverage.possible)
                isAttributed[entity] = true;
            for (const Index test : findInitializingTests(initializer, triggers, testLookup))
                collectCoverage(initializerCoverage, initializer, *tests[test].second, false);
            if (initializerCoverage.coverage.possible.empty() &&
                initializerCoverage.coverage.files.isEmpty())
                continue;
            Indices readers = testLookup.findAffectedTests(
                findReaders(initializer, initializerCoverage),
                initializer.isHeader ? initializer.function->info.testId : QString());
            // A test that computed the single stored value itself already has that coverage.
            if (!initializer.stores.empty() && !initializer.isKeyed) {
                const Indices initializingTests = testLookup.findCoveringTests(triggers);
                std::erase_if(readers, [&](Index test) {
                    return std::ranges::binary_search(initializingTests, test) &&
                           !coversAnyEntity(loadCoverage, triggers);
                });
            }
            for (const Index test : readers)
                coveragesByTest[test].push_back(initializerCoverages.size());
            initializerCoverages.push_back(std::move(initializerCoverage.coverage));
        }
        Indices lastTestByEntity(m_layout.entities.size(), ~Index(0));
        for (Index test = 0; test < tests.size(); ++test) {
            TestCoverage &testCoverage = *tests[test].second;
            for (const Index initializerCoverage : coveragesByTest[test]) {
                std::ranges::copy_if(initializerCoverages[initializerCoverage].possible,
                                     std::back_inserter(testCoverage.possible), [&](Index entity) {
                                         return std::exchange(lastTestByEntity[entity], test) !=
                                                test;
                                     });
                testCoverage.files += initializerCoverages[initializerCoverage].files;
            }
        }
        Indices unattributed = loadCoverage.measured;
        unattributed.append_range(loadCoverage.possible);
        std::erase_if(unattributed, [&](Index entity) { return isAttributed[entity]; });
        return unattributed;
    }

private:
    struct InitializerCoverage
    {
        TestCoverage coverage;
        QSet<Index> functions;
        std::optional<Indices> roots;
        std::vector<bool> isAdded;
    };

    void computeRoots(InitializerCoverage &initializerCoverage,
                      const OneTimeInitializer &initializer) const
    {
        const FlowGraph *function = initializer.function;
        if (!function || initializer.isHeader) {
            initializerCoverage.roots = m_callGraph.findCallees(
                *initializer.file,
                function ? getEvaluatedHeaderSpan(*initializer.file, function->info)
                         : initializer.declaration->span,
                function ? getClassName(function->info) : initializer.declaration->owner);
            // A decorator may call the decorated function.
            if (function && function->info.invocation == FunctionInfo::Invocation::Registered)
                initializerCoverage.roots->push_back(m_callGraph.getFunctionIndex(*function));
            return;
        }
        initializerCoverage.roots =
            initializer.isMemoized ? Indices{m_callGraph.getFunctionIndex(*function)} : Indices();
        for (const Span span : initializer.sources)
            initializerCoverage.roots->append_range(
                m_callGraph.findCallees(*initializer.file, span, getClassName(function->info)));
        // The value that a setter stores is computed by its caller.
        for (const auto &[file, reference] :
             initializer.isMemoized || initializer.isField
                 ? std::span<const SymbolIndex::InFile<SymbolReference>>()
                 : m_index.findReferences(function->info.simpleName)) {
            for (const Index functionIndex : file->source->getFunctionsOnLine(reference->line)) {
                const FlowGraph &caller = file->source->functions[functionIndex];
                const auto block = findBlockAt(caller, reference->offset);
                if (!block || file != initializer.file ||
                    caller.incoming.getRow(*block).size() != 1 ||
                    caller.incoming.getRow(*block)[0] == 0)
                    continue;
                for (const Statement &statement : caller.blocks[*block].statements)
                    initializerCoverage.roots->append_range(
                        m_callGraph.findCallees(*file, statement.span, getClassName(caller.info)));
            }
        }
    }

    static bool runsAtLoad(const OneTimeInitializer &initializer)
    {
        return initializer.file->getTraits().executesDeclarations &&
               (initializer.declaration || initializer.isHeader);
    }

    // Returns entities of which at least one is executed whenever `initializer` stores a value.
    Indices getTriggerEntities(const OneTimeInitializer &initializer) const
    {
        if (!initializer.function || initializer.isHeader)
            return {};
        const GraphCoverage graphCoverage(*initializer.function, m_layout);
        Indices triggers;
        for (const Index block :
             graphCoverage.isInstrumented() ? initializer.storingBlocks : Indices())
            triggers.push_back(graphCoverage.getBlockEntity(block));
        if (initializer.isMemoized && graphCoverage.isInstrumented())
            triggers.push_back(graphCoverage.getEdgeEntity(0));
        return triggers;
    }

    static Indices findInitializingTests(const OneTimeInitializer &initializer,
                                         const Indices &triggers, const TestLookup &testLookup)
    {
        if (runsAtLoad(initializer) || initializer.declaration)
            return testLookup.loaders.value(
                {initializer.file->source->path,
                 runsAtLoad(initializer) ? 0 : initializer.declaration->line});
        return testLookup.findCoveringTests(triggers);
    }

    // Adds the part of `testCoverage` that is reachable from `initializer` through executed
    // functions.
    void collectCoverage(InitializerCoverage &initializerCoverage,
                         const OneTimeInitializer &initializer, const TestCoverage &testCoverage,
                         bool isLoading)
    {
        if (!initializerCoverage.roots)
            computeRoots(initializerCoverage, initializer);
        const auto isEntered = [&](Index function) {
            return m_coveredFunctions[function] &&
                   coversEntity(testCoverage, m_coveredFunctions[function]->firstEntity);
        };
        Indices reached = m_callGraph.findReachableFunctions(*initializerCoverage.roots, isEntered);
        // Operators and callbacks of the constructed objects are called implicitly, not by name.
        for (size_t previousCount = 0;
             std::exchange(previousCount, reached.size()) != reached.size();) {
            QSet<QString> classes;
            for (const Index function : reached)
                classes << (isConstructor(*m_callGraph.getFunctions()[function].file,
                                          m_callGraph.getFunctions()[function]->info)
                                ? getClassName(m_callGraph.getFunctions()[function]->info)
                                : QString());
            for (const QString &name : m_index.getAncestorClasses(classes.values())) {
                for (const auto &method : m_index.findMethods(name)) {
                    if (method->info.invocation == FunctionInfo::Invocation::Implicit &&
                        method->info.role == FunctionInfo::Role::Plain &&
                        method->info.simpleName != "__call__")
                        reached.push_back(m_callGraph.getFunctionIndex(*method.element));
                }
            }
            reached = m_callGraph.findReachableFunctions(reached, isEntered);
        }
        if (!initializer.stores.empty())
            reached.push_back(m_callGraph.getFunctionIndex(*initializer.function));
        bool readsFiles = initializer.declaration &&
                          mayReadFiles(*initializer.file, initializer.declaration->span);
        for (const Index function : reached) {
            initializerCoverage.functions << function;
            for (const Indices *entities : {&testCoverage.measured, &testCoverage.possible}) {
                for (auto entity = std::ranges::lower_bound(
                         *entities, m_coveredFunctions[function]->firstEntity);
                     entity != entities->end() && *entity < m_coveredFunctions[function]->endEntity;
                     ++entity) {
                    if (!initializerCoverage.isAdded[*entity])
                        initializerCoverage.coverage.possible.push_back(*entity);
                    initializerCoverage.isAdded[*entity] = true;
                }
            }
            const auto &[file, graph] = m_callGraph.getFunctions()[function];
            readsFiles = readsFiles || (!testCoverage.files.isEmpty() &&
                                        mayReadFiles(*file, graph->info.definition));
        }
        for (const FileAccess &access :
             readsFiles && !isLoading ? testCoverage.files : FileAccesses()) {
            if (!findLanguage(access.path))
                initializerCoverage.coverage.files << access;
        }
    }

    static bool mayReadFiles(const IndexedFile &file, Span span)
    {
        static const QRegularExpression fileInputPattern(
            "open|read|load|resource|path|file|stream|scan|listdir|glob|bundle|connect|parse",
            QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(file.getReferences(span), [](const SymbolReference &reference) {
            return toQString(reference.identifier).contains(fileInputPattern);
        });
    }

    Impact findReaders(const OneTimeInitializer &initializer,
                       const InitializerCoverage &initializerCoverage) const
    {
        Impact readers;
        // Most instances are short-lived, so only tests that enter the lazy initializer read the
        // field.
        if (initializer.isField) {
            readers.affectedEntities.push_back(
                {m_coveredFunctions[m_callGraph.getFunctionIndex(*initializer.function)]
                     ->firstEntity,
                 {}});
            return readers;
        }
        ImpactPropagator propagator(m_index, m_layout, readers);
        const ProgramFile &file = *initializer.file->source;
        if (initializer.declaration)
            propagator.addDeclaration(file, *initializer.declaration, {});
        if (initializer.isHeader || initializer.isMemoized) {
            FunctionInfo info = initializer.function->info;
            if (initializer.isMemoized)
                info.invocation = FunctionInfo::Invocation::ByName;
            info.isNested = false;
            propagator.addFunction(file, info, {});
            if (const CoveredFunction *coveredFunction =
                    m_coveredFunctions[m_callGraph.getFunctionIndex(*initializer.function)])
                readers.affectedEntities.push_back({coveredFunction->firstEntity, {}});
        }
        for (const Index function : initializerCoverage.functions) {
            for (const OneTimeInitializer *storingInitializer :
                 m_initializersByFunction.values(function)) {
                for (const auto &[name, isMember] : storingInitializer->stores)
                    propagator.addName(storingInitializer->file->source->path, name, isMember, {});
            }
        }
        propagator.propagateImpact();
        return readers;
    }

    const Coverage &m_layout;
    SymbolIndex m_index;
    CallGraph m_callGraph;
    std::vector<OneTimeInitializer> m_initializers;
    // Indexed like the functions of `m_callGraph`.
    std::vector<const CoveredFunction *> m_coveredFunctions;
    QMultiHash<Index, const OneTimeInitializer *> m_initializersByFunction;
};

} // namespace

Indices attributeInitializerCoverage(const Program &program, const Coverage &layout,
                                     const TestCoverage &loadCoverage,
                                     const std::vector<std::pair<QString, TestCoverage *>> &tests)
{
    Program usedProgram = program;
    std::erase_if(usedProgram, [&](const auto &entry) { return !isInUse(layout, entry.first); });
    return CoverageAttributor(usedProgram, layout).attributeCoverage(loadCoverage, tests);
}

} // namespace faultline
