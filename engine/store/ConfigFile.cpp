#include "store/ConfigFile.h"

#include "core/Error.h"
#include "core/Tr.h"
#include "core/Values.h"

#include <QDir>
#include <QSet>

#include <sstream>

#include <toml++/toml.h>

namespace faultline {

namespace {

// Returns the keys that apply to only one runner, in the order of Config::Runner.
const std::array<QStringList, 4> &getRunnerKeys()
{
    static const std::array<QStringList, 4> keys{
        {{"cmake_options"},
         {"build", "test"},
         {"python", "pytest_options"},
         {"build_tool", "build_options", "classpath", "java_options"}}};
    return keys;
}

class ConfigSection
{
public:
    ConfigSection(const toml::table &table, QString fileName, const QStringList &keys)
        : m_table(table), m_fileName(std::move(fileName))
    {
        for (const auto &[key, value] : table) {
            if (const QString keyName = QString::fromStdString(std::string(key.str()));
                !keys.contains(keyName))
                throw createError(value, Tr::tr("There is no setting “%1” here. Choose from: %2.")
                                             .arg(keyName, keys.join(", ")));
        }
    }

    Error createError(const toml::node &node, const QString &message) const
    {
        return {m_fileName, node.source().begin.line, message};
    }
    Error createError(const char *key, const QString &message) const
    {
        return createError(m_table.contains(key) ? *m_table.get(key) : m_table, message);
    }

    std::optional<QString> getString(const char *key) const
    {
        return m_table.contains(key) ? std::optional(convertToString(*m_table.get(key), key))
                                     : std::nullopt;
    }

    QString getRequiredString(const char *key) const
    {
        const QString value = getString(key).value_or(QString()).trimmed();
        if (value.isEmpty())
            throw createError(key, Tr::tr("“%1” is missing.").arg(key));
        return value;
    }

    QStringList getList(const char *key) const
    {
        const toml::array *array = m_table[key].as_array();
        if (!array)
            return m_table.contains(key) ? QStringList{*getString(key)} : QStringList();
        QStringList values;
        for (const toml::node &node : *array)
            values << convertToString(node, key);
        return values;
    }

    QStringList getRequiredList(const char *key) const
    {
        if (getList(key).isEmpty())
            throw createError(key, Tr::tr("“%1” is missing.").arg(key));
        return getList(key);
    }

    std::vector<const toml::table *> getTables(const char *key) const
    {
        if (m_table.contains(key) && !m_table[key].is_array_of_tables())
            throw createError(key,
                              Tr::tr("Start each %1 with [[%1]], in double brackets.").arg(key));
        std::vector<const toml::table *> result;
        if (const toml::array *array = m_table[key].as_array())
            std::ranges::transform(*array, std::back_inserter(result),
                                   [](const toml::node &node) { return node.as_table(); });
        return result;
    }

    int getChoiceIndex(const char *key, const QStringList &choices, int defaultIndex) const
    {
        const qsizetype index =
            choices.indexOf(getString(key).value_or(choices[defaultIndex]).toLower());
        if (index < 0)
            throw createError(key,
                              Tr::tr("“%1” has to be one of: %2.").arg(key, choices.join(", ")));
        return int(index);
    }

    bool getBool(const char *key, bool defaultValue) const
    {
        if (m_table.contains(key) && !m_table[key].is_boolean())
            throw createError(key, Tr::tr("“%1” has to be true or false.").arg(key));
        return m_table[key].value_or(defaultValue);
    }

    int getInteger(const char *key, int maxValue) const
    {
        const auto value = m_table.contains(key) ? m_table[key].value<int>() : 0;
        if (!value || *value < 0 || *value > maxValue)
            throw createError(
                key, Tr::tr("“%1” has to be an integer from 0 to %2.").arg(key).arg(maxValue));
        return *value;
    }

    double getDuration(const char *key, double defaultValue) const
    {
        if (!m_table.contains(key))
            return defaultValue;
        const auto value = m_table[key].is_number() ? m_table[key].value<double>()
                                                    : parseDuration(*getString(key));
        if (!value || *value <= 0)
            throw createError(key, Tr::tr("“%1” has to be a time, such as 30 or \"2m\".").arg(key));
        return *value;
    }

private:
    QString convertToString(const toml::node &node, const char *key) const
    {
        if (node.is_integer())
            return QString::number(*node.value<qint64>());
        if (!node.is_string())
            throw createError(node, Tr::tr("“%1” has to be text in quotation marks.").arg(key));
        return QString::fromStdString(*node.value<std::string>());
    }

