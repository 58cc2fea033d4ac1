#include "languages/python/PythonDecorators.h"

#include <QRegularExpression>

namespace faultline::python {

bool mayRegisterTarget(const QString &decorator)
{
    static const QRegularExpression nonRegisteringPattern(
        R"(^@\s*(pytest\.|.*\bmark\.|(\w+\.)*(staticmethod|classmethod|\w*property|setter|getter|deleter|abstractmethod|overload|override|final|wraps|lru_cache|cache|\w*contextmanager|dataclass|total_ordering|unique|runtime_checkable|fixture|patch(\.\w+)?|skip\w*|expectedFailure)\b))");
    return !decorator.contains(nonRegisteringPattern);
}

} // namespace faultline::python
