#pragma once

#include "core/games/nopass/playout/FastBoard.h"
#include "core/games/nopass/playout/Policy.h"

#include <random>

namespace liberty::nopass {

/// A trial game. A player with nothing better to do passes, which stands for the filling of an eye. When both have
/// passed, each has the moves that were made, and the eyes that can be spared.
class Playout {
public:
    /// Knuth's 64-bit linear congruential generator. Only its high bits are used.
    using Random = std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0>;

    /// A move, for one reason. Its chance is in proportion to the weight.
    struct Choice {
        Spot spot = FastBoard::nowhere;
        Policy::Feature feature = 0;
        Policy::Weight weight = 0;
    };
    /// Hears of each use of chance, to learn from it.
    class Watcher {
    public:
        virtual ~Watcher() = default;
        virtual void drew(std::span<const Choice> choices, Policy::Feature drawn) = 0;
        virtual void tossed(Policy::Feature odds, bool isTaken) = 0;
    };
    struct Turn {
        Colour mover;
        Spot spot;
    };

    explicit Playout(FastBoard board, const Policy &policy = Policy::learned());

    const FastBoard &board() const { return m_board; }
    /// Nowhere is a pass.
    void play(Colour mover, Spot spot);
    /// The stones that the player has taken, or that the other has given up.
    int prisonersOf(Colour colour) const { return m_prisoners[colour]; }
    void addPrisoners(Colour colour, int count) { m_prisoners[colour] += count; }
    /// Without the passes.
    unsigned moveCount() const { return m_moveCount; }
    /// For a position that comes from a game.
    void setLastMove(Spot spot) { m_last = spot; }
    std::vector<Choice> choices(Colour mover);
    /// That a move which is drawn is then made. It is below 1 for self-atari.
    float chanceToAccept(Colour mover, Spot spot) const;
    /// By the policy. Nowhere is a pass.
    Spot draw(Colour mover, Random &random, Watcher *watcher = nullptr);

    /// Plays to the end, and returns Black's moves and spare eyes less White's.
    int finish(Colour mover, Random &random, Watcher *watcher = nullptr);
    /// Those of finish().
    std::span<const Turn> turns() const { return m_turns; }
    /// The colour of the stone, or of the stones round the eye. Empty for a point of neither.
    Cell ownerOf(Spot spot) const;

private:
    static constexpr int blockSize = 16;

    /// Each spot's weight for one player, with the sums that find a drawn one quickly.
    struct Weights {
        std::vector<Policy::Weight> spots;
        std::vector<Policy::Weight> blocks;
        Policy::Weight total = 0;

        void set(Spot spot, Policy::Weight weight);
        Spot find(Policy::Weight below) const;
    };

    PatternClasses::Class classAt(Spot spot, Colour mover) const;
    void weigh(Spot spot);
    void findReplies(Colour mover);
    void findRescues(Colour mover, Spot stone);
    void addReply(Spot spot, Policy::Feature feature);
    std::vector<Choice> choicesWithReplies(Colour mover) const;
    bool accepts(Colour mover, Spot spot, Random &random, Watcher *watcher) const;
    int spareEyes();

    FastBoard m_board;
    const Policy *m_policy;
    const PatternClasses *m_classes;
    ByColour<Weights> m_weights;
    /// Of the latest positions, in a ring. No capture may bring one back, or a side could gain moves for ever.
    std::array<std::uint32_t, 16> m_hashes{};
    unsigned m_moveCount = 0;
    ByColour<int> m_prisoners;
    Spot m_last = FastBoard::nowhere;
    std::vector<Turn> m_turns;
    // Kept here only to save allocations.
    std::vector<Choice> m_replies;
    std::vector<Spot> m_refused;
    std::vector<int> m_leaders;
    std::vector<int> m_eyeCounts;
};

} // namespace liberty::nopass
