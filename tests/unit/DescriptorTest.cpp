#include "support/Testing.h"

#include "minimization/Minimizer.h"
#include "prioritization/Registry.h"
#include "workflow/Ordering.h"

using namespace faultline;

namespace {

QString listTechniqueIds(const std::function<bool(const Technique &)> &predicate)
{
    QStringList ids;
    for (const Technique &technique : getTechniques()) {
        if (predicate(technique))
            ids << technique.id;
    }
    return ids.join(' ');
}

} // namespace

class DescriptorTest : public QObject
{
    Q_OBJECT

private slots:
    void declaresTechniqueProperties()
    {
        QCOMPARE(listTechniqueIds(&Technique::usesFaultMatrix), "optimal");
        QCOMPARE(listTechniqueIds(&Technique::isPositional), "original reverse");
        QCOMPARE(listTechniqueIds(std::not_fn(&Technique::reportsRounds)), "auto");
        QCOMPARE(listTechniqueIds(&Technique::isComparedByDefault),
                 "auto additional total risk port original optimal");
    }

    void distinguishesOptionalFromRequiredInputs()
    {
        QVERIFY(getTechnique("auto").canUseInput(RequiredInput::Change));
        QVERIFY(!getTechnique("auto").requiresInput(RequiredInput::Change));
        QVERIFY(getTechnique("change").canUseInput(RequiredInput::Change));
        QVERIFY(getTechnique("change").requiresInput(RequiredInput::Change));
        QVERIFY(!getTechnique("total").canUseInput(RequiredInput::Change));
    }

    void acceptsRequestWithoutTechnique()
    {
        QVERIFY(!OrderRequest().usesKnownFaults());
        QVERIFY(parseOrderRequest("optimal", {}).usesKnownFaults());
    }

    void registersDefaults()
    {
        QCOMPARE(getTechniques().front().id, defaultTechnique);
        QCOMPARE(getMinimizers().front().id, defaultMinimizer);
    }
};

FAULTLINE_TEST(DescriptorTest);
#include "DescriptorTest.moc"
