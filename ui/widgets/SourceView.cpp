#include "widgets/SourceView.h"

#include "widgets/Theme.h"
#include "widgets/Widgets.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "languages/Language.h"

#include <QtWidgets>

namespace faultline::ui {

namespace {

QColor getTokenColor(Token::Kind kind)
{
    switch (kind) {
    case Token::Kind::Keyword:
        return theme::increaseContrast(theme::blue);
    case Token::Kind::Number:
    case Token::Kind::String:
        return theme::increaseContrast(theme::green.darker(125));
    case Token::Kind::Directive:
        return theme::increaseContrast(theme::purple.darker(140));
    case Token::Kind::Comment:
        return theme::getMutedTextColor();
    default:
        return {};
    }
}

std::vector<QList<QTextLayout::FormatRange>> computeLineFormats(const ProgramFile &file)
{
    const std::string_view source = toStringView(file.source);
    std::vector<QList<QTextLayout::FormatRange>> lines(file.source.count('\n') + 1);
    std::map<Token::Kind, QTextCharFormat> formats;
    for (const Token &token : findLanguage(file.path)->tokenizeSource(file.path, source)) {
        if (token.kind == Token::Kind::Identifier || token.kind == Token::Kind::Punctuation)
            continue;
        if (!formats.contains(token.kind))
            formats[token.kind].setForeground(getTokenColor(token.kind));
        const size_t start = token.text.data() - source.data();
        const size_t lineStart = start == 0 ? 0 : source.rfind('\n', start - 1) + 1;
        constexpr size_t maxHighlightedOffset = 2000;
        if (start - lineStart > maxHighlightedOffset)
            continue;
        int column = int(toQString(source.substr(lineStart, start - lineStart)).size());
        size_t line = token.line - 1;
        for (const QString &part : toQString(token.text).split('\n'))
            lines[line++].append({std::exchange(column, 0), int(part.size()), formats[token.kind]});
    }
    return lines;
}

} // namespace

SourceView::SourceView() : m_gutter(new QWidget(this))
{
    setAccessibleName(Tr::tr("Source"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFont(theme::getCodeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(fontMetrics().horizontalAdvance("00000") + 8, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (hasFocus())
            emit lineSelected(textCursor().blockNumber() + 1);
    });
}

void SourceView::setFile(const std::shared_ptr<const ProgramFile> &file)
{
    if (std::exchange(m_file, file) == file)
        return;
    const QSignalBlocker signalBlocker(this);
    m_formats = computeLineFormats(*file);
    m_markedRange = {};
    // Qt treats a paragraph separator as a line break, but compilers do not.
    setPlainText(QString::fromUtf8(file->source).replace(QChar::ParagraphSeparator, ' '));
}

void SourceView::setLineTints(std::map<int, QColor> tints)
{
    m_tints = std::move(tints);
    viewport()->update();
}

void SourceView::setLineAnnotations(std::map<int, LineAnnotation> annotations)
{
    m_annotations = std::move(annotations);
    viewport()->update();
}

void SourceView::markLines(int firstLine, int lastLine)
{
    m_markedRange = {firstLine, lastLine};
    const int topLine = firstVisibleBlock().blockNumber() + 1;
    if (firstLine > 0 &&
        (firstLine < topLine ||
         firstLine >= topLine + viewport()->height() / fontMetrics().lineSpacing()))
        scrollToLine(firstLine);
    viewport()->update();
}

void SourceView::scrollToLine(int line)
{
    verticalScrollBar()->setValue(line - 3);
}

template<typename Visit>
void SourceView::forEachVisibleLine(Visit visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        area.setLeft(0);
        area.setWidth(viewport()->width());
        visit(block, area);
    }
}

// Applies formats lazily, because highlighting all of a large file would block the GUI thread.
void SourceView::highlightVisibleLines()
{
    forEachVisibleLine([this](const QTextBlock &block, const QRectF &) {
        if (size_t(block.blockNumber()) < m_formats.size() &&
            !m_formats[block.blockNumber()].isEmpty())
            block.layout()->setFormats(std::exchange(m_formats[block.blockNumber()], {}));
    });
}

void SourceView::paintEvent(QPaintEvent *event)
{
    highlightVisibleLines();
    {
        QPainter painter(viewport());
        forEachVisibleLine([&](const QTextBlock &block, const QRectF &area) {
            const int line = block.blockNumber() + 1;
            const bool isMarked = m_markedRange.first <= line && line <= m_markedRange.second;
            if (const auto tint = m_tints.find(line); tint != m_tints.end() || isMarked)
                painter.fillRect(area, theme::computeTint(tint == m_tints.end()
                                                              ? theme::getMutedTextColor()
                                                              : tint->second,
                                                          isMarked ? 0.4 : 0.16));
            if (isMarked)
                painter.fillRect(QRectF(0, area.top(), 3, area.height()), theme::getTextColor());
        });
    }
    QPlainTextEdit::paintEvent(event);
    paintLineAnnotations();
}

// Paints each annotation at the right edge, or after the code if they would overlap.
void SourceView::paintLineAnnotations()
{
    QPainter painter(viewport());
    painter.setFont(QApplication::font());
    forEachVisibleLine([&](const QTextBlock &block, const QRectF &area) {
        const auto annotation = m_annotations.find(block.blockNumber() + 1);
        if (annotation == m_annotations.end())
            return;
        const qreal width = painter.fontMetrics().horizontalAdvance(annotation->second.text) + 10;
        const qreal codeEnd =
            contentOffset().x() + block.layout()->lineAt(0).naturalTextWidth() + 12;
        const QRectF label(std::max(codeEnd, area.right() - width), area.top(), width,
                           area.height() - 1);
        painter.fillRect(label, theme::computeTint(annotation->second.color, 0.3));
        painter.setPen(theme::getTextColor());
        painter.drawText(label, Qt::AlignCenter, annotation->second.text);
    });
}

bool SourceView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto annotation = m_annotations.find(
            cursorForPosition(static_cast<QHelpEvent *>(event)->pos()).blockNumber() + 1);
        setToolTip(annotation == m_annotations.end()
                       ? QString()
                       : formatPlainToolTip(annotation->second.toolTip));
    }
    return QPlainTextEdit::viewportEvent(event);
}

void SourceView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), viewportMargins().left(),
                          viewport()->height());
}

bool SourceView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme::computeTint(theme::getMutedTextColor(), 0.08));
    painter.setPen(theme::getMutedTextColor());
    forEachVisibleLine([&](const QTextBlock &block, const QRectF &area) {
        painter.drawText(QRectF(0, area.top(), m_gutter->width() - 6, area.height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
    });
}

} // namespace faultline::ui
