#pragma once

#include <QString>

#include <exception>
#include <stdexcept>

namespace faultline {

// An input error: a file,
// the project or the environment is invalid or incomplete, and the user can act on it. The message
// is translated and complete.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    Error(const QString &file, qsizetype line, const QString &message)
        : Error(QString("%1:%2: %3").arg(file, QString::number(line), message))
    {
    }

    QString getMessage() const { return QString::fromUtf8(what()); }
};

// An invalid option or argument, or an invalid combination of them. The message is translated and
// complete.
class UsageError : public Error
{
public:
    explicit UsageError(const QString &message) : Error(message) {}
};

// A violated invariant, which is a defect in Faultline. It is not an Error, so no handler that
// recovers from bad input catches it. Front ends show the untranslated message as an internal
// error.
class InternalError : public std::logic_error
{
public:
    explicit InternalError(const QString &message) : std::logic_error(message.toStdString()) {}
};

// Thrown to unwind a task that the user canceled.
class OperationCanceled : public std::exception
{
public:
    const char *what() const noexcept override { return "stopped"; }
};

} // namespace faultline
