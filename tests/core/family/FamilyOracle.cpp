#include "tests/core/family/FamilyOracle.h"

#include <algorithm>
#include <set>
#include <utility>

namespace liberty::test {
namespace {

using Kind = PlainFamilyGame::Kind;
using Places = std::set<int>;

int rowLength(const std::string &board)
{
    return static_cast<int>(std::min(board.find('|'), board.size())) + 1;
}

std::vector<int> placesBeside(const std::string &board, int place)
{
    std::vector<int> places{place - 1, place + 1, place - rowLength(board), place + rowLength(board)};
    std::erase_if(places, [&](int each) { return each < 0 || each >= std::ssize(board) || board[each] == '|'; });
    return places;
}

Places chainFrom(const std::string &board, int place)
{
    Places chain;
    for (std::vector<int> open{place}; !open.empty();) {
        const int each = open.back();
        open.pop_back();
        if (board[each] == board[place] && chain.insert(each).second)
            std::ranges::copy(placesBeside(board, each), std::back_inserter(open));
    }
    return chain;
}

Places breathless(const std::string &board, char colour)
{
    Places stones;
    for (int place = 0; place < std::ssize(board); ++place)
        if (board[place] == colour && std::ranges::none_of(chainFrom(board, place), [&](int stone) {
                return std::ranges::any_of(placesBeside(board, stone), [&](int next) { return board[next] == '.'; });
            }))
            stones.insert(place);
    return stones;
}

int takeOff(std::string &board, const Places &stones)
{
    for (const int stone : stones)
        board[stone] = '.';
    return static_cast<int>(stones.size());
}

bool connects(const std::string &board, int place)
{
    const int length = rowLength(board);
    Places rows;
    Places columns;
    for (const int stone : chainFrom(board, place)) {
        rows.insert(stone / length);
        columns.insert(stone % length);
    }
    return std::ssize(rows) == (std::ssize(board) + 1) / length || std::ssize(columns) == length - 1;
}

std::optional<PlainFamilyGame> afterStone(PlainFamilyGame game, int place, char stone)
{
    const char mover = game.mover;
    const char enemy = mover == 'X' ? 'O' : 'X';
    const std::string before = game.board;
    game.mover = enemy;
    game.board[place] = stone;
    if (game.kind == Kind::Redstone) {
        const Places own = breathless(game.board, mover);
        const Places other = breathless(game.board, enemy);
        if ((takeOff(game.board, own) + takeOff(game.board, other) > 0) != (stone == 'R'))
            return std::nullopt;
        if (!other.empty() && game.board.find(enemy) == std::string::npos)
            game.victor = mover;
        else if (!own.empty() && game.board.find(mover) == std::string::npos)
            game.victor = enemy;
        return game;
    }
    const int taken = takeOff(game.board, breathless(game.board, enemy));
    const int given = takeOff(game.board, breathless(game.board, mover));
    if ((given > 0 && !game.allowsSuicide) || game.board == before || std::ranges::count(game.earlier, game.board) > 0)
        return std::nullopt;
    if (game.returnsPrisoners) {
        game.bowls[mover] += taken;
        game.bowls[enemy] += given;
    }
    if (game.kind == Kind::Gonnect) {
        game.earlier.clear();
        if (connects(game.board, place))
            game.victor = mover;
    }
    game.earlier.push_back(before);
    return game;
}

std::optional<int> solveTree(const PlainFamilyGame &game, int &positionsLeft)
{
    if (--positionsLeft < 0)
        return std::nullopt;
    if (game.victor)
        return game.victor == game.mover ? 1 : -1;
    for (const auto &[name, next] : game.successors())
        if (const std::optional<int> reply = solveTree(next, positionsLeft); reply != 1)
            return reply ? std::optional(1) : std::nullopt;
    return -1;
}

/// Lists every turn that can be reached, and works back from the ends until nothing changes. The rest are draws.
std::optional<int> solveGraph(const PlainFamilyGame &start, int maxPositions)
{
    std::vector<PlainFamilyGame> games{start};
    std::vector<std::vector<std::size_t>> moves;
    std::map<std::string, std::size_t> indices;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (std::ssize(games) > maxPositions)
            return std::nullopt;
        moves.emplace_back();
        for (const auto &[name, next] : games[index].successors()) {
            const bool hasCaptured = std::ranges::count(next.board, '.') >= std::ranges::count(games[index].board, '.');
            const auto [known, isNew] =
                indices.emplace(next.mover + next.board + (hasCaptured ? games[index].board : ""), games.size());
            if (isNew)
                games.push_back(next);
            moves.back().push_back(known->second);
        }
    }
    std::vector<int> results(games.size());
    for (bool hasChanged = true; std::exchange(hasChanged, false);)
        for (std::size_t index = games.size(); index-- > 0;) {
            int best = games[index].victor == games[index].mover ? 1 : -1;
            for (const std::size_t next : moves[index])
                best = std::max(best, -results[next]);
            hasChanged |= std::exchange(results[index], best) != best;
        }
    return results.front();
}

} // namespace

std::map<std::string, PlainFamilyGame> PlainFamilyGame::successors() const
{
    std::map<std::string, PlainFamilyGame> games;
    if (victor)
        return games;
    const int length = rowLength(board);
    for (int place = 0; place < std::ssize(board); ++place) {
        if (board[place] != '.')
            continue;
        const std::string name = "ABCDEFGHJKLMNOPQRSTUVWXYZ"[place % length] +
                                 std::to_string((std::ssize(board) + 1) / length - place / length);
        if (const std::optional<PlainFamilyGame> next = afterStone(*this, place, mover))
            games[name] = *next;
        if (const std::optional<PlainFamilyGame> next =
                kind == Kind::Redstone ? afterStone(*this, place, 'R') : std::nullopt)
            games["red:" + name] = *next;
    }
    if (bowls.at(mover) > 0) {
        PlainFamilyGame &next = games["return"] = *this;
        --next.bowls[mover];
        next.mover = mover == 'X' ? 'O' : 'X';
    }
    return games;
}

std::optional<int> PlainFamilyGame::solve(int maxPositions) const
{
    return kind == Kind::NoPass ? solveTree(*this, maxPositions) : solveGraph(*this, maxPositions);
}

} // namespace liberty::test
