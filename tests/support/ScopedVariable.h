#pragma once

#include <QString>

#include <optional>

namespace faultline::testing {

// Sets an environment variable until the end of the scope.
class ScopedVariable
{
public:
    ScopedVariable(const char *name, const QString &value)
        : m_name(name),
          m_previous(qEnvironmentVariableIsSet(name) ? std::optional(qgetenv(name)) : std::nullopt)
    {
        qputenv(name, value.toLocal8Bit());
    }
    ~ScopedVariable() { m_previous ? qputenv(m_name, *m_previous) : qunsetenv(m_name); }
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char *m_name;
    std::optional<QByteArray> m_previous;
};

} // namespace faultline::testing
