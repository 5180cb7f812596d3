#pragma once

#include "core/cgt/Work.h"

namespace liberty::study {

/// What is known of one empty NoGo board. Games and numbers are text in plain notation, and empty if unknown.
struct AtlasEntry {
    int rows = 1;
    int columns = 1; ///< At least `rows`.
    /// An empty board is the same for both players, so it is a win for the first or for the second.
    bool firstPlayerWins = false;
    /// The outcome is a published one that was not computed here.
    bool isQuoted = false;
    std::string value; ///< Also empty if it is too long to read.
    std::string leftStop;
    std::string temperature;
    std::uint64_t formSize = 0;
    bool operator==(const AtlasEntry &) const = default;
};
using Atlas = std::vector<AtlasEntry>;

/// The most points of a board that gets its value, or its outcome. Sizes and not times, so that every machine
/// makes the same atlas.
struct AtlasReach {
    int value = 16;
    int outcome = 22;
    int stripOutcome = 24;
    /// The rows and columns of further boards to solve.
    std::vector<std::pair<int, int>> also{};
};

struct AtlasResult {
    Atlas atlas;
    std::optional<Interrupted> interruption;
};

/// Computes the boards in reach, the smallest first, and then quotes the published outcomes of the others.
AtlasResult computeAtlas(const AtlasReach &reach, const Work &work);

/// The outcomes published by Martin Müller's group at the University of Alberta, all marked as quoted.
Atlas publishedOutcomes();

/// A tab-separated table.
std::string toTable(const Atlas &atlas);
/// Reads that table back. Throws InputError.
Atlas readAtlas(std::string_view table);

/// What it took to prove the first move on a board whose outcome we found unpublished.
struct AtlasCost {
    int rows = 0;
    int columns = 0;
    std::string move;
    int millionNodes = 0;
};
/// From lines of those four words. It passes over all others.
std::vector<AtlasCost> readAtlasCosts(std::string_view table);

} // namespace liberty::study
