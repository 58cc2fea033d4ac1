#pragma once

// The syntax of test ids: path::Class::name for pytest, package.Class#method for JUnit, and
// Suite.name for GoogleTest.

#include <QStringList>

#include <optional>

namespace faultline {

// Removes the parameters from a runner's `id`, which leaves the id that the source declares.
QString stripTestParameters(const QString &id);

// Returns the class or file that contains the test.
QString getTestGroup(const QString &id);

// Returns the names of the file, packages and classes that enclose the test.
QStringList getEnclosingScopes(const QString &id);

// Returns package.Class#method. All invocations of a JUnit 5 method, such as "adds(int)[2]", have
// the same id.
QString buildJUnitId(const QString &className, const QString &method);

// Returns true if `className` follows the naming convention of JUnit test classes.
bool isJUnitClassName(const QString &className);

// Returns true if the JSON text of a coverage report names a source file that JUnit can test.
bool referencesJUnitSources(std::string_view report);

// Returns the node id for the attributes of an XML test case, or std::nullopt if pytest did not
// write them.
std::optional<QString> findPytestNodeId(const QString &suite, const QString &className,
                                        const QString &name, const QString &file);

} // namespace faultline
