#include "core/SecretMasker.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <ranges>

namespace faultline {

namespace {

constexpr qsizetype minSecretLength = 4;
constexpr qsizetype fragmentLength = 10;

bool isSecretName(const QString &variable)
{
    static const QRegularExpression pattern(
        "TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE|LICENSE)KEY|WEBHOOK|"
        "CONNECTION_?STRING|_PWD$|"
        "(^|_)(KEY|PASS|PW|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|CREDS|DSN|JWT|SALT)S?(_|\\d|$)",
        QRegularExpression::CaseInsensitiveOption);
    return variable.contains(pattern);
}

// Variables such as USE_AUTH and SSH_AUTH_SOCK hold a flag or a path, not a secret.
bool isFlagOrPath(const QString &value)
{
    static const QStringList flagValues{"true", "false", "none", "null", "enabled", "disabled"};
    return flagValues.contains(value, Qt::CaseInsensitive) ||
           (value.startsWith('/') && QFileInfo::exists(value));
}

bool isWholeWord(const QString &text, qsizetype start, qsizetype end)
{
    return (start == 0 || !text[start - 1].isLetterOrNumber()) &&
           (end == text.size() || !text[end].isLetterOrNumber());
}

} // namespace

SecretMasker::SecretMasker(const QProcessEnvironment &environment)
{
    static const QRegularExpression embeddedSecretPattern(
        R"(://(?:[^/@\s:]*:([^/\s]+)|([^/@\s:]{16,}))@|(?:token|secret|password|api_?key)\w*=([^\s;&]+))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList variables = environment.keys();
    variables.sort();
    for (const QString &variable : variables) {
        const QString value = environment.value(variable).trimmed();
        if (isSecretName(variable))
            addSecret(variable, value);
        for (const QRegularExpressionMatch &match : embeddedSecretPattern.globalMatch(value)) {
            const QString password = match.captured(match.lastCapturedIndex());
            addSecret(variable, password);
            addSecret(variable, QUrl::fromPercentEncoding(password.toUtf8()));
        }
    }
    std::ranges::stable_sort(m_secrets, std::greater(),
                             [](const Secret &secret) { return secret.value.size(); });
    for (const auto &[index, secret] : std::views::enumerate(m_secrets)) {
        for (qsizetype start = 0; start + fragmentLength <= secret.value.size(); ++start)
            m_fragmentOwners.insert(secret.value.sliced(start, fragmentLength), index);
    }
}

void SecretMasker::addSecret(const QString &variable, const QString &value)
{
    if (value.size() < minSecretLength || isFlagOrPath(value))
        return;
    // Test runners print a value as a string literal, and programs put it into URLs.
    const QString escaped =
        QString(value).replace('\\', R"(\\)").replace('\n', R"(\n)").replace('\t', R"(\t)");
    QStringList encodings{value, escaped, QString(escaped).replace('\'', R"(\')"),
                          QString(escaped).replace('"', R"(\")"), QUrl::toPercentEncoding(value)};
    encodings.removeDuplicates();
    for (const QString &encoding : encodings)
        m_secrets.push_back({encoding, "[masked " + variable + ']'});
}

QString SecretMasker::maskText(const QString &text) const
{
    if (m_secrets.empty() || text.size() < minSecretLength)
        return text;
    std::vector<const Secret *> owners(text.size());
    for (qsizetype start = 0; start + fragmentLength <= text.size(); ++start) {
        const auto owner =
            m_fragmentOwners.constFind(QString::fromRawData(text.data() + start, fragmentLength));
        if (owner != m_fragmentOwners.cend())
            std::fill_n(owners.begin() + start, fragmentLength, &m_secrets[*owner]);
    }
    for (const Secret &secret : m_secrets) {
        const qsizetype length = secret.value.size();
        // At an ellipsis, even a short prefix or suffix is the rest of a truncated value.
        for (qsizetype ellipsisOffset = 0;
             (ellipsisOffset = text.indexOf("...", ellipsisOffset)) >= 0; ++ellipsisOffset) {
            for (qsizetype size = 3; size < std::min(length, fragmentLength); ++size) {
                if (QStringView(text).first(ellipsisOffset).endsWith(secret.value.first(size)))
                    std::fill_n(owners.begin() + ellipsisOffset - size, size, &secret);
                if (QStringView(text)
                        .sliced(ellipsisOffset + 3)
                        .startsWith(secret.value.last(size)))
                    std::fill_n(owners.begin() + ellipsisOffset + 3, size, &secret);
            }
        }
        // A short password of letters may also be part of a longer, unrelated word.
        const bool isAlphabetic =
            std::ranges::all_of(secret.value, [](QChar character) { return character.isLetter(); });
        for (qsizetype start = 0;
             length < fragmentLength && (start = text.indexOf(secret.value, start)) >= 0; ++start) {
            if (!isAlphabetic || isWholeWord(text, start, start + length))
                std::fill_n(owners.begin() + start, length, &secret);
        }
    }
    QString masked;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (!owners[index])
            masked += text[index];
        else if (index == 0 || !owners[index - 1])
            masked += owners[index]->replacement;
    }
    return masked;
}

QString SecretMasker::maskIdentifier(QString identifier) const
{
    static const QRegularExpression commonWordPattern(R"(^(.{0,7}|[A-Za-z_-]{0,15})$)");
    for (const Secret &secret : m_secrets) {
        if (identifier.contains(secret.value) && !secret.value.contains(commonWordPattern))
            identifier.replace(secret.value, secret.replacement);
    }
    return identifier;
}

} // namespace faultline
