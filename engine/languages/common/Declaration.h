#pragma once

#include "core/Hash.h"

#include <QStringList>

namespace faultline {

// Byte offsets into a file's normalized source.
struct Span
{
    size_t start = 0;
    size_t end = 0;

    bool containsOffset(size_t offset) const { return start <= offset && offset < end; }
};

// A construct outside the functions of a file: a constant, field, type, macro or import, or a
// statement that executes at load time.
struct Declaration
{
    // The code that a change can affect, in addition to the code that references one of `names`.
    enum class ImpactScope {
        Names,
        Owner, // all code that uses the `owner` class
        File,  // its file and the files that include it
        // Arbitrary side effects: affects its file in test code, otherwise every test.
        Effects,
    };
    enum class Kind { Other, Class, Variable, Macro, Import, Documentation };

    Kind kind = Kind::Other;
    ImpactScope impactScope = ImpactScope::Names;
    QStringList names;
    QString owner; // unqualified name of the enclosing class
    // Hash of its tokens and enclosing conditions; 0 for a conditional header, which is hashed into
    // the declarations that it guards.
    Hash hash = 0;
    Span span;
    int line = 0;

    QStringList bases; // base classes, for Kind::Class
    // For Kind::Import: the last component of the module name, or the included file name.
    QString origin;
    bool isLocal = false;          // `names` are not visible in other files
    bool isStatic = false;         // a variable with static lifetime
    bool runsCode = false;         // calls a function when its file or class is loaded
    bool isOrderSensitive = false; // its order among the class members is significant
};

} // namespace faultline
