#pragma once

#include <QString>

#include <vector>

namespace faultline {

struct Example
{
    QString name;
    QString title;
    QString summary;
    QString page; // The GUI page that best demonstrates the example.
    // The initial subject of the Lessons page; empty for a realistic project.
    QString lesson = {};
};

std::vector<Example> getExamples();
// Throws if no example is called `name`.
Example getExample(const QString &name);

// Returns the installation directory of the example, which must not be modified: open a copy.
// Throws if the directory is missing.
QString getExampleDirectory(const QString &name);

} // namespace faultline
