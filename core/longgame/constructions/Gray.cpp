#include "core/longgame/constructions/Construction.h"

#include <algorithm>

namespace liberty::longgame {
namespace {

Integer grayCode(const Integer &count)
{
    return count ^ (count >> 1);
}

int onesIn(const Integer &word)
{
    return static_cast<int>(mpz_popcount(word.get_mpz_t()));
}

Colour ownerOf(const Integer &word, int bit)
{
    return mpz_tstbit(word.get_mpz_t(), bit) != 0 ? Colour::Black : Colour::White;
}

/// The two combs. Points that belong to neither are the bits.
std::optional<Colour> homeAt(const Board &board, Coordinate at)
{
    const int lastTooth = (board.rows() - 1) / 2 * 2;
    const int row = std::min(at.row, lastTooth);
    const int lastBlack = lastTooth / 4 * 4;
    const int lastWhite = lastTooth == lastBlack ? lastTooth - 2 : lastTooth;
    if (at.column == 0 && row <= lastBlack)
        return Colour::Black;
    if (at.column == board.columns() - 1 && row >= 2 && row <= lastWhite)
        return Colour::White;
    if (row % 2 == 1)
        return std::nullopt;
    return row % 4 == 0 ? Colour::Black : Colour::White;
}

/// The points between two combs run through a Gray code: a bit is 1 if it is Black's. Only the colour on the board
/// can gain a bit, so the colours take the board from each other in turn. Block J starts with Black alone on the
/// code word of 4J, and is short enough to be played out on demand.
class Gray : public Construction {
public:
    explicit Gray(Board board) : m_board(std::move(board))
    {
        for (const Point point : downOrder(m_board)) {
            const std::optional<Colour> home = homeAt(m_board, m_board.coordinateOf(point));
            (home ? m_homes[*home] : m_bits).push_back(point);
        }
        std::ranges::reverse(m_homes.white);
        m_blockCount = Integer(1) << (m_bits.size() - 2);
    }

    Integer stoneCount() const override { return blockSize() * m_blockCount - 1; }

    Integer runsAfter(const Integer &stones) const override
    {
        if (stones <= openingSize())
            return stones > 0 ? 1 : 0;
        const Place at = placeOf(stones);
        const auto takes = std::ranges::count(at.phases, true, &Phase::isTake);
        return 2 * at.block + 1 + takes;
    }

    Position positionAfter(const Integer &stones) const override
    {
        Position position(m_board);
        if (stones <= openingSize()) {
            fill(position, std::span(m_homes.black).first(stones.get_ui()), Colour::Black);
            return position;
        }
        const Place at = placeOf(stones);
        const Phase &phase = at.phases.back();
        const Points group = groupOf(phase.colour, at.count());
        const bool isBuilding = at.played < phase.size;
        fill(position, isBuilding ? std::span(group).first(at.played) : std::span(group), phase.colour);
        if (isBuilding)
            fill(position, groupOf(opponent(phase.colour), at.count()), opponent(phase.colour));
        return position;
    }

    std::vector<Stone> stonesAfter(const Integer &stones, int count) const override
    {
        std::vector<Stone> list;
        const auto add = [&](Colour colour, const Points &points) {
            for (const Point point : points)
                list.push_back({colour, point});
        };
        const bool isInOpening = stones < openingSize();
        if (isInOpening)
            add(Colour::Black, m_homes.black);
        Integer block = isInOpening ? 0 : blockAfter(stones);
        const long skipped = Integer(isInOpening ? stones : stones - stonesBefore(block)).get_si();
        for (; std::ssize(list) < skipped + count; ++block)
            for (const Phase &phase : phasesOf(block))
                add(phase.colour, phase.isTake() ? groupOf(phase.colour, 4 * block + phase.steps) : Points{*phase.bit});
        return {list.begin() + skipped, list.begin() + skipped + count};
    }

