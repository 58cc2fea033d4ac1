#pragma once

#include "analysis/cfg/Program.h"

#include <QPlainTextEdit>

namespace faultline::ui {

// A read-only view of a source file, with syntax highlighting and line numbers.
class SourceView : public QPlainTextEdit
{
    Q_OBJECT

public:
    // A short label displayed at the end of a line.
    struct LineAnnotation
    {
        QString text;
        QColor color;
        QString toolTip;
    };

    SourceView();

    void setFile(const std::shared_ptr<const ProgramFile> &file);
    void setLineTints(std::map<int, QColor> tints);
    void setLineAnnotations(std::map<int, LineAnnotation> annotations);
    // Highlights `firstLine` to `lastLine`, and scrolls to `firstLine` if it is outside the
    // viewport.
    void markLines(int firstLine, int lastLine);
    void scrollToLine(int line);

signals:
    void lineSelected(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    template<typename Visit>
    void forEachVisibleLine(Visit visit) const;
    void highlightVisibleLines();
    void paintGutter();
    void paintLineAnnotations();

    std::shared_ptr<const ProgramFile> m_file;
    std::vector<QList<QTextLayout::FormatRange>> m_formats; // per line; emptied as they are applied
    std::map<int, QColor> m_tints;
    std::map<int, LineAnnotation> m_annotations;
    std::pair<int, int> m_markedRange;
    QWidget *m_gutter;
};

} // namespace faultline::ui
