#include "ui/pages/longgame/Preparation.h"

#include "core/longgame/files/IndexCache.h"
#include "ui/pages/longgame/Playhead.h"

namespace liberty::ui {
namespace {

using longgame::Integer;

/// One position, and the bounds that need no tables. It has two places, since a timeline needs a length.
class StandInLine : public longgame::Line {
public:
    StandInLine(Position position, const longgame::Length &bounds)
        : m_position(std::move(position)), m_length{bounds.stones, bounds.moves, false}
    {
    }

    const longgame::Length &length() const override { return m_length; }
    Integer end() const override { return 1; }
    longgame::Moment at(const Integer &) const override { return {.position = m_position, .stages = stagesAt(0, 1)}; }
    Position positionAt(const Integer &) const override { return m_position; }
    std::vector<Move> turnsAfter(const Integer &, int) const override { return {}; }
    Integer after(const Integer &, const Integer &) const override { return 0; }
    Integer readMove(std::string_view) const override { return 0; }

    std::vector<longgame::Stage> stagesAt(const Integer &, int) const override
    {
        return {{0, 1, translatable("longgame", "Preparation"),
                 translatable("longgame", "The legal positions of half the board have to be counted and numbered "
                                          "first. The tables are kept for the next time.")}};
    }

private:
    Position m_position;
    longgame::Length m_length;
};

} // namespace

Preparation::Preparation(Session &session, Playhead &playhead, const record::GameFile &file)
    : m_playhead(playhead), m_job(session, std::bind_front(&Preparation::finish, this))
{
    keepIfPending(file, playhead.game());
}

void Preparation::keepIfPending(const record::GameFile &file, const longgame::LongGame &game)
{
    m_file = game.recipe().needsPreparation(game.board()) ? std::optional(file) : std::nullopt;
}

std::pair<longgame::LongGame, Integer> Preparation::startOf(const record::GameFile &file)
{
    const longgame::Recipe &recipe = longgame::recipeNamed(file.construction->construction);
    const Board &board = file.record.board();
    if (recipe.needsPreparation(board))
        return {{recipe, board, std::make_shared<StandInLine>(file.lastPosition(), recipe.lengthOn(board))}, 0};
    const longgame::LongGame game(recipe, board);
    return {game, moveShownIn(file, game).value()};
}

void Preparation::open(const record::GameFile &file)
{
    auto [game, move] = startOf(file);
    m_job.cancel();
    keepIfPending(file, game);
    m_playhead.open(std::move(game), move);
    resume();
}

void Preparation::resume()
{
    if (!m_file)
        return;
    m_job.start(
        [recipe = &m_playhead.game().recipe(), board = m_playhead.game().board()](const Work &work, const auto &) {
            return longgame::LongGame(*recipe, board, longgame::cachingIndexes(work.budget));
        });
}

void Preparation::finish(const longgame::LongGame &game)
{
    const record::GameFile file = *std::exchange(m_file, std::nullopt);
    const std::optional<Integer> move = moveShownIn(file, game);
    m_playhead.open(game, move.value_or(0));
    if (!move)
        emit mismatched(file);
}

} // namespace liberty::ui
