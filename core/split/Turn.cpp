#include "core/split/Turn.h"

#include "core/board/BoardText.h"
#include "core/board/Symmetry.h"
#include "core/games/Registry.h"

#include <absl/strings/str_split.h>

namespace liberty::split {

namespace {

TurnName nameWith(const Game &game, const Position &position)
{
    return fmt::format("{} {} {}", game.rules().keyword(), game.toMove() == Colour::Black ? "black" : "white",
                       toText(position));
}

} // namespace

TurnName exactNameOf(const Game &game)
{
    return nameWith(game, game.position());
}

TurnName nameOf(const Game &game)
{
    const bool mayTurn = game.board().rows() == game.board().columns() && game.rules().requireShort().isIsotropic();
    TurnName least = exactNameOf(game);
    for (const Symmetry &symmetry : allSymmetries)
        if (mayTurn || !symmetry.transposes)
            least = std::min(least, nameWith(game, symmetry(game.position())));
    return least;
}

Game gameOf(const TurnName &name)
{
    const std::vector<std::string> words = absl::StrSplit(name, ' ');
    const Rules *rules = shortGames().withKeyword(words.front());
    if (!rules || words.size() != 3 || (words[1] != "black" && words[1] != "white"))
        throw InputError(translatable("command", "\"%1\" is no game, mover and board."), name.substr(0, 60));
    Game game(*rules, readPosition(words[2]), words[1] == "black" ? Colour::Black : Colour::White);
    rules->requireLegal(game.position());
    return game;
}

std::vector<TurnName> followersOf(const TurnName &name)
{
    const Game game = gameOf(name);
    std::vector<TurnName> followers;
    for (const Move &move : game.legalMoves(game.toMove()))
        if (TurnName follower = nameOf(game.after(move)); std::ranges::count(followers, follower) == 0)
            followers.push_back(std::move(follower));
    return followers;
}

} // namespace liberty::split
