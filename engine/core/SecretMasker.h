#pragma once

#include <QHash>
#include <QProcessEnvironment>

#include <vector>

namespace faultline {

// Replaces the values of secret-looking environment variables with "[masked NAME]". A value is
// secret if its variable's name has a word such as TOKEN, KEY or PASSWORD, or if it is the password
// in a URL or in an option such as -Dpassword=. docs/sandbox.md states the rules for users.
class SecretMasker
{
public:
    explicit SecretMasker(
        const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

    // Also masks fragments of a secret, because test runners truncate and escape long values.
    QString maskText(const QString &text) const;
    // Masks only complete secrets that are no ordinary words, so that a test id does not change
    // merely because a password is "postgres".
    QString maskIdentifier(QString identifier) const;

private:
    struct Secret
    {
        QString value;
        QString replacement;
    };

    void addSecret(const QString &variable, const QString &value);

    std::vector<Secret> m_secrets;           // longest first
    QHash<QString, size_t> m_fragmentOwners; // indices into m_secrets
};

} // namespace faultline
