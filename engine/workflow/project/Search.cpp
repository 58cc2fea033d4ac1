#include "workflow/project/Search.h"

#include "analysis/cfg/Program.h"
#include "core/Sqlite.h"
#include "core/Tr.h"
#include "languages/Language.h"

#include <QRegularExpression>
#include <QSet>

namespace faultline {

namespace {

// The FTS5 tokenizer splits at punctuation but not at camelCase boundaries.
QString splitCamelCase(const QString &text)
{
    QString words;
    for (const QChar character : text) {
        if (character.isUpper() && !words.isEmpty() && words.back().isLower())
            words += ' ';
        words += character;
    }
    return words;
}

// Quotes each term, so that no part of `query` is parsed as an FTS5 operator.
QString buildMatchExpression(const QString &query)
{
    static const QRegularExpression separator("[^\\p{L}\\p{N}]+");
    static const QStringList stopWords =
        QString("a all an and any are as at be by can do does for from how i in is it me of on or "
                "show test tests that the this to what when where which with")
            .split(' ');
    QStringList words = splitCamelCase(query).toLower().split(separator, Qt::SkipEmptyParts);
    words.removeDuplicates();
    if (!std::ranges::all_of(words, [](const QString &word) { return stopWords.contains(word); }))
        words.removeIf([](const QString &word) { return stopWords.contains(word); });
    if (words.isEmpty())
        throw Error(Tr::tr("The query contains no search terms."));
    return '"' + words.join("\" OR \"") + '"';
}

// Returns, for each of `tests`, the concatenated texts of the functions that it enters.
// `textByEntity` is keyed by each function's entry entity.
QStringList collectFunctionTexts(const Project &project, IndexSpan tests,
                                 const QHash<Index, QString> &textByEntity)
{
    constexpr qsizetype maxTextLength = 20'000;
    const auto &baseline = project.results.baseline;
    std::vector<bool> hasText(baseline ? baseline->coverage.entities.size() : 0);
    for (const Index entity : textByEntity.keys())
        hasText[entity] = true;
    QStringList texts;
    for (const Index test : tests) {
        QString &text = texts.emplace_back();
        for (const Index entity : baseline &&test < baseline->suite.size()
                                      ? baseline->coverage.measured.getRow(test)
                                      : IndexSpan()) {
            if (hasText[entity] && text.size() < maxTextLength)
                text += textByEntity[entity] + ' ';
        }
    }
    return texts;
}

QHash<Index, QString> readTestFunctionSources(const Baseline *baseline, const TaskContext &context)
{
    QHash<Index, QString> sourceByEntity;
    for (const auto &[path, file] :
         baseline ? analyseSnapshot(baseline->snapshot, context, isTestPath) : Program()) {
        for (const FlowGraph &graph : file->functions) {
            const Span span = graph.info.definition;
            if (const CoveredFunction *function =
                    baseline->coverage.findFunction(path, graph.info.name))
                sourceByEntity.insert(function->firstEntity,
                                      QString::fromUtf8(file->source.data() + span.start,
                                                        qsizetype(span.end) - qsizetype(span.start))
                                          .simplified());
        }
    }
    return sourceByEntity;
}

} // namespace

QStringList buildTestTexts(const Project &project, IndexSpan tests)
{
    QStringList texts = collectFunctionTexts(
        project, tests, readTestFunctionSources(project.results.baseline.get(), {}));
    for (size_t index = 0; index < tests.size(); ++index)
        texts[qsizetype(index)].prepend(project.suite[tests[index]].id + ' ' +
                                        project.suite[tests[index]].description + ' ');
    return texts;
}

std::vector<SearchHit> searchTests(const Project &project, const QString &query,
                                   const TaskContext &context)
{
    const QString expression = buildMatchExpression(query);
    const Baseline *baseline = project.results.baseline.get();
    QHash<Index, QString> sourceByEntity = readTestFunctionSources(baseline, context);
    std::ranges::transform(sourceByEntity, sourceByEntity.begin(), splitCamelCase);
    QHash<Index, QString> nameByEntity;
    for (const CoveredFunction &function :
         baseline ? std::span(baseline->coverage.functions) : std::span<const CoveredFunction>())
        nameByEntity[function.firstEntity] = splitCamelCase(function.name);
    const Indices allTests = makeIndexRange(project.suite.size());
    const QStringList names = collectFunctionTexts(project, allTests, nameByEntity);
    const QStringList sources = collectFunctionTexts(project, allTests, sourceByEntity);
    Database index(":memory:", Database::Mode::Write);
    index.executeScript("CREATE VIRTUAL TABLE tests USING fts5(name, description, requirements, "
                        "source, content = '', tokenize = 'porter unicode61')");
    for (const Index test : project.getActiveTests()) {
        context.reportProgress(Tr::tr("Searching"), test, project.suite.size());
        QString requirements;
        for (const QString &id : project.userData.tests.value(project.suite[test].id).requirements)
            requirements += id + ' ' + project.userData.requirements.value(id).title + ' ';
        index.executeStatement(
            "INSERT INTO tests (rowid, name, description, requirements, source) VALUES (?, "
            "?, ?, ?, ?)",
            {test, splitCamelCase(project.suite[test].id),
             splitCamelCase(project.suite[test].description), requirements,
             names[test] + sources[test]});
    }
    std::vector<SearchHit> hits;
    index.executeStatement(
        "SELECT rowid, -bm25(tests, 4, 3, 1.5, 0.5) AS score FROM tests WHERE tests MATCH ? "
        "ORDER BY score DESC, rowid",
        {expression}, [&](const Database::Record &row) {
            hits.push_back({Index(row.getInteger(0)), row.getReal(1).value_or(0)});
        });
    return hits;
}

} // namespace faultline
