#include "model/Slices.h"

#include "core/Tr.h"

#include <QHash>

namespace faultline {

QString getSliceKindId(SliceKind kind)
{
    return std::array{"execution", "relevant", "dynamic"}[size_t(kind)];
}

QString getSliceKindTitle(SliceKind kind)
{
    return std::array{Tr::tr("Execution slice"), Tr::tr("Relevant slice"),
                      Tr::tr("Dynamic slice")}[size_t(kind)];
}

QString getSliceKindLabel(SliceKind kind)
{
    return std::array{Tr::tr("executed"), Tr::tr("relevant"), Tr::tr("dynamic")}[size_t(kind)];
}

QHash<Hash, SliceKind> Slices::getSliceKinds(const QString &test) const
{
    QHash<Hash, SliceKind> kinds;
    const qsizetype row = tests.indexOf(test);
    for (const SliceKind kind : allSliceKinds) {
        for (const Index column : row < 0 ? IndexSpan() : getMatrix(kind).getRow(row))
            kinds[statements[column]] = kind;
    }
    return kinds;
}

} // namespace faultline
