#include "core/lesson/Facts.h"

#include "core/analysis/Analysis.h"
#include "core/board/BoardText.h"
#include "core/calc/Calculator.h"
#include "core/cgt/Notation.h"
#include "core/games/nopass/EyeValuer.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/games/nopass/Scores.h"
#include "core/lesson/Fight.h"
#include "core/lesson/Replay.h"
#include "core/lesson/Words.h"
#include "core/longgame/tiny/Bounds.h"
#include "core/longgame/tiny/GameCount.h"
#include "core/longgame/tiny/LegalPositions.h"
#include "core/longgame/tiny/LongestGame.h"
#include "core/text/Place.h"

#include <cmath>

namespace liberty::lesson {
namespace {

namespace tiny = longgame::tiny;

/// A few seconds of a search under superko.
constexpr std::uint64_t maxFactNodes = 2'000'000;

/// A result of the core that reports an interruption instead of throwing it.
template <class Result>
Result whole(Result result)
{
    if (result.interruption)
        throw Interrupted(*result.interruption);
    return result;
}

cgt::Game theOneValue(const nopass::Bounds &bounds)
{
    if (!bounds.isExact())
        throw InputError(translatable("lesson", "Play can cycle there, so it has two bounds and no one value."));
    return bounds.lower;
}

class FactFinder {
public:
    FactFinder(const Page &page, const Work &work) : m_page(page), m_work(work), m_arithmetic(work) {}

    Truth find(std::string_view fact)
    {
        const std::size_t open = fact.find('(');
        if (open != std::string_view::npos && fact.ends_with(')'))
            if (auto text = countOrWord(lowerCase(trimmed(fact.substr(0, open))),
                                        trimmed(fact.substr(open + 1, fact.size() - open - 2))))
                return *text;
        const cgt::Evaluation result = cgt::evaluate(fact, m_arithmetic, vocabulary());
        if (const bool *holds = std::get_if<bool>(&result))
            return *holds ? "true" : "false";
        if (!std::holds_alternative<cgt::Loopy>(result))
            throw InputError(translatable("cgt", "A game is wanted here, but this is a list. L[1] is the first of L."));
        return valueOf(m_arithmetic, std::get<cgt::Loopy>(result));
    }

private:
    Game start() const
    {
        if (!m_page.board)
            throw InputError(translatable("lesson", "The page has no board."));
        return Replay(m_page).frame(0).game;
    }

    /// "B C2, W pass", from the start.
    Game after(std::string_view moves) const
    {
        Game game = start();
        for (const Move &move : readMoves(game.rules(), game.board(), moves))
            game.play(move);
        return game;
    }

    /// "wins", "draws" or "loses", for the player to move.
    std::string resultOf(const Game &game) const
    {
        const Answer answer = whole(analyse({game, {.winner = true}, {}, {.maxNodes = maxFactNodes}}, m_work));
        return answer.drawsMovingFirst[game.toMove()]   ? "draws"
               : *answer.winsMovingFirst[game.toMove()] ? "wins"
                                                        : "loses";
    }

    /// "E3 A3: B C5, W C1"
    std::pair<Game, Stakes> fightAfter(std::string_view argument) const
    {
        const std::size_t colon = std::min(argument.find(':'), argument.size());
        const Game game = after(argument.substr(std::min(colon + 1, argument.size())));
        std::vector<std::string_view> names = wordsOf(argument.substr(0, colon));
        names.resize(2);
        const Stakes stakes{readPoint(game.board(), names[0]), readPoint(game.board(), names[1])};
        if (game.position()[stakes.black] != Cell::Black || game.position()[stakes.white] != Cell::White)
            throw InputError(translatable("lesson", "The stakes of a fight are a black stone and a white one."));
        return {game, stakes};
    }

