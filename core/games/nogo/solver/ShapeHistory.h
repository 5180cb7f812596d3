#pragma once

#include "core/board/Point.h"
#include "core/portable/ZeroedPages.h"

#include <array>
#include <atomic>
#include <cmath>

namespace liberty::nogo::solver {

/// How often each shape has won: a shape is all the stones of one player, wherever the opponent's are. A winner who
/// builds the same shapes against other moves meets the same positions again. Threads share it without a lock.
class ShapeHistory {
public:
    /// Smaller positions are too cheap to be worth the look.
    static constexpr int fromSize = 8;

    float bonus(Colour colour, std::uint64_t stones) const
    {
        const std::uint64_t hash = hashOf(colour, stones);
        const std::uint32_t wins = slotOf(hash).load(std::memory_order_relaxed) ^ tagOf(hash);
        return m_bonuses[wins <= mostWins ? wins : 0];
    }

    /// Another shape in the same slot loses a win instead, and with its last one the slot.
    void countWin(Colour colour, std::uint64_t stones)
    {
        const std::uint64_t hash = hashOf(colour, stones);
        Slot &slot = slotOf(hash);
        const std::uint32_t held = slot.load(std::memory_order_relaxed);
        const std::uint32_t wins = held & mostWins;
        if (held - wins != tagOf(hash))
            slot.store(wins > 1 ? held - 1 : tagOf(hash) + 1, std::memory_order_relaxed);
        else if (wins < mostWins)
            slot.store(held + 1, std::memory_order_relaxed);
    }

private:
    /// The low byte counts the wins, and the rest tells the shape from others.
    using Slot = std::atomic<std::uint32_t>;
    static constexpr std::uint32_t mostWins = 255;
    static constexpr int slotBits = 16;
    using Bonuses = std::array<float, mostWins + 1>;

    static std::uint64_t hashOf(Colour colour, std::uint64_t stones)
    {
        const std::uint64_t mixed = (colour == Colour::Black ? stones : ~stones) * 0x9e3779b97f4a7c15;
        return (mixed ^ mixed >> 32) * 0xd1342543de82ef95;
    }
    static std::uint32_t tagOf(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 16) & ~mostWins; }
    Slot &slotOf(std::uint64_t hash) const { return static_cast<Slot *>(m_pages.data())[hash >> (64 - slotBits)]; }

    static Bonuses bonusesByWins()
    {
        Bonuses bonuses{};
        for (std::size_t wins = 0; wins < bonuses.size(); ++wins)
            bonuses[wins] = 0.8F * std::log1p(static_cast<float>(wins));
        return bonuses;
    }

    ZeroedPages m_pages{sizeof(Slot) << slotBits};
    Bonuses m_bonuses = bonusesByWins();
};

} // namespace liberty::nogo::solver
