#include "workflow/project/Examples.h"

#include "core/Error.h"
#include "core/Tr.h"

#include <QDir>

namespace faultline {

std::vector<Example> getExamples()
{
    return {
        {"calculator", Tr::tr("Calculator"),
         Tr::tr("A C program with 80 tests and 12 faulty versions."), "compare"},
        {"scheduler", Tr::tr("Room scheduler"),
         Tr::tr("C++, with a change, mutants and requirements."), "overview"},
        {"ledger", Tr::tr("Ledger"), Tr::tr("Java and JUnit, with a change and mutants."),
         "overview"},
        {"markup", Tr::tr("Markup"), Tr::tr("Python and pytest, with a change and mutants."),
         "overview"},
        {"web-shop", Tr::tr("Web shop (made up)"),
         Tr::tr("80 manual tests, with requirements and defects."), "risk"},
        {"guessing-game", Tr::tr("Guessing game"),
         Tr::tr("Nine blocks, three tests, and a change that all of them run."), "changes",
         "leaders"},
        {"avg", Tr::tr("Average"),
         Tr::tr("An inserted statement that no test has run still selects the right test."),
         "changes", "walk"},
        {"apfd-matrix", Tr::tr("Five tests, ten faults"),
         Tr::tr("The classic APFD matrix. Drag a test and watch the curve."), "compare",
         "order additional"},
        {"triangle", Tr::tr("Triangle"), Tr::tr("Three slices of six tests, and their mutants."),
         "program", "order slice"},
        {"minimizing", Tr::tr("Minimizing"), Tr::tr("Greedy keeps four tests where three will do."),
         "lessons", "minimize greedy"},
        {"risk-table", Tr::tr("Risk exposure"),
         Tr::tr("Five tests with costs and defects, and three scenarios."), "lessons", "scenarios"},
        {"port", Tr::tr("Requirements (PORT)"),
         Tr::tr("Three requirements, scored on four factors."), "lessons", "order port"},
        {"dependencies", Tr::tr("Dependencies"),
         Tr::tr("Eight tests, by the volume or height of their dependents."), "lessons",
         "order dsp-volume"},
        {"call-graph", Tr::tr("Call graph"), Tr::tr("Four JUnit tests, in order with no build."),
         "lessons", "order static-additional"},
    };
}

Example getExample(const QString &name)
{
    QStringList names;
    for (const Example &example : getExamples()) {
        if (example.name == name)
            return example;
        names << example.name;
    }
    throw Error(Tr::tr("There is no example “%1”. Choose from: %2.").arg(name, names.join(", ")));
}

QString getExampleDirectory(const QString &name)
{
    const QString directory =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/faultline/examples/" +
                        getExample(name).name);
    if (!QDir(directory).exists())
        throw Error(Tr::tr("The example is missing from %1.").arg(directory));
    return directory;
}

} // namespace faultline