    std::string savingMovesAfter(std::string_view argument) const
    {
        const auto [game, stakes] = fightAfter(argument);
        std::string list;
        for (const Move &move : savingMoves(game, stakes, m_work.budget))
            list += (list.empty() ? "" : ", ") + game.nameOf(move);
        return list.empty() ? "none" : list;
    }

    bool isLastMoveDoomed(std::string_view argument) const
    {
        auto [game, stakes] = fightAfter(argument);
        const std::optional<Move> last = game.lastMove();
        if (!last)
            throw InputError(translatable("lesson", "That fact needs a move."));
        game.undo();
        game.setToMove(last->colour);
        return std::ranges::count(savingMoves(game, stakes, m_work.budget), *last) == 0;
    }

    Answer regionsAnswer() const
    {
        if (!m_page.game->asShort())
            throw InputError(translatable("lesson", "That fact is not for %1."), m_page.game->name());
        return whole(analyse({start(), {.value = true, .regionSums = true}}, m_work));
    }

    cgt::Game valueOrCount(const Game &game, const nopass::LifeMarks &marks = {}) const
    {
        if (!game.rules().isCounted(game.position()))
            return valueOf(game, m_work);
        game.rules().requireLegal(game.position());
        const nopass::Count count = whole(nopass::count(game, {.moves = {}, .marks = marks}, m_work));
        if (!count.total)
            throw InputError(translatable("lesson", "That board has no count."));
        return theOneValue(*count.total);
    }

    nopass::Bounds eye(std::string_view shape, nopass::Variant variant = nopass::Variant::Standard)
    {
        return nopass::EyeValuer(m_arithmetic, variant).value(nopass::readEye(shape));
    }

    cgt::Vocabulary vocabulary()
    {
        using nopass::Variant;
        cgt::Vocabulary words = calc::vocabulary(m_work);
        words.functions["count"] = [this](std::string_view text) {
            return valueOrCount(Game(noPassRules(), readPosition(text)));
        };
        words.functions["lower"] = [this](std::string_view shape) { return eye(shape).lower; };
        words.functions["upper"] = [this](std::string_view shape) { return eye(shape).upper; };
        words.functions["suicide"] = [this](std::string_view shape) {
            const nopass::Bounds bounds = eye(shape, Variant::Suicide);
            const std::optional<nopass::Interval::Limit> limit = intervalOf(m_arithmetic, bounds).limit();
            return limit ? cgt::Loopy(m_arithmetic.number(limit->number),
                                      limit->isOver ? cgt::Loop::Over : cgt::Loop::Under)
                         : theOneValue(bounds);
        };
        words.functions["prisoners"] = [this](std::string_view shape) {
            return theOneValue(eye(shape, Variant::PrisonerReturn));
        };
        words.constants["board"] = [this] { return valueOrCount(start(), m_page.life); };
        words.constants["bare"] = [this] { return regionsAnswer().bare.sum->game; };
        words.constants["walled"] = [this] { return regionsAnswer().walled.sum->game; };
        return words;
    }

