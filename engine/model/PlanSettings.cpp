#include "model/PlanSettings.h"

#include "core/Error.h"
#include "core/Tr.h"
#include "core/Values.h"

#include <QRegularExpression>

#include <numeric>

namespace faultline {

namespace {

const QRegularExpression &getDigitsPattern()
{
    static const QRegularExpression pattern("\\d+");
    return pattern;
}

QString buildSortKey(const QString &name)
{
    QString key;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : getDigitsPattern().globalMatch(name)) {
        key += name.sliced(offset, match.capturedStart() - offset) +
               match.captured().rightJustified(20, '0');
        offset = match.capturedEnd();
    }
    return (key + name.sliced(offset)).toLower();
}

} // namespace

PlanSettings::PlanSettings(const ByName<QString> &storedSettings)
    : release(storedSettings.value(releaseKey)), run(storedSettings.value(runKey, "manual-1"))
{
    if (storedSettings.contains(quotaKey)) {
        const QString text = storedSettings[quotaKey];
        const double number = parseNumber(QString(text).remove('%')).value_or(-1);
        quota = number > 0 && number < 1 && !text.contains('%') ? number : number / 100;
        if (quota < 0 || quota > 1)
            throw Error(
                Tr::tr("The quota has to be a percentage from 0 to 100, not “%1”.").arg(text));
    }
    if (storedSettings.contains(budgetKey)) {
        budget = parseDuration(storedSettings[budgetKey]);
        if (!budget)
            throw Error(Tr::tr("The budget must be a duration, such as 90s or 5m, not “%1”.")
                            .arg(storedSettings[budgetKey]));
    }
    if (storedSettings.contains(weightsKey)) {
        const QStringList parts =
            storedSettings[weightsKey].split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts);
        for (size_t factor = 0; factor < weights.size(); ++factor)
            weights[factor] = parseNumber(parts.value(qsizetype(factor))).value_or(-1);
        if (parts.size() != FactorCount || std::ranges::min(weights) < 0 ||
            std::ranges::max(weights) == 0)
            throw Error(Tr::tr(
                "The weights have to be four numbers, such as 0.4,0.3,0.2,0.1, and not all 0."));
    }
}

bool isNaturallyLess(const QString &left, const QString &right)
{
    return buildSortKey(left) < buildSortKey(right);
}

QString incrementName(const QString &name)
{
    static const QRegularExpression lastNumber("\\d+(?=\\D*$)");
    const QRegularExpressionMatch match = lastNumber.match(name);
    if (!match.hasMatch())
        return (name + " 2").trimmed();
    return QString(name).replace(match.capturedStart(), match.capturedLength(),
                                 QString::number(match.captured().toULongLong() + 1)
                                     .rightJustified(match.capturedLength(), '0'));
}

} // namespace faultline
