#pragma once

#include "core/Random.h"
#include "core/SparseBoolMatrix.h"

#include <QStringList>

#include <map>

namespace faultline::testing {

// Generates a random program, applies random edits to it, and emits it as a project in any
// Language. Each generated test writes a hash of its execution trace to a file in $TRAILS.
class RandomProjectGenerator
{
public:
    enum class Language { C, Cpp, Java, Python };

    struct Node
    {
        enum class Kind {
            Probe,
            Constant,
            Call,
            Return,
            Break,
            Continue,
            Throw,
            If,
            Loop,
            Switch,
            Try,
            Scope
        };

        Kind kind = Kind::Probe;
        Index number = 0;
        bool isCompact = false; // formatted on one line if possible
        std::vector<std::vector<Node>> childBlocks;
    };

    static constexpr Index testCount = 48;

    explicit RandomProjectGenerator(std::uint64_t seed);

    void applyRandomEdit();
    std::map<QString, QByteArray> generateFiles(Language language) const;

private:
    Node makeNode(int depth);
    std::vector<Node> makeList(int depth);

    Random m_random;
    std::vector<std::vector<Node>> m_functions;
    Indices m_constants;
};

} // namespace faultline::testing
