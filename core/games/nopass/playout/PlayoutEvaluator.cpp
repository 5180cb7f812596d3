#include "core/games/nopass/playout/PlayoutEvaluator.h"

#include "core/games/nopass/playout/TrialEvaluator.h"

#include <cmath>

namespace liberty::nopass {
namespace {

// Set by short matches on 9x9.
constexpr float priorOfThirdLine = 0.1F;
constexpr float priorOfSuicide = -0.1F;
constexpr Spot returnSpot = FastBoard::nowhere;
constexpr float shareOfLead = 0.3F;
constexpr float gamesRemembered = 1000;

Playout startOf(const Game &game)
{
    Playout start(FastBoard(game.position()), Policy::softened());
    if (game.lastMove() && game.lastMove()->point)
        start.setLastMove(start.board().spotAt(game.board().coordinateOf(*game.lastMove()->point)));
    for (const Colour colour : bothColours)
        start.addPrisoners(colour, game.prisonersOf(colour));
    return start;
}

class PlayoutEvaluator final : public TrialEvaluator {
public:
    PlayoutEvaluator(const Game &game, Points inferior, std::uint64_t seed)
        : TrialEvaluator(startOf(game), seed),
          m_board(game.board()),
          m_options(game.options()),
          m_inferior(std::move(inferior))
    {
    }

    Move moveOf(Colour colour, int move) const override
    {
        if (move == returnSpot)
            return {colour, {}, {}, Move::Kind::Return};
        return {colour, m_board.pointAt(playout().board().coordinateOf(move))};
    }

    void play(Colour mover, int move) override
    {
        playout().addPrisoners(mover, move == returnSpot ? -1 : 0);
        playout().play(mover, move);
    }

    std::vector<Option> options(Colour mover) override
    {
        std::vector<Option> legal = TrialEvaluator::options(mover);
        for (auto &[spot, prior] : legal) {
            const bool isInferior =
                playout().moveCount() == 0 && std::ranges::count(m_inferior, moveOf(mover, spot).point) > 0;
            prior = isInferior ? priorOfBlunder : prior + priorOfLine(spot);
        }
        if (m_options.returnsPrisoners && playout().prisonersOf(mover) > 0)
            legal.push_back({returnSpot, priorOfFill / 2});
        if (m_options.allowsSuicide)
            addSuicides(mover, legal);
        return legal;
    }

    float finish(Colour mover, Played &played) override
    {
        int score = playToTheEnd(mover, played);
        if (m_options.returnsPrisoners)
            score += playout().prisonersOf(Colour::Black) - playout().prisonersOf(Colour::White);
        const float lead = static_cast<float>(score) + (mover == Colour::Black ? -0.5F : 0.5F);
        m_games = std::min(m_games + 1, gamesRemembered);
        m_usualLead += (lead - m_usualLead) / m_games;
        m_usualSwing += (std::abs(lead - m_usualLead) - m_usualSwing) / m_games;
        return lead;
    }

    /// A share goes to the size of the lead, so that the side far ahead or behind still plays for every move.
    float worthOf(float lead) const override
    {
        const float gain = (lead - m_usualLead) / (0.5F + m_usualSwing);
        return (1 - shareOfLead) * Evaluator::worthOf(lead) +
               shareOfLead * (0.5F + 0.5F * gain / std::sqrt(1 + gain * gain));
    }

    ByPoint<float> ownership(const Board &board, Colour mover) override
    {
        const int games = trialGamesOn(board);
        ByPoint<float> owners(board.pointCount());
        Played played = nonePlayed();
        for (int game = 0; game < games; ++game) {
            restart();
            playToTheEnd(mover, played);
            for (const Point point : board.points())
                if (const Cell owner = playout().ownerOf(playout().board().spotAt(board.coordinateOf(point)));
                    isStone(owner))
                    owners[point] += (owner == Cell::Black ? 1.0F : -1.0F) / static_cast<float>(games);
        }
        return owners;
    }

private:
    void addSuicides(Colour mover, std::vector<Option> &legal) const
    {
        const FastBoard &board = playout().board();
        for (Spot spot = 0; spot < board.spotCount(); ++spot)
            if (board[spot] == Cell::Empty && !breathes(board.patternAt(spot), mover) &&
                std::ranges::any_of(board.sides(), [&](int step) { return board[spot + step] == stoneOf(mover); }))
                legal.push_back({spot, priorOfSuicide});
    }

    /// Patterns see one step. Where no stone is within two, the third and fourth lines beat the two below.
    float priorOfLine(Spot spot) const
    {
        const auto [row, column] = playout().board().coordinateOf(spot);
        const int line = 1 + std::min({row, column, m_board.rows() - 1 - row, m_board.columns() - 1 - column});
        if (line > 4)
            return 0;
        for (int down = -2; down <= 2; ++down)
            for (int across = -2; across <= 2; ++across)
                if (const Coordinate near{row + down, column + across};
                    m_board.contains(near) && isStone(playout().board()[playout().board().spotAt(near)]))
                    return 0;
        return line < 3 ? -priorOfThirdLine : priorOfThirdLine;
    }

    Board m_board;
    RuleOptions m_options;
    Points m_inferior;
    float m_games = 0;
    float m_usualLead = 0;
    float m_usualSwing = 0;
};

} // namespace

std::unique_ptr<Evaluator> makeEvaluator(const Game &game, Points inferior, std::uint64_t seed)
{
    return std::make_unique<PlayoutEvaluator>(game, std::move(inferior), seed);
}

} // namespace liberty::nopass