    std::vector<Stage> stagesOf(const Integer &stone) const override
    {
        if (stone <= openingSize())
            return {{1, openingSize(), translatable("longgame", "Opening"),
                     translatable("longgame", "Black builds its home, a comb. White's comb will fit into it, and the "
                                              "points between the two are the digits of a number.")}};
        const Place at = placeOf(stone);
        const Phase &phase = at.phases.back();
        const Integer first = stone - at.played + 1;
        return {eraOf(at.block),
                {stonesBefore(at.block) + 1, stonesBefore(at.block + 1),
                 Message(translatable("longgame", "Block %1"), withCommas(at.block)),
                 translatable("longgame", "In each block the board changes hands and the count goes on.")},
                phase.isTake() ? takeStage(phase, first) : stepStage(phase, first)};
    }

    std::optional<Spelling> spellingAfter(const Integer &stones) const override
    {
        const Integer count = stones <= openingSize() ? 0 : placeOf(stones).count();
        return Spelling{Spelling::Code::Gray, m_bits, grayCode(count), count};
    }

    Anatomy anatomyAfter(const Integer &stones) const override
    {
        const Integer count = spellingAfter(stones)->value;
        Anatomy anatomy{.readings = {{translatable("longgame", "Count"), count, 4 * m_blockCount - 1}}};
        anatomy.add(Part::Role::Control, {m_bits.front()});
        if (stones <= openingSize()) {
            anatomy.sentence = translatable("longgame", "Black builds a comb, and each position is new because stones "
                                                        "are only added.");
            anatomy.add(Part::Role::Changing, m_homes.black);
            return anatomy;
        }
        const Place at = placeOf(stones);
        const Phase &phase = at.phases.back();
        const bool isBuilding = at.played < phase.size;
        const Colour finished = isBuilding ? opponent(phase.colour) : phase.colour;
        anatomy.add(Part::Role::Frozen, groupOf(finished, count));
        anatomy.add(Part::Role::Changing, groupOf(opponent(finished), count));
        anatomy.sentence =
            Message(sentenceOf(phase, isBuilding), playerName(phase.colour), playerName(opponent(phase.colour)));
        return anatomy;
    }

private:
    /// A step, which is one stone on a bit, or a take, in which a colour builds its group and captures the other.
    struct Phase {
        Colour colour;
        int steps; ///< Made in the block by its end.
        int size;
        std::optional<Point> bit; ///< Of a step.

        bool isTake() const { return !bit; }
    };

    /// Where a stone after the opening stands.
    struct Place {
        Integer block;
        std::vector<Phase> phases; ///< Those of the block that have begun.
        int played;                ///< Stones of the last of them.

        Integer count() const { return 4 * block + phases.back().steps; }
    };

    int openingSize() const { return static_cast<int>(m_homes.black.size()); }
    /// On average.
    int blockSize() const { return m_board.pointCount() + 2; }

    Integer stonesBefore(const Integer &block) const
    {
        if (block == m_blockCount)
            return stoneCount();
        return openingSize() + blockSize() * block + (onesIn(grayCode(block)) + 1) / 2;
    }

    Integer blockAfter(const Integer &stones) const
    {
        const Integer block = stones / blockSize();
        return stonesBefore(block) > stones ? block - 1 : block;
    }

    /// The home, and then the bits that are this colour's in the code word of `count`.
    Points groupOf(Colour colour, const Integer &count) const
    {
        const Integer word = grayCode(count);
        Points group = m_homes[colour];
        for (int bit = 0; bit < std::ssize(m_bits); ++bit)
            if (ownerOf(word, bit) == colour)
                group.push_back(m_bits[bit]);
        return group;
    }