    const toml::table &m_table;
    QString m_fileName;
};

QString quoteString(const QString &text)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

CommandTest parseTest(const ConfigSection &section)
{
    for (const auto &[inlineKey, fileKey] :
         {std::pair("input", "input_file"), std::pair("expected", "expected_file")}) {
        if (section.getString(inlineKey) && section.getString(fileKey))
            throw section.createError(
                fileKey, Tr::tr("Give “%1” or “%2”, not both.").arg(inlineKey, fileKey));
    }
    return {.id = section.getRequiredString("id"),
            .command = section.getRequiredString("command"),
            .input = section.getString("input").value_or(QString()),
            .inputFile = section.getString("input_file").value_or(QString()),
            .expectedOutput = section.getString("expected"),
            .expectedFile = section.getString("expected_file").value_or(QString()),
            .exitStatus = section.getInteger("exit_status", 255),
            .timeout = section.getDuration("timeout", 0)};
}

} // namespace

QString getConfigPath(const QString &directory)
{
    return QDir(directory).filePath("faultline.toml");
}

Config parseConfig(const QString &text, const QString &fileName)
{
    toml::table document;
    try {
        document = toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        throw Error(fileName, error.source().begin.line, QString::fromUtf8(error.what()));
    }

    const QStringList commonKeys{"runner", "include",           "ignore",  "always_run",
                                 "rule",   "watch_environment", "timeout", "jobs"};
    const auto &keysByRunner = getRunnerKeys();
    const ConfigSection rootSection(document, fileName,
                                    commonKeys + keysByRunner[0] + keysByRunner[1] +
                                        keysByRunner[2] + keysByRunner[3]);
    const auto hasKey = [&](const QString &key) { return document.contains(key.toStdString()); };
    // If the "runner" key is absent, infer the runner from the runner-specific keys.
    const auto impliedRunner = std::ranges::find_if(
        keysByRunner, [&](const QStringList &keys) { return std::ranges::any_of(keys, hasKey); });
    Config config;
    config.runner = Config::Runner(rootSection.getChoiceIndex(
        "runner", getRunnerIds(),
        impliedRunner == keysByRunner.end() ? 0 : int(impliedRunner - keysByRunner.begin())));
    for (const QString &key :
         keysByRunner[0] + keysByRunner[1] + keysByRunner[2] + keysByRunner[3]) {
        if (hasKey(key) && !keysByRunner[size_t(config.runner)].contains(key))
            throw rootSection.createError(qPrintable(key),
                                          Tr::tr("“%1” does not apply to the runner \"%2\".")
                                              .arg(key, getRunnerIds()[int(config.runner)]));
    }
    config.build = rootSection.getString("build").value_or(QString()).trimmed();
    config.cmakeOptions = rootSection.getList("cmake_options");
    config.python = rootSection.getString("python").value_or(QString());
    config.pytestOptions = rootSection.getList("pytest_options");
    config.javaBuild = Config::JavaBuild(
        rootSection.getChoiceIndex("build_tool", getJavaBuildIds(), int(config.javaBuild)));
    config.buildOptions = rootSection.getList("build_options");
    config.classPath = rootSection.getList("classpath").join(':').split(':', Qt::SkipEmptyParts);
    config.javaOptions = rootSection.getList("java_options");
    config.ignore = rootSection.getList("ignore");
    config.alwaysRun = rootSection.getList("always_run");
    config.watchesEnvironment = rootSection.getBool("watch_environment", true);
    config.include = rootSection.getList("include");
    if (std::ranges::any_of(config.include, [](const QString &path) {
            return QDir::isAbsolutePath(path) || QDir::cleanPath(path).startsWith("..");
        }))
        throw rootSection.createError("include",
                                      Tr::tr("Included paths have to lie inside the project."));
    config.timeout = rootSection.getDuration("timeout", config.timeout);
    config.jobCount = rootSection.getInteger("jobs", 4096);

    for (const toml::table *table : rootSection.getTables("rule")) {
        const ConfigSection section(*table, fileName, {"files", "tests"});
        config.rules.push_back(
            {section.getRequiredList("files"), section.getRequiredList("tests")});
    }
    QSet<QString> ids;
    for (const toml::table *table : rootSection.getTables("test")) {
        const ConfigSection section(*table, fileName,
                                    {"id", "command", "input", "input_file", "expected",
                                     "expected_file", "exit_status", "timeout"});
        const CommandTest &test = config.tests.emplace_back(parseTest(section));
        if (ids.contains(test.id))
            throw section.createError("id", Tr::tr("There is already a test “%1”.").arg(test.id));
        ids << test.id;
    }
    return config;
}

QString formatConfig(const Config &config)
{
    QString text;
    const auto appendSetting = [&](const QString &key, const QString &value) {
        text += value.isEmpty() ? QString() : key + " = " + quoteString(value) + '\n';
    };
    const auto appendListSetting = [&](const QString &key, QStringList values) {
        std::ranges::transform(values, values.begin(), quoteString);
        if (!values.isEmpty())
            text += values.size() > 2 ? key + " = [\n    " + values.join(",\n    ") + ",\n]\n"
                                      : key + " = [" + values.join(", ") + "]\n";
    };
    const QStringList &runnerKeys = getRunnerKeys()[size_t(config.runner)];
    appendSetting("runner", getRunnerIds()[int(config.runner)]);
    appendSetting("build", config.build);
    appendListSetting("cmake_options", config.cmakeOptions);
    appendSetting("python", config.python);
    appendListSetting("pytest_options", config.pytestOptions);
    appendSetting("build_tool", runnerKeys.contains("build_tool")
                                    ? getJavaBuildIds()[int(config.javaBuild)]
                                    : QString());
    appendListSetting("build_options", config.buildOptions);
    appendListSetting("classpath", config.classPath);
    appendListSetting("include", config.include);
    for (const CommandTest &test : config.tests) {
        text += "\n[[test]]\n";
        appendSetting("id", test.id);
        appendSetting("command", test.command);
    }
    if (runnerKeys.contains("test") && config.tests.empty())
        text += "\n# [[test]]\n# id = \"adds\"\n# command = \"./program\"\n# input = \"1 2\"\n# "
                "expected = \"3\"\n";
    return text;
}

} // namespace faultline
