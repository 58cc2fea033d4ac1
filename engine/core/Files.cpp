#include "core/Files.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QStringDecoder>

namespace faultline {

namespace {

void writeContent(QFileDevice &file, const QByteArray &content,
                  const std::function<bool()> &finalize)
{
    createDirectory(QFileInfo(file.fileName()).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !finalize())
        throw Error(Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    QByteArray content = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return content;
}

void createDirectory(const QString &path)
{
    if (!QDir().mkpath(path))
        throw Error(Tr::tr("Cannot create the directory %1.").arg(path));
}

void replaceFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    // Before Qt 6.8, commit() ignores a failure of its own flush, for example on a full disk.
    writeContent(file, content, [&] { return file.flush() && file.commit(); });
}

void writeScratchFile(const QString &path, const QByteArray &content, bool executable)
{
    QFile file(path);

    writeContent(file, content, [&] {
        return file.flush() &&
               (!executable || file.setPermissions(file.permissions() | QFile::ExeOwner));
    });
}

void readTextInChunks(const QString &path, const std::function<void(const QString &)> &onChunk)
{
    QFile file(path);
    const auto checkRead = [&](bool succeeded) {
        if (!succeeded)
            throw Error(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    };
    checkRead(file.open(QIODevice::ReadOnly));
    QStringDecoder decoder(
        QStringDecoder::encodingForData(file.peek(4)).value_or(QStringDecoder::Utf8));
    QString remainder;
    qsizetype line = 1;
    for (bool isLast = false; !isLast;) {
        const QByteArray bytes = file.read(std::max<qsizetype>(1 << 20, remainder.size()));
        checkRead(file.error() == QFile::NoError);
        isLast = bytes.isEmpty();
        QString text = remainder + decoder(bytes);
        // The decoder reports a truncated final character only when it receives more bytes.
        if (isLast)
            text += QString(decoder(QByteArray(2, 0))).remove(QChar::Null);
        const qsizetype end =
            isLast || decoder.hasError() ? text.size() : text.lastIndexOf('\n') + 1;
        remainder = text.mid(end);
        text.truncate(end);
        text.replace("\r\n", "\n").replace('\r', '\n');
        if (decoder.hasError() || text.contains(QChar::Null)) {
            const qsizetype invalidOffset =
                text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
            throw Error(path, line + text.left(invalidOffset).count('\n'),
                        Tr::tr("This is not UTF-8 text. Save the file as UTF-8 and try again."));
        }
        line += text.count('\n');
        onChunk(text);
    }
}

QString readText(const QString &path)
{
    QString text;
    readTextInChunks(path, [&](const QString &chunk) { text += chunk; });
    return text;
}

QStringList findFilesWithSuffix(const QString &directory, const QString &suffix)
{
    if (const QFileInfo info(directory); info.exists() && !info.isReadable())
        throw Error(Tr::tr("Cannot read %1: %2").arg(directory, qt_error_string(EACCES)));
    QStringList paths;
    for (QDirIterator files(directory, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); path.endsWith(suffix))
            paths << path.sliced(directory.size() + 1);
    }
    return paths;
}

} // namespace faultline
