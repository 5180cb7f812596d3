#pragma once

#include "core/proof/checker/Diagram.h"
#include "core/text/Message.h"

#include <optional>

namespace liberty::proof {

constexpr std::string_view formatName = "liberty-proof";
constexpr int formatVersion = 1;
/// This bounds the work that one line can ask of a checker.
constexpr int largestEnding = 16;

/// What a proof says at its top.
struct Statement {
    Diagram board;
    bool isBlackFirst = true;
    /// The cell where the first player wins. Nothing if that player loses.
    std::optional<int> opening;
    /// Positions of up to this many points have no line: the checker searches them.
    int ending = 0;

    char firstStone() const { return isBlackFirst ? 'X' : 'O'; }
    char losersStone() const { return isBlackFirst == opening.has_value() ? 'O' : 'X'; }
};

/// A line of the strategy: the loser, moving first on this board, loses.
struct Claim {
    Diagram board;
    /// For each point, the cell of the answer to a move there.
    std::vector<std::optional<int>> replies;

    /// Throws InputError.
    explicit Claim(std::string_view line);
};

/// The lines of a proof. Nothing here is known to be true.
struct ProofFile {
    struct Line {
        std::size_t number;
        std::string_view text;
    };

    Statement statement;
    std::vector<Line> claims;

    /// The text must outlive the result. Throws InputError.
    static ProofFile read(std::string_view text);
};

/// Runs `step`, and adds the number of the line to any InputError.
template <class Step>
auto atLine(std::size_t number, const Step &step)
try {
    return step();
} catch (const InputError &error) {
    throw InputError(translatable("proof", "Line %1: %2"), number, error.message());
}

} // namespace liberty::proof
