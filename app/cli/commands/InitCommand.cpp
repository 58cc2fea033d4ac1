#include "output/Output.h"

#include "core/Tr.h"
#include "workflow/project/ProjectConfig.h"

namespace faultline::cli {

namespace {

ExitStatus executeCommand(const Invocation &invocation)
{
    const auto [config, detectedItems] = detectConfig(
        ".", invocation.optionValues.value("--classpath").join(':').split(':', Qt::SkipEmptyParts));
    const QString configText = initProject(".", config);
    if (invocation.getFormat() == "json")
        printJson({{"file", "faultline.toml"},
                   {"runner", getRunnerIds()[int(config.runner)]},
                   {"found", QJsonArray::fromStringList(detectedItems)}});
    else
        printBytes(configText.toUtf8());
    printNote(Tr::tr("Found %1.").arg(detectedItems.join("; ")));
    printNote(config.build.isEmpty()
                  ? Tr::tr("Wrote faultline.toml. Next, run “faultline collect”.")
                  : Tr::tr("Wrote faultline.toml. Check its build command, add your tests, "
                           "and run “faultline collect”."));
    return Success;
}

} // namespace

CommandSpec createInitCommand()
{
    return {"init",
            Tr::tr("Detect the language, build and runner, and write faultline.toml"),
            {{"--classpath", "JARS",
              Tr::tr("For Java without Maven or Gradle: the jars, with colons between them"),
              Option::Arity::Many},
             createFormatOption({"json"})},
            executeCommand};
}

} // namespace faultline::cli
