#include "core/Sqlite.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace faultline {

namespace {

int bindValue(sqlite3_stmt *statement, int parameterIndex, const QVariant &value)
{
    if (!value.isValid())
        return sqlite3_bind_null(statement, parameterIndex);
    if (value.typeId() == QMetaType::Double)
        return sqlite3_bind_double(statement, parameterIndex, value.toDouble());
    if (value.typeId() != QMetaType::QString && value.typeId() != QMetaType::QByteArray)
        return sqlite3_bind_int64(statement, parameterIndex, value.toLongLong());
    const QByteArray bytes = value.toByteArray();
    return value.typeId() == QMetaType::QString
               ? sqlite3_bind_text64(statement, parameterIndex, bytes.constData(), bytes.size(),
                                     SQLITE_TRANSIENT, SQLITE_UTF8)
               : sqlite3_bind_blob64(statement, parameterIndex, bytes.constData(), bytes.size(),
                                     SQLITE_TRANSIENT);
}

} // namespace

qint64 Database::Record::getInteger(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::optional<double> Database::Record::getReal(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL
               ? std::nullopt
               : std::optional(sqlite3_column_double(m_statement, column));
}

QByteArray Database::Record::getBytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

Database::Database(const QString &path, Mode mode) : m_path(path), m_handle(nullptr, sqlite3_close)
{
    // Mode::Read also opens read-write if permitted, because it must roll back the journal of a
    // crashed writer.
    sqlite3 *handle = nullptr;
    const int status = sqlite3_open_v2(
        qUtf8Printable(path), &handle,
        SQLITE_OPEN_READWRITE | (mode == Mode::Write ? SQLITE_OPEN_CREATE : 0), nullptr);
    m_handle.reset(handle);
    checkStatus(status);
    sqlite3_busy_timeout(handle, 30'000);
    executeScript(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

void Database::executeStatement(const char *sql, const QVariantList &values,
                                const std::function<void(const Record &)> &onRow)
{
    std::shared_ptr<sqlite3_stmt> &cached = m_statements[sql];
    if (!cached) {
        sqlite3_stmt *prepared = nullptr;
        checkStatus(sqlite3_prepare_v2(m_handle.get(), sql, -1, &prepared, nullptr));
        cached.reset(prepared, sqlite3_finalize);
    }
    sqlite3_stmt *statement = cached.get();
    const auto resetGuard = qScopeGuard([statement] { sqlite3_reset(statement); });
    for (int parameterIndex = 0; parameterIndex < values.size(); ++parameterIndex)
        checkStatus(bindValue(statement, parameterIndex + 1, values[parameterIndex]));
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (onRow)
            onRow(Record(statement));
    }
    checkStatus(status);
}

qint64 Database::queryScalar(const char *sql, const QVariantList &values)
{
    qint64 value = 0;
    executeStatement(sql, values, [&](const Record &row) { value = row.getInteger(0); });
    return value;
}

void Database::executeScript(const char *sql)
{
    checkStatus(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

void Database::checkStatus(int status) const
{
    if (status != SQLITE_OK && status != SQLITE_DONE)
        throw Error(Tr::tr("Cannot use %1: %2")
                        .arg(m_path, QString::fromUtf8(sqlite3_errmsg(m_handle.get()))));
}

} // namespace faultline
