#include "model/Level.h"

#include "core/Tr.h"

namespace faultline {

QString getLevelId(Level level)
{
    return std::array{"statement", "block", "branch", "function", "class"}[size_t(level)];
}

QString getLevelTitle(Level level)
{
    return std::array{Tr::tr("Statements"), Tr::tr("Blocks"), Tr::tr("Branches"),
                      Tr::tr("Functions"), Tr::tr("Classes")}[size_t(level)];
}

std::optional<Level> parseLevelId(const QString &id)
{
    for (const Level level : allLevels) {
        if (getLevelId(level) == id)
            return level;
    }
    return std::nullopt;
}

QString formatEntityCount(std::optional<Level> level, int count)
{
    if (!level)
        return Tr::tr("%n element(s)", nullptr, count);
    switch (*level) {
    case Level::Statement:
        return Tr::tr("%n statement(s)", nullptr, count);
    case Level::Block:
        return Tr::tr("%n block(s)", nullptr, count);
    case Level::Branch:
        return Tr::tr("%n branch(es)", nullptr, count);
    case Level::Function:
        return Tr::tr("%n function(s)", nullptr, count);
    case Level::Class:
        break;
    }
    return Tr::tr("%n class(es)", nullptr, count);
}

} // namespace faultline
