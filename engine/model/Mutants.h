#pragma once

#include "model/TestMatrix.h"

namespace faultline {

// A mutation of the production code, and its test result.
struct Mutant
{
    // TimedOut means that no test failed and at least one test exceeded its timeout.
    enum class Status : std::uint8_t { Killed, TimedOut, Survived, NotCovered, DoesNotCompile };

    Hash key = 0;       // content hash, stable across edits to other code
    Hash statement = 0; // key of the mutated statement
    QString file;
    QString function;
    int line = 0;
    QString operatorId;
    QString original;
    QString replacement; // empty for a deletion

    Status status = Status::NotCovered;
    Indices killers;           // indices into Mutants::tests, ascending
    bool hasAllKillers = true; // false if testing stopped at the first kill
    Hash version = 0;          // fingerprint of the tested snapshot
    Hash fileHash = 0;         // hash of the file that `line` refers to

    // Returns a name such as "lib.c:12:3f9a1c2e".
    QString getName() const;
    // Returns text such as "a < b → a <= b".
    QString formatChange() const;
    bool isDetected() const { return status == Status::Killed || status == Status::TimedOut; }
};

inline constexpr std::array allMutantStatuses{Mutant::Status::Killed, Mutant::Status::TimedOut,
                                              Mutant::Status::Survived, Mutant::Status::NotCovered,
                                              Mutant::Status::DoesNotCompile};

QString getStatusId(Mutant::Status status);
QString getStatusTitle(Mutant::Status status);

struct Mutants
{
    QStringList tests;
    std::vector<Mutant> all; // sorted by file and line

    QStringList getKillerIds(const Mutant &mutant) const;
    // Returns the fraction of compilable mutants that were detected, or std::nullopt if none
    // compiles.
    std::optional<double> computeScore() const;
    // Returns text such as "120 mutants: 90 killed, 30 survived. The score is 75.0%."
    QString formatSummary() const;

    // Partitions the mutants into two random halves by `seed`, and returns the one that `isFirst`
    // selects.
    Mutants sampleHalf(std::uint64_t seed, bool isFirst) const;
    // Returns a fault matrix with one column per killed mutant that has `hasAllKillers` set.
    std::shared_ptr<const TestMatrix> toFaultMatrix(const Suite &suite) const;
};

// Fault-exposing potential (FEP): the fraction of a statement's mutants that a test kills.
struct FepTable
{
    FepTable() = default;
    FepTable(const Mutants &mutants, const Suite &suite, IndexSpan tests);

    QStringList statements;                  // "file:line"
    SparseBoolMatrix matrix;                 // per test: the statements with FEP > 0
    std::vector<std::vector<double>> values; // FEP of each entry of `matrix`
};

} // namespace faultline
