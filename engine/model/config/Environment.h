#pragma once

#include "core/Hash.h"

#include <QMap>
#include <QString>

namespace faultline {

// The dependencies of a run outside the project directory.
struct Environment
{
    // A compiler, header, library or package; or a package directory, hashed by its entry names.
    struct File
    {
        // Of the size and modification time; avoids rehashing the content.
        Hash metadataHash = 0;
        Hash hash = 0;
    };

    // Environment variables, and tool paths resolved via PATH.
    QMap<QString, QString> settings;
    QMap<QString, File> files;
};

} // namespace faultline
