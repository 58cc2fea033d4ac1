#include "session/ViewState.h"

#include "core/Tr.h"

#include <QSettings>

namespace faultline::ui {

namespace {

constexpr const char *scratchpadKey = "scratchPad";

ScratchpadDocument loadScratchpad()
{
    const QVariantMap stored = QSettings().value(scratchpadKey).toMap();
    return stored.isEmpty() ? ScratchpadDocument::createDefault()
                            : ScratchpadDocument::fromJson(QJsonObject::fromVariantMap(stored));
}

} // namespace

ViewState::ViewState() : m_scratchpad(loadScratchpad()) {}

void ViewState::resetForProject(const QString &lesson,
                                const std::optional<ScratchpadDocument> &scratchpad)
{
    m_currentTestId.clear();
    m_baseRevision.clear();
    m_pastRunId = 0;
    m_lesson = lesson;
    m_scratchpad = scratchpad.value_or(loadScratchpad());
}

void ViewState::setBaseRevision(const QString &revision)
{
    m_baseRevision = revision;
    setPastRunId(0);
}

void ViewState::setPastRunId(qint64 runId)
{
    m_pastRunId = runId;
    emit versionsSelected();
}

void ViewState::setScratchpad(const ScratchpadDocument &scratchpad)
{
    if (std::exchange(m_scratchpad, scratchpad) == scratchpad)
        return;
    if (m_lesson != "pad") {
        QSettings settings;
        settings.setValue(scratchpadKey, scratchpad.toJson().toVariantMap());
        settings.sync();
        if (settings.status() != QSettings::NoError)
            emit failed(Tr::tr("Your last edit is not saved. %1").arg(settings.fileName()));
    }
    emit scratchpadChanged();
}

void ViewState::setCurrentTest(const QString &id)
{
    if (std::exchange(m_currentTestId, id) != id)
        emit currentTestChanged();
}

} // namespace faultline::ui
