#include "mutation/Schema.h"

#include "core/Files.h"

namespace faultline::mutation {

namespace {

using Form = Edit::Form;

class SchemaWriter
{
public:
    SchemaWriter(Schema &schema, const std::vector<MutationPoint> &points, IndexSpan selected)
        : m_schema(schema), m_points(points), m_remaining(selected),
          m_file(*points[selected.front()].file), m_dialect(*points[selected.front()].dialect)
    {
    }

    void writeFile()
    {
        const SchemaSupport support =
            m_dialect.createSchemaSupport(m_file.path, toStringView(m_file.source));
        if (support.prologueOffset > 0)
            copySourceUpTo(support.prologueOffset);
        writeText(support.prologue);
        writeSchemaUpTo(m_file.source.size(), {});
        writeText(support.epilogue);
    }

private:
    void writeText(std::string_view text)
    {
        m_schema.text.append(text.data(), qsizetype(text.size()));
        m_line += int(std::ranges::count(text, '\n'));
    }

    void copySourceUpTo(size_t end)
    {
        const std::string_view text = toStringView(m_file.source).substr(m_offset, end - m_offset);
        m_schema.originalLines[m_line] = m_originalLine;
        m_originalLine += int(std::ranges::count(text, '\n'));
        m_offset = end;
        writeText(text);
    }

    // `addedIndentation` is the total indentation of the enclosing switches.
    void writeSchemaUpTo(size_t end, const std::string &addedIndentation)
    {
        while (!m_remaining.empty() && m_points[m_remaining.front()].edit.span.start < end) {
            const Index index = m_remaining.front();
            m_remaining = m_remaining.subspan(1);
            copySourceUpTo(m_points[index].edit.span.start);
            writeSwitch(index, addedIndentation);
        }
        copySourceUpTo(end);
    }

    std::string getCurrentIndentation() const
    {
        const std::string_view precedingText = toStringView(m_file.source).substr(0, m_offset);
        return std::string(precedingText.substr(precedingText.rfind('\n') + 1));
    }

    void writeSwitch(Index index, const std::string &addedIndentation)
    {
        const Edit &edit = m_points[index].edit;
        const MutantSwitch code =
            m_dialect.createSwitch(m_file.path, std::to_string(index + 1), edit.form,
                                   getCurrentIndentation() + addedIndentation);
        const int switchLine = m_line;
        writeText(code.beforeMutant + edit.text);
        m_schema.mutantLines.push_back({index, switchLine, m_line});
        writeText(code.beforeOriginal);
        writeSchemaUpTo(edit.span.end, addedIndentation + code.addedIndentation);
        writeText(code.afterOriginal);
    }

    Schema &m_schema;
    const std::vector<MutationPoint> &m_points;
    IndexSpan m_remaining;
    const ProgramFile &m_file;
    const Dialect &m_dialect;
    size_t m_offset = 0;
    int m_line = 1;
    int m_originalLine = 1;
};

} // namespace

QByteArray buildMutatedSource(const MutationPoint &point)
{
    const Edit &edit = point.edit;
    const std::string text = edit.form == Form::Statement ? edit.text : '(' + edit.text + ')';
    return QByteArray(point.file->source)
        .replace(qsizetype(edit.span.start), qsizetype(edit.span.end) - qsizetype(edit.span.start),
                 QByteArrayView(text));
}

Schema::Schema(const std::vector<MutationPoint> &points, IndexSpan selected)
{
    SchemaWriter(*this, points, selected).writeFile();
}

int Schema::getOriginalLine(int line) const
{
    const auto next = originalLines.upper_bound(line);
    if (next == originalLines.begin())
        return 0;
    const int mappedLine = std::prev(next)->second + line - std::prev(next)->first;
    return next == originalLines.end() ? mappedLine : std::min(mappedLine, next->second);
}

} // namespace faultline::mutation
