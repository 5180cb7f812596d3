#pragma once

#include "core/study/BoardScan.h"
#include "core/study/Patterns.h"

namespace liberty::study {

/// A pattern in a family of strips.
struct Repetition {
    bool isOfOutcomes = false; ///< Or else of values.
    Pattern pattern;
    Arrangement start;
    std::optional<Arrangement> breaksAt;
};

/// What a table has come to.
struct TableTotals {
    std::uint64_t boards = 0; ///< That were looked at.
    std::uint64_t rows = 0;
    /// For each column that is true or false, in how many rows it is true.
    std::map<std::size_t, std::uint64_t> truths;
    std::uint64_t unjudged = 0; ///< Boards for which the condition has no result.
    std::optional<Message> whyUnjudged;
    std::vector<Repetition> repetitions;
    /// Then the rows answer the question only for the boards that were finished.
    std::optional<Interrupted> interruption;
};

/// Throws InputError for a fault in the request, at once.
void requireSound(const TableRequest &request);

/// Hands `take` the rows in their order, as they are found. False ends the table. `pause` is called whenever the next
/// row may take a while. Throws InputError.
TableTotals tabulate(
    const TableRequest &request, const Budget &budget, const std::function<bool(const Row &)> &take,
    const std::function<void()> &pause = [] {});

/// The totals in sentences.
std::vector<Message> describe(const TableRequest &request, const TableTotals &totals);

} // namespace liberty::study
