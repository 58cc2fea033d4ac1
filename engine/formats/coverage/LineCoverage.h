#pragma once

#include "model/Suite.h"

namespace faultline {

// Per-test line coverage for export to other tools.
struct LineCoverage
{
    struct Line
    {
        QString file;
        int number = 0;

        friend bool operator==(const Line &, const Line &) = default;
        friend bool operator<(const Line &left, const Line &right)
        {
            return std::tie(left.file, left.number) < std::tie(right.file, right.number);
        }
    };

    Suite suite;
    std::vector<Line> lines; // sorted; includes uncovered lines
    SparseBoolMatrix matrix; // row per test, column per element of `lines`

    // Returns the line numbers for `lineIndices`, grouped by file.
    std::vector<std::pair<QString, std::vector<int>>> groupByFile(IndexSpan lineIndices) const
    {
        std::vector<std::pair<QString, std::vector<int>>> files;
        for (const Index line : lineIndices) {
            if (files.empty() || files.back().first != lines[line].file)
                files.push_back({lines[line].file, {}});
            files.back().second.push_back(lines[line].number);
        }
        return files;
    }
};

QByteArray writeLcov(const LineCoverage &coverage);
// Writes version 1 of the testwise format, which all Teamscale versions support.
QByteArray writeTestwise(const LineCoverage &coverage);

} // namespace faultline
