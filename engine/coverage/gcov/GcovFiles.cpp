#include "coverage/gcov/GcovFiles.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Tr.h"

#include <QtEndian>

namespace faultline::gcov {

namespace {

enum Tag : quint32 {
    FunctionTag = 0x01000000,
    BlocksTag = 0x01410000,
    ArcsTag = 0x01430000,
    LinesTag = 0x01450000,
    ArcCountersTag = 0x01a10000,
};

class RecordReader
{
public:
    RecordReader(const QString &path, const char *magic)
        : m_path(path), m_bytes(readFile(path)), m_end(m_bytes.size())
    {
        requireValid(m_bytes.startsWith(magic));
        readWord();
        // Version "B22*" is GCC 12.2, and "408*" is GCC 4.8, which Clang emulates.
        const quint32 version = readWord();
        const auto getDigit = [&](int shift, char zero) {
            return int(version >> shift & 0xFF) - zero;
        };
        m_majorVersion =
            getDigit(24, 'A') >= 0 ? getDigit(24, 'A') * 10 + getDigit(16, '0') : getDigit(24, '0');
        stamp = readWord();
        if (m_majorVersion >= 12)
            readWord();
    }

    int getMajorVersion() const { return m_majorVersion; }
    bool isAtRecordEnd() const { return m_offset >= m_end; }
    qsizetype getRemainingBytes() const { return m_end - m_offset; }

    void requireValid(bool condition) const
    {
        if (!condition)
            throw Error(
                Tr::tr("%1 is corrupt or has an unsupported gcov format version.").arg(m_path));
    }

    quint32 readWord()
    {
        requireValid(getRemainingBytes() >= 4);
        return qFromLittleEndian<quint32>(m_bytes.constData() +
                                          std::exchange(m_offset, m_offset + 4));
    }

    QString readString()
    {
        const qsizetype size = toByteCount(readWord());
        requireValid(size <= getRemainingBytes());
        const char *text = m_bytes.constData() + std::exchange(m_offset, m_offset + size);
        return QString::fromUtf8(text, qsizetype(qstrnlen(text, size)));
    }

    // Advances to the next record and returns its tag, or 0 at the end of the file.
    quint32 readNextRecord()
    {
        m_offset = std::exchange(m_inRecord, true) ? m_end : m_offset;
        m_end = m_bytes.size();
        if (getRemainingBytes() < 8)
            return 0;
        const quint32 tag = readWord();
        // A negative length denotes zero-valued counters that are omitted from the file.
        const qsizetype size = toByteCount(std::max(0, qint32(readWord())));
        requireValid(size <= getRemainingBytes());
        m_end = m_offset + size;
        return tag;
    }

    quint32 stamp = 0;

private:
    qsizetype toByteCount(quint32 length) const
    {
        return m_majorVersion >= 12 ? length : 4 * qsizetype(length);
    }

