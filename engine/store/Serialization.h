#pragma once

// Serialization of the blobs in the results file. Each is a zstd frame with a checksum; numbers are
// little-endian.

#include "core/SparseBoolMatrix.h"

#include <QStringList>
#include <QtEndian>

namespace faultline {

// Thrown if a blob fails decompression or validation.
struct CorruptBlobError : std::exception
{
    const char *what() const noexcept override { return "corrupt blob"; }
};

QByteArray compressBytes(const QByteArray &bytes);
QByteArray decompressBytes(const QByteArray &blob);

// Format, in 32-bit integers: the column count, then for each row its length and its delta-encoded
// column indices.
QByteArray serializeMatrix(const SparseBoolMatrix &matrix);
SparseBoolMatrix deserializeMatrix(const QByteArray &blob);

// Format: null-terminated UTF-8 strings.
QByteArray serializeNames(const QStringList &names);
QStringList deserializeNames(const QByteArray &blob);

// Writes a sequence of scalar and string fields. A string is a 32-bit byte count followed by UTF-8.
class BlobWriter
{
public:
    template<typename... Fields>
    void writeFields(const Fields &...fields)
    {
        (writeField(fields), ...);
    }
    QByteArray toBlob() const { return compressBytes(m_bytes); }

private:
    void writeField(const QString &text);

    template<typename Number>
        requires std::is_scalar_v<Number>
    void writeField(Number number)
    {
        m_bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    }

    QByteArray m_bytes;
};

class BlobReader
{
public:
    explicit BlobReader(const QByteArray &blob) : m_bytes(decompressBytes(blob)) {}

    bool isAtEnd() const { return m_offset == m_bytes.size(); }

    template<typename Field>
    Field readField()
    {
        if constexpr (std::is_same_v<Field, QString>)
            return QString::fromUtf8(readBytes(readField<quint32>()));
        else if constexpr (std::is_same_v<Field, bool>)
            return readField<quint8>() != 0;
        else
            return qFromUnaligned<Field>(readBytes(sizeof(Field)).data());
    }

    template<typename... Fields>
    void readFields(Fields &...fields)
    {
        ((fields = readField<Fields>()), ...);
    }

private:
    QByteArrayView readBytes(qsizetype byteCount);

    QByteArray m_bytes;
    qsizetype m_offset = 0;
};

} // namespace faultline