    std::optional<std::string> countOrWord(const std::string &name, std::string_view argument) const
    {
        if (name == "first" || name == "plainfirst") {
            Game game = name == "first" ? start() : Game(noPassRules(), start().position().withRedAsHoles());
            game.setToMove(readColour(argument));
            return resultOf(game);
        }
        if (name == "after") {
            const std::string reply = resultOf(after(argument));
            return reply == "wins" ? "loses" : reply == "loses" ? "wins" : reply;
        }
        if (name == "saves")
            return savingMovesAfter(argument);
        if (name == "doomed")
            return isLastMoveDoomed(argument) ? "true" : "false";
        if (name == "allowed") {
            const Moves moves = readMoves(*m_page.game, start().board(), argument);
            Game game = start();
            const auto plays = [&](const Move &move) { return game.isLegal(move) && (game.play(move), true); };
            return std::ranges::all_of(moves, plays) ? "true" : "false";
        }
        if (name == "blocked")
            return m_page.game->isCounted(after(argument).position()) ? "true" : "false";
        if (name == "score") {
            const Position position = start().position().withRedAsHoles();
            const nopass::Scores scores(
                nopass::Territory(position, judgeLife(position, start().toMove(), m_page.life, m_work.budget).dead));
            return std::to_string(readKeyword<int>(
                argument, {{"territory", scores.territory()}, {"area", scores.area()}, {"stone", scores.stone()}}));
        }
        if (name == "verdict") {
            const std::optional<Verdict> verdict = regionsAnswer().verdict;
            return std::string(verdict ? keywordOf(*verdict) : "none");
        }
        if (name == "stones" || name == "moves" || name == "laps")
            return lengthOfConstruction(name, wordsOf(argument));
        if (name == "legal" || name == "share") {
            const Board board = readBoardShape(argument);
            const mpz_class legal = tiny::countLegalPositions(board, m_work.budget);
            return name == "legal" ? longgame::withCommas(legal)
                                   : std::to_string(std::lround(
                                         100 * tiny::legalShare(board.pointCount(), longgame::log10Of(legal))));
        }
        if (name == "games" || name == "longest" || name == "longestgames")
            return countOfGames(name, tiny::GameGraph(readBoardShape(argument), {}, m_work.budget));
        return std::nullopt;
    }

    std::string lengthOfConstruction(const std::string &name, std::vector<std::string_view> words) const
    {
        words.resize(2);
        const longgame::Recipe &recipe = longgame::recipeNamed(lowerCase(words[0]));
        const longgame::Length length =
            longgame::LongGame(recipe, recipe.board(words[1]), longgame::computingIndexes(m_work.budget)).length();
        if (name == "laps" ? !length.laps : !length.isExact)
            throw InputError(translatable("lesson", "The %1 of this construction cannot be counted."), name);
        return longgame::withCommas(name == "laps" ? *length.laps : name == "stones" ? length.stones : length.moves);
    }

    std::string countOfGames(const std::string &name, const tiny::GameGraph &graph) const
    {
        if (name == "games")
            return longgame::withCommas(whole(countGames(graph, m_work.budget)).games);
        const int length = whole(findLongestGame(graph, m_work.budget, {.isLimited = false})).length;
        return longgame::withCommas(name == "longest" ? mpz_class(length)
                                                      : mpz_class(countGamesOfLength(graph, length, m_work.budget)));
    }

    const Page &m_page;
    const Work &m_work;
    cgt::Arithmetic m_arithmetic;
};

std::string withoutGrouping(std::string_view text)
{
    std::string plain = lowerCase(trimmed(text));
    std::erase_if(plain, [](char symbol) { return symbol == ',' || symbol == ' '; });
    return plain;
}

} // namespace

Truth computeFact(std::string_view fact, const Page &page, const Work &work)
{
    return FactFinder(page, work).find(fact);
}

cgt::Outcome compareWithTruth(std::string_view stated, const Truth &truth, const Work &work)
{
    if (const auto *text = std::get_if<std::string>(&truth))
        return withoutGrouping(*text) == withoutGrouping(stated) ? cgt::Outcome::Previous : cgt::Outcome::Next;
    cgt::Arithmetic arithmetic(work);
    const cgt::Evaluation answer = cgt::evaluate(stated, arithmetic);
    if (!std::holds_alternative<cgt::Loopy>(answer))
        throw InputError(translatable("lesson", "A value is wanted, not a comparison."));
    const auto &value = std::get<cgt::Value>(truth);
    return compare(arithmetic, {value.game, value.loop}, std::get<cgt::Loopy>(answer));
}

std::string toText(const Truth &truth)
{
    if (const auto *value = std::get_if<cgt::Value>(&truth))
        return toText(*value, cgt::Notation::Typeset).value_or("{…}");
    return std::get<std::string>(truth);
}

} // namespace liberty::lesson
