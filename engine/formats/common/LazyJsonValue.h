#pragma once

#include "formats/external/ExternalReportFile.h"

#include <QJsonValue>

#include <functional>
#include <optional>

namespace faultline {

// An unparsed value in a JSON file. Qt parses only complete documents, so a large document is split
// into values that are parsed on demand. Invalid JSON or nesting beyond `maxNestingDepth` throws
// Error with the line number.
class LazyJsonValue
{
public:
    // Constructs the root value of `file`, which must outlive this value and its children.
    explicit LazyJsonValue(const ExternalReportFile &file);

    // Calls `visit` for each child; `key` is empty for array elements. Throws Error unless this
    // value is an array or an object.
    void
    forEachChild(const std::function<void(const QString &key, const LazyJsonValue &)> &visit) const;
    // Returns std::nullopt if the member `key` is missing or null.
    std::optional<LazyJsonValue> findMember(const QString &key) const;
    void forEachMemberChild(
        const QString &key,
        const std::function<void(const QString &key, const LazyJsonValue &)> &visit) const;

    QJsonValue parseValue() const;
    Error makeError(const QString &message) const { return m_file->makeError(m_bytes, message); }

private:
    // Consumes the first value in `remaining`.
    LazyJsonValue(const ExternalReportFile &file, std::string_view &remaining);

    const ExternalReportFile *m_file;
    std::string_view m_bytes;
};

} // namespace faultline
