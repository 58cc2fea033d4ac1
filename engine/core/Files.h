#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <string_view>

namespace faultline {

// All of these functions throw Error, naming the file.
QByteArray readFile(const QString &path);
void createDirectory(const QString &path);

// Replaces the file at `path` atomically: a reader sees either the old content or `content`.
void replaceFile(const QString &path, const QByteArray &content);

// Writes `content` non-atomically, for temporary files that need not survive a crash.
void writeScratchFile(const QString &path, const QByteArray &content, bool executable = false);

// Returns the text of a UTF-8 file, or of a UTF-16 file with a byte-order mark, with line endings
// normalized to \n.
QString readText(const QString &path);
// Like readText, but passes chunks of complete lines to `onChunk`, for very large files.
void readTextInChunks(const QString &path, const std::function<void(const QString &)> &onChunk);

// Returns the paths under `directory` that end in `suffix`, relative to `directory`.
QStringList findFilesWithSuffix(const QString &directory, const QString &suffix);

inline std::string_view toStringView(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

} // namespace faultline
