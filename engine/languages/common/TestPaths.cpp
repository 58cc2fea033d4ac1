#include "languages/common/TestPaths.h"

#include <QRegularExpression>

namespace faultline {

bool isTestPath(const QString &path)
{
    static const QRegularExpression pattern(
        R"((^|/)(unit_?)?test(s|ing|suite)?([/._-])|[_-](unit)?tests?\.\w+$|(^|/)conftest\.py$|(?-i:[a-z]Tests?)\.\w+$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(pattern);
}

} // namespace faultline
