#include "support/Testing.h"

#include "model/SelectionReason.h"

using namespace faultline;

namespace {

SelectionReason createChain()
{
    const SelectionReason change{.kind = ReasonKind::SymbolChange,
                                 .subject = "LIMIT",
                                 .location = {"a \"b\".h", 3},
                                 .change = Change::Added};
    const SelectionReason reference{ReasonKind::Reference, "clamp%1", {"a.c", 7}};
    return SelectionReason{.kind = ReasonKind::AffectedBlock, .detail = "B"}.copyWithCause(
        reference.copyWithCause(change));
}

} // namespace

class SelectionReasonTest : public QObject
{
    Q_OBJECT

private slots:
    void formatsChainOfCauses()
    {
        QCOMPARE(createChain().formatText(),
                 "passes through B in clamp%1 (a.c:7), which uses LIMIT, added at a \"b\".h:3");
        QCOMPARE(createChain().findLocation().toString(), "a.c:7");
    }

    void roundTripsEveryKind()
    {
        for (auto value = std::to_underlying(ReasonKind::ChangedBlock);
             value <= std::to_underlying(ReasonKind::SafePath); ++value) {
            const auto reason =
                SelectionReason{ReasonKind(value), "f", {"é.py", 2}, "two\nlines", Change::Split}
                    .copyWithCause(createChain());
            QVERIFY(!reason.toStoredText().contains('\n'));
            QVERIFY2(SelectionReason::fromStoredText(reason.toStoredText()) == reason,
                     qPrintable(reason.getKindId()));
            QVERIFY(!reason.formatText().isEmpty());
        }
    }

    void comparesCausesByValue()
    {
        QVERIFY(createChain() == createChain());
        QVERIFY(createChain() != createChain().copyWithCause({ReasonKind::NewTest}));
    }

    void preservesTextOfFormatOne()
    {
        for (const QString text : {"ist neu", "{{name}}/a.txt changed", "{\"kind\":\"unknown\"}"}) {
            const SelectionReason reason = SelectionReason::fromStoredText(text);
            QCOMPARE(reason.getKindId(), "text");
            QCOMPARE(reason.formatText(), text);
            QCOMPARE(reason.toStoredText(), text);
        }
        QVERIFY(SelectionReason::fromStoredText(SelectionReason().toStoredText()).isEmpty());
    }
};

FAULTLINE_TEST(SelectionReasonTest);
#include "SelectionReasonTest.moc"
