#pragma once

#include <QMap>
#include <QString>

namespace faultline {

// Maps each path in the archive to the file content.
using Archive = QMap<QString, QByteArray>;

void writeZip(const QString &path, const Archive &files);

// Throws Error on a path that escapes the archive root, or if the total exceeds 4 GB or one million
// files.
Archive readZip(const QString &path);

} // namespace faultline
