#include "formats/testcases/RowMatrix.h"

#include "core/Files.h"

#include <QFileInfo>

#include <bit>

namespace faultline {

namespace {

bool isSeparator(char16_t character)
{
    return character <= ' ' || character == ',' || character == ';' || character == QChar::Nbsp;
}

// Maps column ids to column indices. Files contain millions of ids, mostly small integers, which
// are looked up in an array instead of a hash table.
class ColumnIndexer
{
public:
    explicit ColumnIndexer(QStringList &names) : m_names(names) {}

    Index findOrAddColumn(QStringView id)
    {
        Index &slot = getSlot(id);
        if (slot == 0) {
            m_names << id.toString();
            slot = m_names.size();
        }
        return slot - 1;
    }

private:
    Index &getSlot(QStringView id)
    {
        constexpr qsizetype maxDirectDigits = 7;
        if (id.size() > maxDirectDigits || (id.size() > 1 && id.front() == u'0'))
            return m_byText[id.toString()];
        size_t number = 0;
        for (const QChar character : id) {
            if (character < u'0' || character > u'9')
                return m_byText[id.toString()];
            number = number * 10 + (character.unicode() - '0');
        }
        if (number >= m_byNumber.size())
            m_byNumber.resize(std::bit_ceil(number + 1));
        return m_byNumber[number];
    }

    QStringList &m_names;
    Indices m_byNumber;
    QHash<QString, Index> m_byText;
};

} // namespace

TestMatrix readRowMatrix(const QString &path)
{
    TestMatrix matrix;
    ColumnIndexer columns(matrix.columns);
    Indices row;
    readTextInChunks(path, [&](const QString &text) {
        const bool isFirstChunk = matrix.tests.isEmpty();
        for (const QChar *cursor = text.cbegin(); cursor < text.cend(); ++cursor) {
            row.clear();
            while (cursor < text.cend() && *cursor != u'\n') {
                const QChar *start = cursor;
                while (cursor < text.cend() && !isSeparator(cursor->unicode()))
                    ++cursor;
                if (cursor == start)
                    ++cursor;
                else
                    row.push_back(columns.findOrAddColumn({start, cursor}));
            }
            matrix.entries.appendRow(row);
            matrix.sourceLines.push_back(matrix.tests.size() + 1);
            matrix.tests << QString::number(matrix.sourceLines.back());
        }
        // Reserve the estimated capacity for the entire file, to avoid the memory peak of a
        // reallocation.
        if (isFirstChunk && !text.isEmpty())
            matrix.entries.reserveNonzeros(matrix.entries.getNonzeroCount() *
                                           (QFileInfo(path).size() / text.size() + 1) * 5 / 4);
    });
    return matrix;
}

} // namespace faultline
