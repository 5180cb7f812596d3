#include "core/record/GameDetails.h"

#include "core/record/sgf/Syntax.h"

#include <QDate>

#include <ranges>

namespace liberty::record {

std::string withPlayers(std::string_view properties, const ByColour<std::string> &names)
{
    return sgf::withValue(sgf::withValue(sgf::withValue(properties, "PB", names.black), "PW", names.white), "DT",
                          QDate::currentDate().toString(Qt::ISODate).toStdString());
}

std::string withResult(std::string_view properties, std::string_view result)
{
    return sgf::withValue(properties, "RE", result);
}

GameFile fileOf(Game game)
{
    std::vector<Step> steps;
    while (const std::optional<Move> move = game.lastMove()) {
        game.undo();
        steps.push_back({move, game.rules().effectOf(game.position(), *move), opponent(move->colour)});
    }
    Record record(game.position(), game.toMove());
    NodeId end = NodeId::Root;
    for (Step &step : std::views::reverse(steps))
        end = record.add(end, std::move(step));
    return {std::move(record), &game.rules(), end, game.options()};
}

} // namespace liberty::record
