#include "pages/start/StartPage.h"

#include "widgets/Widgets.h"

#include "core/Tr.h"
#include "workflow/project/Examples.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

constexpr const char *recentKey = "recentProjects";

QWidget *createLinkButton(const QString &name, const QString &title, const QString &summary,
                          const std::function<void()> &onClicked)
{
    auto *button = new QCommandLinkButton(title, summary);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(4.5 * button->fontMetrics().height());
    button->setIcon({});
    button->setCursor(Qt::PointingHandCursor);
    button->setStyleSheet("QCommandLinkButton { background: palette(base); border: 1px solid "
                          "palette(mid); border-radius: 6px; }"
                          "QCommandLinkButton:hover, QCommandLinkButton:focus { border: 2px solid "
                          "palette(highlight); }");
    QObject::connect(button, &QPushButton::clicked, button, [onClicked] { onClicked(); });
    return button;
}

QWidget *createLinkGrid(const QList<QWidget *> &links)
{
    auto *container = new QWidget;
    auto *grid = new QGridLayout(container);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    for (int index = 0; index < links.size(); ++index)
        grid->addWidget(links[index], index / 3, index % 3);
    return container;
}

} // namespace

StartPage::StartPage(Session &session, Actions &actions)
    : Page(session, actions), m_recentProjects(assignObjectName("recent", new QListWidget))
{
    QWidget *actionButtons = createLinkGrid(
        {createLinkButton(
             "openProject", Tr::tr("Open a project or folder"),
             Tr::tr("See its graphs, collect coverage, and find the tests that a change affects."),
             [this] { m_actions.open->trigger(); }),
         createLinkButton(
             "compareVersions", Tr::tr("Compare two versions"),
             Tr::tr("Map the blocks of two files, folders or git revisions. Nothing is built."),
             [this] { m_actions.compareVersions->trigger(); }),
         createLinkButton(
             "fromSpreadsheet", Tr::tr("Import a spreadsheet of tests"),
             Tr::tr("Plan manual tests by risk and requirements. No source code is needed."),
             [this] { m_actions.importTable->trigger(); })});
    QList<QWidget *> projects;
    QList<QWidget *> lessons;
    for (const Example &example : getExamples())
        (example.lesson.isEmpty() ? projects : lessons)
            << createLinkButton(example.name, example.title, example.summary,
                                [this, example] { emit exampleSelected(example.name); });

    m_recentProjects->setAccessibleName(Tr::tr("Recent projects"));
    m_recentProjects->setFrameShape(QFrame::NoFrame);
    m_recentProjects->setMinimumHeight(2 * fontMetrics().height());
    m_recentProjects->setMaximumHeight(5 * fontMetrics().height());
    connect(m_recentProjects, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { emit directorySelected(item->text()); });
    m_recentSection = createVBox({createHeading(Tr::tr("Recent projects"), 1.2), m_recentProjects});

    QWidget *content = createVBox(
        {createHeading("Faultline", 2.4),
         createHintLabel(Tr::tr("The code changed. Which tests must run, and in what order?")),
         actionButtons, m_recentSection, createHeading(Tr::tr("Examples"), 1.2),
         createLinkGrid(projects), createHeading(Tr::tr("Lessons"), 1.2), createLinkGrid(lessons),
         nullptr},
        8);
    content->setMaximumWidth(1140);
    content->setProperty("stretch", 100);
    auto *scrollArea = new QScrollArea;
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidget(addPadding(createHBox({nullptr, content, nullptr}), 4));
    setContent(scrollArea);
    connect(&m_document, &ProjectDocument::opened, this, &StartPage::recordRecentProject);
    watchSignals({&ProjectDocument::opened}, [this] { showRecentProjects(); });
}

void StartPage::recordRecentProject()
{
    if (!m_document.isOpen() || m_document.isTemporary())
        return;
    QSettings settings;
    QStringList directories =
        QStringList{m_document.getProject()->directory} + settings.value(recentKey).toStringList();
    directories.removeDuplicates();
    settings.setValue(recentKey, directories.mid(0, 8));
}

void StartPage::showRecentProjects()
{
    QStringList directories = QSettings().value(recentKey).toStringList();
    directories.removeIf([](const QString &directory) { return !QDir(directory).exists(); });
    m_recentProjects->clear();
    m_recentProjects->addItems(directories);
    m_recentSection->setVisible(!directories.isEmpty());
}

} // namespace faultline::ui
