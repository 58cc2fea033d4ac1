#include "pages/common/MutantCells.h"

#include "widgets/Theme.h"

#include "core/Files.h"
#include "core/Tr.h"

namespace faultline::ui {

using Status = Mutant::Status;

Cell createStatusCell(Status status)
{
    return {.text = getStatusTitle(status),
            .tint = std::array{theme::green, theme::green, theme::vermilion, theme::orange,
                               QColor()}[size_t(status)],
            .isMuted = status == Status::DoesNotCompile};
}

QString formatMutantAdvice(const Mutant &mutant)
{
    return std::array{
        Tr::tr("Killed by %n test(s).", nullptr, int(mutant.killers.size())),
        Tr::tr("It made %n test(s) run past the time limit.", nullptr, int(mutant.killers.size())),
        Tr::tr("Tests run this code, and none notices the change. Unless it changes nothing, a "
               "test or an assertion is missing."),
        Tr::tr("No passing test runs this code."),
        Tr::tr("It does not compile, so it counts for nothing.")}[size_t(mutant.status)];
}

bool matchesFileVersion(const Mutant &mutant, const ProgramFile &file)
{
    return mutant.fileHash == hashBytes(toStringView(file.source));
}

std::map<int, SourceView::LineAnnotation> buildMutantNotes(const ProgramFile &file,
                                                           const Mutants &mutants)
{
    std::map<int, std::vector<const Mutant *>> mutantsByLine;
    const Hash hash = hashBytes(toStringView(file.source));
    for (const Mutant &mutant : mutants.all) {
        if (mutant.fileHash == hash && mutant.file == file.path &&
            mutant.status != Status::DoesNotCompile)
            mutantsByLine[mutant.line].push_back(&mutant);
    }
    std::map<int, SourceView::LineAnnotation> notes;
    for (const auto &[line, lineMutants] : mutantsByLine) {
        QStringList details;
        for (const Mutant *mutant : lineMutants)
            details << getStatusTitle(mutant->status) + ": " + mutant->formatChange();
        const auto survivedCount =
            std::ranges::count(lineMutants, Status::Survived, &Mutant::status);
        const auto detectedCount = std::ranges::count_if(lineMutants, &Mutant::isDetected);
        notes[line] =
            survivedCount > 0 ? SourceView::LineAnnotation{Tr::tr("%1 survived").arg(survivedCount),
                                                           theme::vermilion, details.join('\n')}
            : detectedCount > 0 ? SourceView::LineAnnotation{Tr::tr("%1 killed").arg(detectedCount),
                                                             theme::green, details.join('\n')}
                                : SourceView::LineAnnotation{getStatusTitle(Status::NotCovered),
                                                             theme::orange, details.join('\n')};
    }
    return notes;
}

} // namespace faultline::ui
