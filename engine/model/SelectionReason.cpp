#include "model/SelectionReason.h"

#include "core/Tr.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <utility>

namespace faultline {

namespace {

using Kind = SelectionReason::Kind;

// In the order of SelectionReason::Kind. Stored data depends on these ids, but not on their order.
constexpr auto kindIds = std::to_array<const char *>({"none",
                                                      "text",
                                                      "changed-block",
                                                      "edge-to-added-code",
                                                      "redirected-edge",
                                                      "changed-function",
                                                      "moved-function",
                                                      "removed-function",
                                                      "affected-block",
                                                      "affected-function",
                                                      "affected-method",
                                                      "function-in-affected-file",
                                                      "affected-method-call",
                                                      "reflection",
                                                      "documentation-lookup",
                                                      "class-lookup",
                                                      "possible-coverage",
                                                      "directory-listing",
                                                      "file-lookup",
                                                      "file-read",
                                                      "affected-scope",
                                                      "affected-test",
                                                      "new-test",
                                                      "changed-test",
                                                      "changed-config-test",
                                                      "cannot-start",
                                                      "now-skipped",
                                                      "pending",
                                                      "last-run-failed",
                                                      "incomplete-coverage",
                                                      "config-rule",
                                                      "always-run",
                                                      "priority-class",
                                                      "dependent",
                                                      "prerequisite",
                                                      "retest-all",
                                                      "build-settings",
                                                      "environment-setting",
                                                      "installed-file",
                                                      "missing-source",
                                                      "build-input",
                                                      "build-tool-input",
                                                      "generated-code",
                                                      "global-effect",
                                                      "shared-code",
                                                      "load-failure",
                                                      "listing-failure",
                                                      "file-change",
                                                      "symbol-change",
                                                      "documentation-change",
                                                      "reference",
                                                      "token-pasting",
                                                      "whole-class",
                                                      "whole-file",
                                                      "unaffected",
                                                      "unchanged-path",
                                                      "marked-obsolete",
                                                      "removed-target",
                                                      "removed-test",
                                                      "removed-config-test",
                                                      "invalid-path",
                                                      "dangerous-path",
                                                      "safe-path"});
static_assert(kindIds.size() == std::to_underlying(Kind::SafePath) + 1);

constexpr std::array changeIds{"unchanged", "modified", "added", "removed",
                               "split",     "merged",   "moved"};

// Returns the enumerator at the index of `id` in `ids`, or the first one if `id` is unknown.
template<typename Enum>
Enum parseEnum(const auto &ids, const QString &id)
{
    const auto found = std::ranges::find_if(
        ids, [&](const char *candidate) { return id == QLatin1String(candidate); });
    return found == ids.end() ? Enum() : Enum(found - ids.begin());
}

QString formatSymbol(const SelectionReason &reason)
{
    const QString name = reason.subject.isEmpty() ? Tr::tr("a statement") : reason.subject;
    return reason.location.path.isEmpty()
               ? name
               : QString("%1 (%2)").arg(name, reason.location.toString());
}

QString formatSymbolChange(const QString &name, const SelectionReason &reason)
{
    const QString text = reason.change == Change::Added     ? Tr::tr("%1, added at %2:%3")
                         : reason.change == Change::Removed ? Tr::tr("%1, removed from %2:%3")
                                                            : Tr::tr("%1, changed at %2:%3");
    return text.arg(name, reason.location.path, QString::number(reason.location.line));
}

QJsonObject toJson(const SelectionReason &reason)
{
    QJsonObject json{{"kind", reason.getKindId()}};
    if (!reason.subject.isEmpty())
        json["subject"] = reason.subject;
    if (!reason.location.path.isEmpty())
        json["path"] = reason.location.path;
    if (reason.location.line != 0)
        json["line"] = reason.location.line;
    if (!reason.detail.isEmpty())
        json["detail"] = reason.detail;
    if (reason.change != Change::Unchanged)
        json["change"] = getChangeId(reason.change);
    if (reason.cause)
        json["cause"] = toJson(*reason.cause);
    return json;
}

SelectionReason fromJson(const QJsonObject &json)
{
    const SelectionReason reason{.kind = parseEnum<Kind>(kindIds, json["kind"].toString()),
                                 .subject = json["subject"].toString(),
                                 .location = {json["path"].toString(), json["line"].toInt()},
                                 .detail = json["detail"].toString(),
                                 .change = parseEnum<Change>(changeIds, json["change"].toString())};
    return json["cause"].isObject() ? reason.copyWithCause(fromJson(json["cause"].toObject()))
                                    : reason;
}

} // namespace

QString getChangeId(Change change)
{
    return changeIds[std::to_underlying(change)];
}

QString getChangeTitle(Change change)
{
    return std::array{
        Tr::tr("unchanged"), Tr::tr("modified"), Tr::tr("added"), Tr::tr("removed"),
        Tr::tr("split"),     Tr::tr("merged"),   Tr::tr("moved")}[std::to_underlying(change)];
}

QString formatFileChange(const QString &path, Change change)
{
    if (change == Change::Added)
        return Tr::tr("%1 is new").arg(path);
    if (change == Change::Removed)
        return Tr::tr("%1 is gone").arg(path);
    return Tr::tr("%1 changed").arg(path);
}

QString SourceLocation::toString() const
{
    return line == 0 ? path : path + ':' + QString::number(line);
}

SelectionReason SelectionReason::copyWithCause(const SelectionReason &newCause) const
{
    SelectionReason copy = *this;
    copy.cause = std::make_shared<const SelectionReason>(newCause);
    return copy;
}

size_t SelectionReason::getChainLength() const
{
    return 1 + (cause ? cause->getChainLength() : 0);
}

const SourceLocation &SelectionReason::findLocation() const
{
    return location.path.isEmpty() && cause ? cause->findLocation() : location;
}

QString SelectionReason::getKindId() const
{
    return kindIds[std::to_underlying(kind)];
}

QString SelectionReason::formatText() const
{
    const QString causeText = cause ? cause->formatText() : QString();
    switch (kind) {
    case Kind::None:
        break;
    case Kind::Text:
        return detail;
    case Kind::ChangedBlock:
        return Tr::tr("passes through %1, %2, in %3")
            .arg(detail, getChangeTitle(change), formatSymbol(*this));
    case Kind::EdgeToAddedCode:
        return Tr::tr("takes %1, where code was added, in %2").arg(detail, formatSymbol(*this));
    case Kind::RedirectedEdge:
        return Tr::tr("takes %1, which now leads elsewhere, in %2")
            .arg(detail, formatSymbol(*this));
    case Kind::ChangedFunction:
        return Tr::tr("enters %1, which changed as a whole").arg(formatSymbol(*this));
    case Kind::MovedFunction:
        return Tr::tr("enters %1, which was moved or renamed").arg(formatSymbol(*this));
    case Kind::RemovedFunction:
        return Tr::tr("enters %1, which was removed").arg(formatSymbol(*this));
    case Kind::AffectedBlock:
        return Tr::tr("passes through %1 in %2").arg(detail, causeText);
    case Kind::AffectedFunction:
        return Tr::tr("enters %1").arg(causeText);
    case Kind::AffectedMethod:
        return Tr::tr("enters %1, of %2").arg(subject, causeText);
    case Kind::FunctionInAffectedFile:
        return Tr::tr("enters %1 in %2").arg(subject, causeText);
    case Kind::AffectedMethodCall:
        return Tr::tr("uses the class %1 and the name of %2").arg(subject, causeText);
    case Kind::Reflection:
        return Tr::tr("uses %1 and reflection, and so may find %2").arg(subject, causeText);
    case Kind::DocumentationLookup:
        return Tr::tr("reads documentation, and so may find %1").arg(causeText);
    case Kind::ClassLookup:
        return Tr::tr("looks for classes, and so may find %1").arg(causeText);
    case Kind::PossibleCoverage:
        return Tr::tr("possibly %1").arg(causeText);
    case Kind::DirectoryListing:
        return Tr::tr("lists the directory %1, and %2").arg(subject, causeText);
    case Kind::FileLookup:
        return Tr::tr("looks for %1, and %2").arg(subject, causeText);
    case Kind::FileRead:
        return Tr::tr("reads %1, and %2").arg(subject, causeText);
    case Kind::AffectedScope:
        return Tr::tr("belongs to %1").arg(causeText);
    case Kind::AffectedTest:
        return Tr::tr("is %1").arg(causeText);
    case Kind::NewTest:
        return Tr::tr("is new");
    case Kind::ChangedTest:
        return Tr::tr("was changed");
    case Kind::ChangedConfigTest:
        return Tr::tr("was changed in faultline.toml");
    case Kind::CannotStart:
        return Tr::tr("cannot be started any more");
    case Kind::NowSkipped:
        return Tr::tr("is skipped now");
    case Kind::Pending:
        return Tr::tr("is still pending (%1)").arg(causeText);
    case Kind::LastRunFailed:
        return Tr::tr("failed last time");
    case Kind::IncompleteCoverage:
        return Tr::tr("has no complete coverage, so any change may affect it");
    case Kind::ConfigRule:
        return Tr::tr("has a rule in faultline.toml, and %1").arg(causeText);
    case Kind::AlwaysRun:
        return Tr::tr("is listed under always_run in faultline.toml");
    case Kind::PriorityClass:
        return Tr::tr("is in priority class 1");
    case Kind::Dependent:
        return Tr::tr("depends on a selected test");
    case Kind::Prerequisite:
        return Tr::tr("has to run before a selected test");
    case Kind::RetestAll:
        return Tr::tr("every test is selected because %1").arg(causeText);
    case Kind::BuildSettings:
        return Tr::tr("the build settings in faultline.toml changed");
    case Kind::EnvironmentSetting:
        return Tr::tr("the environment setting %1 changed").arg(subject);
    case Kind::InstalledFile:
        return Tr::tr("the installed %1 changed").arg(location.path);
    case Kind::MissingSource:
        return Tr::tr("the baseline was shared without the source of %1").arg(location.path);
    case Kind::BuildInput:
        return Tr::tr("%1, and building or loading the tests uses it").arg(causeText);
    case Kind::BuildToolInput:
        return Tr::tr("a tool of the build reads %1, which has %2").arg(subject, causeText);
    case Kind::GeneratedCode:
        return Tr::tr("the build generates code from %1, which uses %2")
            .arg(location.path, subject);
    case Kind::GlobalEffect:
        return Tr::tr("any test may depend on %1").arg(causeText);
    case Kind::SharedCode:
        return Tr::tr("code that runs outside any one test %1").arg(causeText);
    case Kind::LoadFailure:
        return Tr::tr("%1 fails to load").arg(location.path);
    case Kind::ListingFailure:
        return Tr::tr("the tests could not be listed. %1").arg(detail);
    case Kind::FileChange:
        return formatFileChange(location.path, change);
    case Kind::SymbolChange:
        return formatSymbolChange(subject, *this);
    case Kind::DocumentationChange:
        return formatSymbolChange(Tr::tr("the documentation of %1").arg(subject), *this);
    case Kind::Reference:
        return Tr::tr("%1, which uses %2").arg(formatSymbol(*this), causeText);
    case Kind::TokenPasting:
        return Tr::tr("%1, which can produce the identifier %2").arg(subject, causeText);
    case Kind::WholeClass:
        return Tr::tr("the class %1, as a whole because of %2").arg(subject, causeText);
    case Kind::WholeFile:
        return Tr::tr("%1, as a whole because of %2").arg(subject, causeText);
    case Kind::Unaffected:
        return Tr::tr("runs no changed code, and reads no changed file");
    case Kind::UnchangedPath:
        return Tr::tr("enters %1, but takes no changed path").arg(formatSymbol(*this));
    case Kind::MarkedObsolete:
        return Tr::tr("marked as obsolete");
    case Kind::RemovedTarget:
        return Tr::tr("all the code that it ran is gone");
    case Kind::RemovedTest:
        return Tr::tr("is gone");
    case Kind::RemovedConfigTest:
        return Tr::tr("is no longer in faultline.toml");
    case Kind::InvalidPath:
        return Tr::tr("is no path of the old graph");
    case Kind::DangerousPath:
        return Tr::tr("takes %1, which leads to different code").arg(detail);
    case Kind::SafePath:
        return Tr::tr("takes no changed path");
    }
    return "";
}

QString SelectionReason::toStoredText() const
{
    if (kind == Kind::None || kind == Kind::Text)
        return formatText();
    return QString::fromUtf8(QJsonDocument(toJson(*this)).toJson(QJsonDocument::Compact));
}

SelectionReason SelectionReason::fromStoredText(const QString &text)
{
    if (text.isEmpty())
        return {};
    // An unknown kind becomes text, so that a pending test always stays pending.
    const SelectionReason reason = fromJson(QJsonDocument::fromJson(text.toUtf8()).object());
    return reason.isEmpty() ? SelectionReason{.kind = Kind::Text, .detail = text} : reason;
}

bool SelectionReason::operator==(const SelectionReason &other) const
{
    return kind == other.kind && subject == other.subject && location == other.location &&
           detail == other.detail && change == other.change &&
           (cause && other.cause ? *cause == *other.cause : cause == other.cause);
}

QStringList formatReasons(const SelectionReasons &reasons)
{
    QStringList texts;
    for (const SelectionReason &reason : reasons)
        texts << reason.formatText();
    return texts;
}

} // namespace faultline
