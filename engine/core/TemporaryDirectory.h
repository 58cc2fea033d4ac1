#pragma once

#include <QTemporaryDir>

namespace faultline {

// A new directory in the system's temporary directory, removed with this object. Use it instead of
// QTemporaryDir, whose path is empty after a failure and then denotes the working directory.
class TemporaryDirectory
{
public:
    // Throws Error if the directory cannot be created.
    TemporaryDirectory();

    // The absolute path of the directory, or of `relativePath` in it.
    QString getPath(const QString &relativePath = {}) const;

private:
    QTemporaryDir m_directory;
};

} // namespace faultline
