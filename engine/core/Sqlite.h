#pragma once

#include <QVariant>

#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace faultline {

// A thin SQLite wrapper that throws Error, naming the file.
class Database
{
public:
    enum class Mode { Read, Write };

    class Record
    {
    public:
        explicit Record(sqlite3_stmt *statement) : m_statement(statement) {}

        qint64 getInteger(int column) const;
        std::optional<double> getReal(int column) const;
        QByteArray getBytes(int column) const;
        QString getText(int column) const { return QString::fromUtf8(getBytes(column)); }

    private:
        sqlite3_stmt *m_statement;
    };

    Database(const QString &path, Mode mode);

    // Executes `sql` with `values` bound to its parameters, and passes each result row to `onRow`.
    void executeStatement(const char *sql, const QVariantList &values = {},
                          const std::function<void(const Record &)> &onRow = {});
    qint64 queryScalar(const char *sql, const QVariantList &values = {});
    void executeScript(const char *sql);

private:
    void checkStatus(int status) const;

    QString m_path;
    // Closing without COMMIT rolls an open transaction back.
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_handle;
    std::map<const char *, std::shared_ptr<sqlite3_stmt>> m_statements;
};

} // namespace faultline
