// Generates the man page and the Bash completion script from the CommandSpec of each command.

#include "output/Output.h"

#include "core/Tr.h"

namespace faultline::cli {

namespace {

QString escapeRoff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

ExitStatus printManual(const Invocation &)
{
    QStringList lines{
        QString(".TH FAULTLINE 1 \"\" \"Faultline %1\"").arg(FAULTLINE_VERSION),
        ".SH NAME",
        "faultline \\- select and order regression tests",
        ".SH SYNOPSIS",
        "\\fBfaultline\\fR [\\fB\\-C\\fR \\fIDIR\\fR] \\fICOMMAND\\fR [\\fIOPTIONS\\fR]",
        ".br",
        "\\fBfaultline\\-gui\\fR [\\fIPROJECT\\fR] [\\fB\\-\\-example\\fR \\fINAME\\fR]",
        "[\\fB\\-\\-page\\fR \\fINAME\\fR]",
        ".SH EXIT STATUS",
        "0 done; 1 tests failed, or an audit found a miss; 2 bad usage or input.",
        ".SH COMMANDS"};
    for (const CommandSpec &command : createCommands()) {
        lines << ".SS " + command.name << escapeRoff(command.help);
        for (const Option &option : command.options)
            lines << ".TP"
                  << "\\fB" + escapeRoff(option.name) + "\\fR " +
                         escapeRoff(option.choices.isEmpty() ? option.valueName
                                                             : option.choices.join('|'))
                  << escapeRoff(option.help);
    }
    printLine(lines.join('\n'));
    return Success;
}

ExitStatus printCompletion(const Invocation &)
{
    QStringList commandNames;
    QString choiceCases;
    QString optionCases;
    for (const CommandSpec &command : createCommands()) {
        commandNames << command.name;
        QStringList optionNames{"--help"};
        for (const Option &option : command.options) {
            if (option.name.startsWith('-'))
                optionNames << option.name;
            if (!option.choices.isEmpty())
                choiceCases += QString("        '%1 %2') words='%3' ;;\n")
                                   .arg(command.name, option.name, option.choices.join(' '));
        }
        optionCases += QString("        '%1 '*) [[ $2 == -* ]] && words='%2' ;;\n")
                           .arg(command.name, optionNames.join(' '));
    }
    printLine(QString("_faultline() {\n"
                      "    local at=1 words=\n"
                      "    [[ ${COMP_WORDS[1]} == -C ]] && at=3\n"
                      "    ((COMP_CWORD == at)) && words='%1'\n"
                      "    ((COMP_CWORD > at)) && case \"${COMP_WORDS[at]} $3\" in\n%2"
                      "        *' --technique') words=$(\"$1\" techniques --format csv | cut -d, "
                      "-f1 | tail -n +2) ;;\n%3"
                      "    esac\n"
                      "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
                      "}\n"
                      "complete -o default -F _faultline faultline")
                  .arg(commandNames.join(' '), choiceCases, optionCases));
    return Success;
}

} // namespace

CommandSpec createManualCommand()
{
    return {"manual", Tr::tr("Print the manual page"), {}, printManual};
}

CommandSpec createCompletionCommand()
{
    return {"completion", Tr::tr("Print the completion script for Bash"), {}, printCompletion};
}

} // namespace faultline::cli
