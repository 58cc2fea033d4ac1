#include "runners/worker/TestWorker.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {

namespace {

constexpr qsizetype maxOutputBytes = 4000;

} // namespace

TestWorker::TestWorker(Command command, const QString &logPath)
    : m_log(logPath), m_process(attachOutputHandler(std::move(command)), true)
{
}

Command TestWorker::attachOutputHandler(Command command)
{
    writeScratchFile(m_log.fileName(), {});
    if (!m_log.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot read %1: %2").arg(m_log.fileName(), m_log.errorString()));
    command.mergesErrors = true;
    command.outputLimit = 0;
    command.onOutput = [this](const QByteArray &output) { handleOutput(output); };
    return command;
}

// An idle worker gets 10 seconds to tear down its fixtures, which may have started servers.
TestWorker::~TestWorker()
{
    m_process.waitForExit(std::chrono::seconds(m_isIdle ? 10 : 0));
    m_log.remove(); // on failure, the next run removes the parent directory
}

void TestWorker::handleOutput(const QByteArray &output)
{
    const QByteArrayList lines = output.split('\n');
    for (const QByteArray &part : lines) {
        m_partialLine += part;
        const bool isEvent = m_partialLine.startsWith('\x1e');
        const bool isCompleteLine = &part != &lines.last();
        if (isEvent && isCompleteLine)
            m_events << QJsonDocument::fromJson(std::exchange(m_partialLine, {}).mid(1)).object();
        else if (!isEvent)
            m_outputTail =
                (m_outputTail + std::exchange(m_partialLine, {}) + (isCompleteLine ? "\n" : ""))
                    .right(maxOutputBytes);
    }
}

std::optional<QJsonObject> TestWorker::readEvent(double timeoutSeconds, const TaskContext &context)
{
    QElapsedTimer timer;
    timer.start();
    for (bool isRunning = true; m_events.isEmpty() && isRunning && !m_hasTimedOut;) {
        isRunning = m_process.pollOutput(context);
        m_waitedSeconds = double(timer.elapsed()) / 1000;
        m_hasTimedOut = m_events.isEmpty() && m_waitedSeconds > timeoutSeconds;
    }
    if (m_events.isEmpty())
        return std::nullopt;
    m_isIdle = m_events.first().contains("ready") || m_events.first().contains("tests");
    if (m_events.first().contains("started"))
        m_outputTail.clear();
    return m_events.takeFirst();
}

void TestWorker::sendRequest(const QStringList &ids, const QString &nextId)
{
    m_isIdle = false;
    m_process.writeInput((ids.join('\x1f') + QChar::Null + nextId + '\n').toUtf8());
}

QString TestWorker::formatFailure()
{
    const ProcessResult processResult =
        m_hasTimedOut ? ProcessResult{.exitKind = ProcessResult::ExitKind::TimedOut,
                                      .elapsedSeconds = m_waitedSeconds}
                      : m_process.getResult();
    return (processResult.formatStatus() + '\n' + QString::fromUtf8(m_outputTail)).trimmed();
}

QByteArray TestWorker::readSegment(const QJsonValue &offsets)
{
    const qint64 size = offsets[1].toInteger() - offsets[0].toInteger();
    const bool isPositioned = size >= 0 && m_log.seek(offsets[0].toInteger());
    const QByteArray records = isPositioned ? m_log.read(size) : QByteArray();
    if (!isPositioned || records.size() != size)
        throw Error(Tr::tr("Cannot read the coverage log %1: bytes %2 to %3 are incomplete.")
                        .arg(m_log.fileName(), QString::number(offsets[0].toInteger()),
                             QString::number(offsets[1].toInteger())));
    return records;
}

} // namespace faultline
