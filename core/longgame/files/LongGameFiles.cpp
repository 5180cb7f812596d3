#include "core/longgame/files/LongGameFiles.h"

#include "core/longgame/tiny/GameGraph.h"
#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "core/record/sgf/Sheet.h"

namespace liberty::longgame {

using record::NodeId;

record::GameFile fileOf(const LongGame &game, const Integer &move)
{
    const Moment moment = game.at(move);
    record::GameFile file = fileOf({&game.recipe(), game.board(), moment.moveText()});
    file.record = record::Record(moment.position, moment.toMove());
    return file;
}

record::GameFile fileOf(const Bookmark &bookmark)
{
    return {.record = record::Record(Position(bookmark.board)),
            .rules = &goRules(),
            .construction = record::ConstructionMove{std::string(bookmark.recipe->name), bookmark.move}};
}

bool holdsConstruction(const record::GameFile &file)
try {
    if (!file.construction || file.record.size() > 1)
        return false;
    const Recipe &recipe = recipeNamed(file.construction->construction);
    const Board board = recipe.board(file.record.board().rows(), file.record.board().columns());
    return board == file.record.board() &&
           (recipe.needsPreparation(board) || moveShownIn(file, LongGame(recipe, board)));
} catch (const InputError &) {
    return false;
}

std::optional<Integer> moveShownIn(const record::GameFile &file, const LongGame &game)
try {
    const Integer move = game.readMove(file.construction->move);
    const Position shown = file.lastPosition();
    return shown == game.positionAt(move) || shown == Position(game.board()) ? std::optional(move) : std::nullopt;
} catch (const InputError &) {
    return std::nullopt;
}

int stretchLength(const LongGame &game, const Integer &from, const Integer &count)
{
    const Integer wanted = std::min<Integer>(count, game.end() - from);
    if (wanted > maxStretchMoves && game.recipe().hasLaps())
        throw InputError(translatable("longgame", "A file holds up to %1 moves. Ask for a shorter stretch."),
                         withCommas(maxStretchMoves));
    if (wanted > maxStretchMoves)
        throw InputError(translatable("longgame", "A stretch of %1 moves is past the limit of a file, which holds %2."),
                         withCommas(wanted), withCommas(maxStretchMoves));
    return static_cast<int>(wanted.get_si());
}

int writeStretch(const std::string &path, const LongGame &game, const Integer &from, const Integer &count,
                 const Budget &budget)
{
    const int total = stretchLength(game, from, count);
    record::GameFile start = fileOf(game, from);
    const std::string move = game.recipe().hasLaps()
                                 ? start.construction->move + " (lap:move)"
                                 : fmt::format("{} of {}", withCommas(from), withCommas(game.moves()));
    start.construction.reset();
    start.record.setNotes(NodeId::Root,
                          {fmt::format("The construction \"{}\" on {}x{}, from the position after move {}.",
                                       game.recipe().name, game.board().rows(), game.board().columns(), move)});
    record::OutputFile file(path);
    file.write(record::sgfRootOf(start));

    constexpr int movesInLine = 12;
    constexpr int movesInBatch = 256 * movesInLine;
    const record::sgf::Sheet sheet(game.board());
    int done = 0;
    for (Integer place = from; done < total && place < game.end();) {
        budget.check();
        budget.setSteps(done, total);
        std::string nodes;
        const int batch = std::min(movesInBatch, total - done);
        for (const Move &turn : game.turnsAfter(place, batch))
            nodes.append(turn.colour == Colour::Black ? ";B[" : ";W[")
                .append(turn.point ? sheet.nameOf(*turn.point) : "")
                .append(++done % movesInLine == 0 ? "]\n" : "]");
        file.write(nodes);
        place = game.after(place, batch);
    }
    file.write(")\n");
    file.commit();
    return done;
}

record::GameFile fileOf(const tiny::TinyGame &game, int move)
{
    record::GameFile file{.record = record::Record(Position(game.board())),
                          .rules = &game.rules().game(),
                          .options = game.rules().options(),
                          .isTiny = true};
    NodeId node = NodeId::Root;
    for (std::size_t index = 0; index < game.turns().size(); ++index) {
        const Colour colour = tiny::colourAfter(index);
        node = file.record.add(node, {Move{colour, game.turns()[index]},
                                      changesBetween(game.positions()[index], game.positions()[index + 1]),
                                      opponent(colour)});
    }
    file.current = file.record.onMainLine(move);
    return file;
}

std::optional<tiny::TinyGame> tinyGameIn(const record::GameFile &file)
{
    const record::Record &record = file.record;
    const Board &board = record.board();
    const auto rules = tiny::TinyRules::of(file.rules, file.options);
    if (!file.isTiny || !rules || board.pointCount() > tiny::GameGraph::maxPoints || board.rows() > board.columns() ||
        (!board.isGrid() && board.pointCount() < 2) || !record.step(NodeId::Root).changes.empty())
        return std::nullopt;
    tiny::TinyGame game(board, *rules);
    for (NodeId node = NodeId::Root; !record.children(node).empty();) {
        const bool forks = record.children(node).size() > 1;
        node = record.children(node).front();
        const record::Step &step = record.step(node);
        if (forks || !step.move || step.move->colour != game.toMove() || record.notes(node) != record::Notes() ||
            game.refusal(step.move->point))
            return std::nullopt;
        game.play(step.move->point);
    }
    return game;
}

} // namespace liberty::longgame
