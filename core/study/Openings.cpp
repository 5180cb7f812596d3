#include "core/study/Openings.h"

#include "core/board/BoardText.h"
#include "core/board/Symmetry.h"
#include "core/games/Registry.h"
#include "core/rules/Solver.h"

#include <absl/strings/str_split.h>

namespace liberty::study {
namespace {

constexpr std::string_view openingsHeader =
    "game\tsuicide\tprisoner_return\tkomi\tboard\tresult\twins\tdraws\tlosses\tunknown";
constexpr std::array moveLists{&Opening::wins, &Opening::draws, &Opening::losses, &Opening::unknown};

/// Of each set of mirror images the lowest, and then the leftmost, from A1 on.
Points pointsUpToSymmetry(const Board &board)
{
    const auto order = [&](Coordinate at) { return std::pair(-at.row, at.column); };
    Points points;
    std::ranges::copy_if(board.points(), std::back_inserter(points), [&](Point point) {
        const Coordinate at = board.coordinateOf(point);
        return std::ranges::none_of(allSymmetries, [&](const Symmetry &symmetry) {
            return symmetry(board) == board && order(symmetry(at, board.rows(), board.columns())) < order(at);
        });
    });
    std::ranges::sort(points, {}, [&](Point point) { return order(board.coordinateOf(point)); });
    return points;
}

} // namespace

std::string_view Opening::result() const
{
    return !wins.empty() ? "win" : !unknown.empty() ? "unknown" : !draws.empty() ? "draw" : "loss";
}

std::vector<Board> boardsUpTo(int points, const Rules &rules)
{
    std::vector<Board> boards;
    for (int size = 1; size <= points; ++size)
        for (int rows = 1; rows * rows <= size; ++rows)
            if (size % rows == 0 && !rules.faultIn(Position(Board(rows, size / rows))))
                boards.emplace_back(rows, size / rows);
    return boards;
}

Opening solveOpening(const Game &game, std::uint64_t maxNodes, const Work &work)
{
    Opening opening{game};
    const std::unique_ptr<Solver> solver =
        game.rules().solver(game, work, {.maxNodes = maxNodes, .insistsOnSearch = true});
    for (const Point point : pointsUpToSymmetry(game.board())) {
        const Move move{game.toMove(), point};
        if (!game.isLegal(move))
            continue;
        Points *list = &opening.unknown;
        const std::optional<Interrupted> cut = attempt([&] {
            list = solver->wins(move) ? &opening.wins : solver->draws(move) ? &opening.draws : &opening.losses;
        });
        if (cut && cut->cause() != Interruption::TooLarge)
            throw Interrupted(*cut);
        list->push_back(point);
    }
    return opening;
}

std::string toTable(const Openings &openings)
{
    std::string table =
        fmt::format("# First moves on empty boards, up to symmetry, written by `liberty atlas`.\n{}\n", openingsHeader);
    for (const Opening &opening : openings) {
        const Game &game = opening.game;
        table += fmt::format("{}\t{:d}\t{:d}\t{}\t{}x{}\t{}", game.rules().keyword(), game.options().allowsSuicide,
                             game.options().returnsPrisoners, game.options().bowls.white, game.board().rows(),
                             game.board().columns(), opening.result());
        for (const auto list : moveLists)
            table += '\t' + ((opening.*list).empty() ? "-" : game.board().namesOf(opening.*list));
        table += '\n';
    }
    return table;
}

Openings readOpenings(std::string_view table)
{
    Openings openings;
    for (const std::string &line :
         std::vector<std::string>(absl::StrSplit(std::string(table), '\n', absl::SkipEmpty()))) {
        if (line.starts_with('#') || line == openingsHeader)
            continue;
        const std::vector<std::string> cells = absl::StrSplit(line, '\t');
        const Rules *rules = allGames().withKeyword(cells.front());
        if (!rules || cells.size() != 6 + moveLists.size())
            throw InputError(translatable("study", "Entry %1 of the atlas is damaged."), openings.size() + 1);
        Opening opening{Game(*rules, readPosition(cells[4]), Colour::Black,
                             {.allowsSuicide = cells[1] == "1",
                              .returnsPrisoners = cells[2] == "1",
                              .bowls = {0, std::stoi(cells[3])}})};
        for (std::size_t list = 0; list < moveLists.size(); ++list)
            for (const std::string &name : std::vector<std::string>(absl::StrSplit(cells[6 + list], ' ')))
                if (const std::optional<Point> point = opening.game.board().pointNamed(name))
                    (opening.*moveLists[list]).push_back(*point);
        openings.push_back(std::move(opening));
    }
    return openings;
}

} // namespace liberty::study
