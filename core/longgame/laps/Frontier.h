#pragma once

#include "core/board/Point.h"

#include <optional>

namespace liberty::longgame {

/// All that matters of a position that is being written column by column, each from the top: the newest point of each
/// row, and which stones among those belong to one chain that has no liberty yet. Equal frontiers have equal codes.
class Frontier {
public:
    static constexpr int maxRows = 12;

    /// Before the first column.
    Frontier() = default;

    /// With that row's next point. Nothing if that shuts in a chain without a liberty.
    std::optional<Frontier> with(int row, Cell cell) const;
    /// Whether every chain has a liberty.
    bool isLegal() const;

    bool operator==(const Frontier &) const = default;
    template <class Hash>
    friend Hash AbslHashValue(Hash hash, Frontier frontier) // NOLINT(readability-identifier-naming)
    {
        return Hash::combine(std::move(hash), frontier.m_code);
    }

private:
    std::uint64_t m_code = 0; ///< Four bits a row.
};

} // namespace liberty::longgame