    QString m_path;
    QByteArray m_bytes;
    qsizetype m_offset = 0;
    qsizetype m_end;
    bool m_inRecord = false;
    int m_majorVersion = 0;
};

Index internFileName(Notes &notes, const QString &name)
{
    if (!notes.files.contains(name))
        notes.files << name;
    return notes.files.indexOf(name);
}

Function readFunction(RecordReader &reader, Notes &notes)
{
    Function function{.id = reader.readWord()};
    reader.readWord(); // two checksums
    reader.readWord();
    function.name = reader.readString();
    if (reader.getMajorVersion() >= 8)
        reader.readWord(); // flag for a compiler-generated function
    function.start.file = internFileName(notes, reader.readString());
    function.start.line = int(reader.readWord());
    return function;
}

Index readBlockNumber(RecordReader &reader, const Function &function)
{
    const Index block = reader.readWord();
    reader.requireValid(block < function.blocks.size());
    return block;
}

void readArcs(RecordReader &reader, Function &function)
{
    for (const Index from = readBlockNumber(reader, function); !reader.isAtRecordEnd();) {
        const Index to = readBlockNumber(reader, function);
        const quint32 flags = reader.readWord();
        function.arcs.push_back({from, to, (flags & 1) == 0, (flags & 2) != 0});
    }
}

void readLines(RecordReader &reader, Function &function, Notes &notes)
{
    std::vector<LineLocation> &locations = function.blocks[readBlockNumber(reader, function)];
    for (Index file = function.start.file; !reader.isAtRecordEnd();) {
        if (const quint32 line = reader.readWord())
            locations.push_back({file, int(line)});
        else if (const QString name = reader.readString(); !name.isEmpty())
            file = internFileName(notes, name);
    }
}

} // namespace

Notes readNotes(const QString &path)
{
    constexpr size_t maxBlockCount = 10'000'000;
    RecordReader reader(path, "oncg");
    Notes notes{.stamp = reader.stamp};
    if (reader.getMajorVersion() >= 9)
        notes.workingDirectory = reader.readString();
    notes.isFromGcc = notes.workingDirectory.startsWith('/');
    if (reader.getMajorVersion() >= 8)
        reader.readWord();
    while (const quint32 tag = reader.readNextRecord()) {
        if (tag == FunctionTag)
            notes.functions.push_back(readFunction(reader, notes));
        if (notes.functions.empty())
            continue;
        Function &function = notes.functions.back();
        if (tag == BlocksTag) {
            const size_t count =
                reader.getMajorVersion() >= 8 ? reader.readWord() : reader.getRemainingBytes() / 4;
            reader.requireValid(count >= 2 && count < maxBlockCount && function.blocks.empty());
            function.blocks.resize(count);
        } else if (tag == ArcsTag) {
            readArcs(reader, function);
        } else if (tag == LinesTag) {
            readLines(reader, function, notes);
        }
    }
    reader.requireValid(std::ranges::none_of(
        notes.functions, [](const Function &function) { return function.blocks.empty(); }));
    return notes;
}

Counts readCounts(const QString &path)
{
    RecordReader reader(path, "adcg");
    Counts counts{.stamp = reader.stamp};
    quint32 functionId = 0;
    while (const quint32 tag = reader.readNextRecord()) {
        if (tag == FunctionTag && !reader.isAtRecordEnd())
            functionId = reader.readWord();
        if (tag != ArcCountersTag)
            continue;
        std::vector<qint64> counters;
        while (!reader.isAtRecordEnd()) {
            const quint64 lowWord = reader.readWord();
            counters.push_back(qint64(lowWord | quint64(reader.readWord()) << 32));
        }
        if (std::ranges::any_of(counters, [](qint64 count) { return count != 0; }))
            counts.countersByFunctionId[functionId] = std::move(counters);
    }
    return counts;
}

std::vector<qint64> solveArcCounts(const Function &function, const std::vector<qint64> &counters)
{
    // With the exit merged into the entry, the uncounted arcs form a spanning tree. Each leaf has
    // one unknown arc, so removing leaves repeatedly solves all arcs.
    struct FlowNode
    {
        qint64 netInflow = 0;
        Index unknownCount = 0;
        // XOR of the unknown arc indices; equals the arc index when one remains.
        Index unknownArcXor = 0;
    };
    const auto getFlowNodeIndex = [](Index block) { return block == 1 ? 0 : block; };
    std::vector<FlowNode> flowNodes(function.blocks.size());
    std::vector<qint64> counts(function.arcs.size());
    size_t usedCounterCount = 0;
    for (Index index = 0; index < function.arcs.size(); ++index) {
        const Arc &arc = function.arcs[index];
        if (arc.isCounted && usedCounterCount++ < counters.size())
            counts[index] = counters[usedCounterCount - 1];
        for (const auto &[block, sign] : {std::pair(arc.to, 1), std::pair(arc.from, -1)}) {
            FlowNode &flowNode = flowNodes[getFlowNodeIndex(block)];
            flowNode.netInflow += sign * counts[index];
            flowNode.unknownCount += arc.isCounted ? 0 : 1;
            flowNode.unknownArcXor ^= arc.isCounted ? 0 : index;
        }
    }
    if (usedCounterCount != counters.size())
        return {};

    for (Index start = 0; start < flowNodes.size(); ++start) {
        for (Index leaf = start; flowNodes[leaf].unknownCount == 1;) {
            const Index index = flowNodes[leaf].unknownArcXor;
            const bool isOutgoing = getFlowNodeIndex(function.arcs[index].from) == leaf;
            const Index adjacentNode =
                getFlowNodeIndex(isOutgoing ? function.arcs[index].to : function.arcs[index].from);
            counts[index] = isOutgoing ? flowNodes[leaf].netInflow : -flowNodes[leaf].netInflow;
            flowNodes[adjacentNode].netInflow += flowNodes[leaf].netInflow;
            flowNodes[adjacentNode].unknownArcXor ^= index;
            --flowNodes[adjacentNode].unknownCount;
            flowNodes[leaf].unknownCount = 0;
            leaf = adjacentNode;
        }
    }
    const bool isSolved = std::ranges::all_of(
        flowNodes, [](const FlowNode &flowNode) { return flowNode.unknownCount == 0; });
    return isSolved ? counts : std::vector<qint64>();
}

} // namespace faultline::gcov
