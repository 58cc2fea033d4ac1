#include "model/Suite.h"

#include "core/Tr.h"

namespace faultline {

namespace {

const QStringList &getOutcomeIds()
{
    static const QStringList ids{"not-run", "passed",  "failed", "error",
                                 "skipped", "blocked", "flaky"};
    return ids;
}

} // namespace

QString getOutcomeId(Outcome outcome)
{
    return getOutcomeIds()[int(outcome)];
}

QString getOutcomeTitle(Outcome outcome)
{
    return QStringList{Tr::tr("not run"), Tr::tr("passed"),  Tr::tr("failed"), Tr::tr("error"),
                       Tr::tr("skipped"), Tr::tr("blocked"), Tr::tr("flaky")}[int(outcome)];
}

Outcome parseOutcomeId(const QString &id)
{
    return Outcome(std::max<qsizetype>(getOutcomeIds().indexOf(id), 0));
}

Index Suite::addTest(const QString &id)
{
    if (const auto existingIndex = findTest(id))
        return *existingIndex;
    m_tests.push_back({.id = id});
    return m_indices[id] = m_tests.size() - 1;
}

std::optional<Index> Suite::findTest(const QString &id) const
{
    const auto found = m_indices.constFind(id);
    return found == m_indices.cend() ? std::nullopt : std::optional(*found);
}

QStringList Suite::getIds() const
{
    return getIds(makeIndexRange(size()));
}

QStringList Suite::getIds(IndexSpan tests) const
{
    QStringList result;
    for (const Index test : tests)
        result << m_tests[test].id;
    return result;
}

bool Suite::hasDurations() const
{
    return std::ranges::any_of(m_tests,
                               [](const TestCase &test) { return test.duration.has_value(); });
}

std::vector<double> Suite::getCosts() const
{
    std::vector<double> result;
    result.reserve(size());
    for (const TestCase &test : m_tests)
        result.push_back(test.duration.value_or(1));
    return result;
}

} // namespace faultline
