#include "store/Serialization.h"

#include <bit>
#include <memory>
#include <numeric>

#include <zstd.h>

namespace faultline {

static_assert(std::endian::native == std::endian::little);

namespace {

size_t getDecompressedSize(const QByteArray &blob)
{
    constexpr unsigned long long sizeLimit = 1ULL << 35;
    const unsigned long long size = ZSTD_getFrameContentSize(blob.constData(), blob.size());
    if (size > sizeLimit)
        throw CorruptBlobError();
    return size;
}

void decompressToBuffer(void *buffer, size_t size, const QByteArray &blob)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx *)> decompressor(
        ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (ZSTD_decompressDCtx(decompressor.get(), buffer, size, blob.constData(), blob.size()) !=
        size)
        throw CorruptBlobError();
}

} // namespace

QByteArray compressBytes(const QByteArray &bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx *)> compressor(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    QByteArray blob(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress2(compressor.get(), blob.data(), blob.size(), bytes.constData(), bytes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    blob.resize(qsizetype(size));
    return blob;
}

QByteArray decompressBytes(const QByteArray &blob)
{
    QByteArray bytes(qsizetype(getDecompressedSize(blob)), Qt::Uninitialized);
    decompressToBuffer(bytes.data(), bytes.size(), blob);
    return bytes;
}

QByteArray serializeMatrix(const SparseBoolMatrix &matrix)
{
    Indices numbers{Index(matrix.getColumnCount())};
    numbers.reserve(1 + matrix.getRowCount() + matrix.getNonzeroCount());
    for (size_t index = 0; index < matrix.getRowCount(); ++index) {
        const IndexSpan row = matrix.getRow(index);
        numbers.push_back(row.size());
        std::adjacent_difference(row.begin(), row.end(), std::back_inserter(numbers));
    }
    return compressBytes(QByteArray::fromRawData(reinterpret_cast<const char *>(numbers.data()),
                                                 qsizetype(std::span(numbers).size_bytes())));
}

// Decodes in place, because a second allocation costs more than the prefix sums.
SparseBoolMatrix deserializeMatrix(const QByteArray &blob)
{
    Indices numbers(getDecompressedSize(blob) / sizeof(Index));
    if (numbers.empty())
        throw CorruptBlobError();
    decompressToBuffer(numbers.data(), std::span(numbers).size_bytes(), blob);
    const size_t columnCount = numbers.front();
    std::vector<size_t> rowOffsets{0};
    for (size_t offset = 1; offset < numbers.size();) {
        const size_t rowLength = numbers[offset++];
        if (rowLength > numbers.size() - offset)
            throw CorruptBlobError();
        std::partial_sum(numbers.data() + offset, numbers.data() + offset + rowLength,
                         numbers.data() + rowOffsets.back());
        rowOffsets.push_back(rowOffsets.back() + rowLength);
        offset += rowLength;
    }
    numbers.resize(rowOffsets.back());
    std::optional<SparseBoolMatrix> matrix =
        SparseBoolMatrix::fromCsr(std::move(rowOffsets), std::move(numbers), columnCount);
    if (!matrix)
        throw CorruptBlobError();
    return std::move(*matrix);
}

QByteArray serializeNames(const QStringList &names)
{
    return compressBytes((names + QStringList{QString()}).join(QChar::Null).toUtf8());
}

QStringList deserializeNames(const QByteArray &blob)
{
    const QByteArray bytes = decompressBytes(blob);
    QStringList names = QString::fromUtf8(bytes.constData(), bytes.size()).split(QChar::Null);
    names.removeLast();
    return names;
}

void BlobWriter::writeField(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    writeField(quint32(bytes.size()));
    m_bytes += bytes;
}

QByteArrayView BlobReader::readBytes(qsizetype byteCount)
{
    if (byteCount > m_bytes.size() - m_offset)
        throw CorruptBlobError();
    return QByteArrayView(m_bytes).sliced(std::exchange(m_offset, m_offset + byteCount), byteCount);
}

} // namespace faultline