    /// Step i changes the lowest set bit of i, to 1 if the next bit of i is 0. For the four steps of a block that
    /// can be read off the block's number, which spares arithmetic on long integers.
    std::vector<Phase> phasesOf(const Integer &block) const
    {
        const auto isSet = [&](int bit) { return mpz_tstbit(block.get_mpz_t(), bit) != 0; };
        const auto carry = static_cast<int>(mpz_scan0(block.get_mpz_t(), 0));
        const bool isLast = carry + 2 == std::ssize(m_bits);
        const std::array<std::pair<int, bool>, 4> changes{
            {{0, true}, {1, !isSet(0)}, {0, false}, {carry + 2, !isSet(carry + 1)}}};

        std::vector<Phase> phases;
        Colour owner = Colour::Black;
        int steps = 0;
        int ones = onesIn(grayCode(block)) + (isSet(0) ? 1 : 0);
        const auto turnTo = [&](Colour colour) {
            const auto bits = colour == Colour::Black ? ones : std::ssize(m_bits) - ones;
            if (std::exchange(owner, colour) != colour)
                phases.push_back({colour, steps, static_cast<int>(std::ssize(m_homes[colour]) + bits)});
        };
        for (const auto &[bit, becomesOne] : std::span(changes).first(isLast ? 3 : 4)) {
            turnTo(becomesOne ? Colour::Black : Colour::White);
            ones += becomesOne ? 1 : -1;
            phases.push_back({owner, ++steps, 1, m_bits[bit]});
        }
        if (!isLast)
            turnTo(Colour::Black);
        return phases;
    }

    Place placeOf(const Integer &stone) const
    {
        Place at{blockAfter(stone - 1)};
        at.played = static_cast<int>(Integer(stone - stonesBefore(at.block)).get_si());
        at.phases = phasesOf(at.block);
        auto phase = at.phases.begin();
        for (; at.played > phase->size; ++phase)
            at.played -= phase->size;
        at.phases.erase(phase + 1, at.phases.end());
        return at;
    }

    Stage eraOf(const Integer &block) const
    {
        if (block == 0)
            return {openingSize() + 1, stonesBefore(1), translatable("longgame", "First block"),
                    translatable("longgame", "The points between the combs start to count in a Gray code, which "
                                             "changes one digit at a time.")};
        const std::size_t era = mpz_sizeinbase(block.get_mpz_t(), 2) - 1;
        return {stonesBefore(Integer(1) << era) + 1, stonesBefore(Integer(2) << era),
                Message(translatable("longgame", "Era %1"), era),
                Message(translatable("longgame", "The count has reached %1 of its %2 digits. Each era is about as "
                                                 "long as all before it."),
                        era + 3, m_bits.size())};
    }

    static Phrase sentenceOf(const Phase &phase, bool isBuilding)
    {
        if (isBuilding)
            return translatable("longgame", "%1 fills the rest of the board, and each position is new because %2's "
                                            "frozen group spells a count that never comes back.");
        if (phase.isTake())
            return translatable("longgame", "%1 has captured everything, and the position is new because %1 has never "
                                            "stood alone at this count.");
        return translatable("longgame", "%1 adds one stone between the combs, and the position is new because that "
                                        "raises the count by one.");
    }

    static Stage takeStage(const Phase &take, const Integer &first)
    {
        return {first, first + take.size - 1,
                Message(translatable("longgame", "%1 takes over"), playerName(take.colour)),
                Message(translatable("longgame", "%1 builds its comb and fills the digits that %2 lacks. The last "
                                                 "stone captures everything, and the number is unchanged."),
                        playerName(take.colour), playerName(opponent(take.colour)))};
    }

    Stage stepStage(const Phase &step, const Integer &stone) const
    {
        return {stone, stone, translatable("longgame", "Count"),
                Message(translatable("longgame", "%1 gains the digit at %2, and the number goes up by one."),
                        playerName(step.colour), m_board.nameOf(*step.bit))};
    }

    Board m_board;
    ByColour<Points> m_homes; ///< In the order of play.
    Points m_bits;
    Integer m_blockCount;
};

} // namespace

std::unique_ptr<Construction> makeGray(const Board &board)
{
    return std::make_unique<Gray>(board);
}

} // namespace liberty::longgame
