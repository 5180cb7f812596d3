#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace liberty::test {

/// No-pass Go and its relatives on a string, straight from their rules. It uses nothing of the product.
struct PlainFamilyGame {
    enum class Kind { NoPass, Gonnect, Redstone };

    Kind kind = Kind::NoPass;
    bool allowsSuicide = false;
    bool returnsPrisoners = false;
    std::string board; ///< Rows of X O . # R, joined by |.
    char mover = 'X';
    std::map<char, int> bowls{{'X', 0}, {'O', 0}};
    std::vector<std::string> earlier; ///< In Gonnect, only the last.
    std::optional<char> victor;

    /// The games after each legal move, by its name.
    std::map<std::string, PlainFamilyGame> successors() const;
    /// For the mover: 1, 0 for a draw, or -1. Nothing if it takes more than so many positions.
    std::optional<int> solve(int maxPositions) const;
};

} // namespace liberty::test
