#pragma once

#include <QString>

#include <array>
#include <optional>

namespace faultline {

enum class Level { Statement, Block, Branch, Function, Class };

inline constexpr std::array allLevels{Level::Statement, Level::Block, Level::Branch,
                                      Level::Function, Level::Class};

QString getLevelId(Level level);
QString getLevelTitle(Level level);
std::optional<Level> parseLevelId(const QString &id);

// Returns text such as "3 statements", or "3 elements" if `level` is std::nullopt, as for an
// imported coverage matrix.
QString formatEntityCount(std::optional<Level> level, int count);

} // namespace faultline
