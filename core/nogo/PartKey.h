#pragma once

#include "core/nogo/LibertyGraph.h"

#include <string_view>

namespace liberty::nogo {

/// A complete description of one part that ignores its place, its orientation and, nearly always, its colours.
///
/// The points are renumbered by their surroundings alone. Equal keys always mean equal games; where the
/// surroundings fail to tell points apart, one game may get two keys, which costs only time.
class PartKey {
public:
    /// `part` is a state of one part.
    PartKey(const LibertyGraph &graph, const GraphState &part);

    std::string_view bytes() const { return {m_bytes.data(), m_size}; }
    /// Whether the key describes the part with the players exchanged, and so has the negative value.
    bool isNegated() const { return m_isNegated; }

private:
    void append(PointSet set);

    /// The header, and a set for each point, each chain, and each side's legal and grounded points.
    static constexpr std::size_t capacity = 3 + sizeof(PointSet) * (3 * maxGraphPoints + 5);
    std::array<char, capacity> m_bytes;
    std::size_t m_size = 0;
    std::size_t m_setBytes = 0;
    bool m_isNegated = false;
};

} // namespace liberty::nogo
