#include "core/lesson/Judge.h"

#include "core/games/nopass/EyeEstimate.h"
#include "core/lesson/Facts.h"
#include "core/lesson/Replay.h"
#include "core/play/Match.h"

namespace liberty::lesson {
namespace {

using Kind = Task::Kind;
using Result = Judgement::Result;

/// Under superko a lost game can drag on, long after the point is made.
constexpr std::size_t longestRefutation = 30;

/// How long a search under superko may take, in nodes: a blink, or a few seconds.
enum class Patience : std::uint64_t { Short = 30'000, Long = 2'000'000 };

/// The engine's move, always with a proof of who wins. The trial games only help a loser to hold out.
Advice provedAdvice(const Game &game, const Work &work, Patience patience = Patience::Long)
{
    const EnginePlayer engine(
        {.time = std::chrono::hours(24), .playouts = 200, .solverReach = std::numeric_limits<int>::max()},
        {.maxNodes = static_cast<std::uint64_t>(patience)});
    Advice advice = Match(game).consult(engine, work);
    if (advice.forecast.isExact())
        return advice;
    work.budget.check();
    throw Interrupted(Interruption::TooLarge, translatable("lesson", "The engine cannot prove who wins here."));
}

/// The engine's move in a real game, which it takes about a second over.
Advice quickAdvice(const Game &game, const Work &work)
{
    Advice advice = Match(game).consult(EnginePlayer({.time = Seconds(1), .playouts = 5000}), work);
    work.budget.check();
    return advice;
}

int stonesStillWanted(const Page &page, const Game &now)
{
    return page.task->count - (now.moveNumber() - static_cast<int>(page.earlierMoves.size()));
}

bool captures(const Game &now, const Move &move)
{
    const Cell enemy = stoneOf(opponent(move.colour));
    return now.isLegal(move) && now.after(move).position().count(enemy) < now.position().count(enemy);
}

bool isSoughtPoint(Kind kind, const Game &now, const Move &move)
{
    return move.point && move.kind == Move::Kind::Plain && now.position()[*move.point] == Cell::Empty &&
           !now.isLegal(move) && (kind == Kind::Forbidden || !now.isLegal({opponent(move.colour), move.point}));
}

Message endOfGame(const Game &game)
{
    if (game.victor())
        return game.rules().describeVictory(*game.victor());
    return {game.winner() ? translatable("lesson", "%1 has no move, and loses.")
                          : translatable("lesson", "%1 could only fill one of two last eyes, and resigns."),
            playerName(game.toMove())};
}

/// "White answers at C2."
Message replyText(const Game &game, const Move &reply)
{
    if (reply.kind != Move::Kind::Plain)
        return game.describe(reply);
    return {translatable("lesson", "%1 answers at %2."), playerName(reply.colour), game.nameOf(reply)};
}

Judgement refute(const Game &afterMistake, const Move &reply, const Work &work)
{
    std::vector<Game> line{afterMistake};
    std::optional<Move> next = reply;
    while (next && line.size() < longestRefutation) {
        line.push_back(line.back().after(*next));
        // The line ends where the next move is not quickly proved.
        if (attempt([&] { next = provedAdvice(line.back(), work, Patience::Short).move; }))
            break;
    }
    work.budget.check();
    const Message answer(translatable("lesson", "That loses: %1"), replyText(afterMistake, reply));
    return {Result::Wrong,
            next ? answer : Message(translatable("lesson", "%1 In the end %2"), answer, endOfGame(line.back())), line};
}

Judgement punishLastEye(const Game &afterMistake)
{
    std::vector<Game> line{afterMistake};
    for (const Move &move : afterMistake.legalMoves(afterMistake.toMove()))
        if (line.size() == 1 && captures(afterMistake, move))
            line.push_back(afterMistake.after(move));
    return {Result::Wrong, translatable("lesson", "That fills one of two last eyes, and gives up the group."), line};
}

Judgement judgeContest(Kind kind, const Game &next, const Work &work)
{
    const Advice reply = provedAdvice(next, work);
    if (reply.forecast.isDrawn())
        return {Result::Wrong, translatable("lesson", "That only draws: play can go on for ever."), {next}};
    if (reply.forecast.favourite() == next.toMove())
        return refute(next, reply.move.value(), work);
    if (!reply.move)
        return {Result::Solved, {translatable("lesson", "Right. %1"), endOfGame(next)}, {next}};
    if (kind == Kind::Win)
        return {Result::Solved, translatable("lesson", "Right: that move wins."), {next}};
    const Game then = next.after(*reply.move);
    if (then.victor())
        return {Result::Solved, {translatable("lesson", "Right. %1"), endOfGame(then)}, {next, then}};
    return {Result::GoOn,
            {translatable("lesson", "Still winning. %1 Your move."), replyText(next, *reply.move)},
            {next, then}};
}

Judgement judgeRealGame(const Game &next, const Work &work)
{
    const Advice reply = quickAdvice(next, work);
    if (!reply.move)
        return {Result::Solved, {translatable("lesson", "You have won. %1"), endOfGame(next)}, {next}};
    const Game then = next.after(*reply.move);
    if (then.victor() == then.toMove())
        return {Result::Solved, {translatable("lesson", "You have won. %1"), endOfGame(then)}, {next, then}};
    const Message answer = replyText(next, *reply.move);
    const bool isStuck = std::ranges::all_of(then.legalMoves(then.toMove()),
                                             [&](const Move &move) { return then.rules().givesUp(then, move); });
    if (isStuck || reply.forecast.isDrawn() ||
        (reply.forecast.isProved() && reply.forecast.favourite() == next.toMove()))
        return {Result::Wrong, {translatable("lesson", "%1 The game can no longer be won."), answer}, {next, then}};
    if (reply.forecast.isProved())
        return {Result::GoOn, {translatable("lesson", "%1 You can win by force."), answer}, {next, then}};
    return {Result::GoOn,
            {translatable("lesson", "%1 By the engine's estimate, %2 leads by about %3."), answer,
             playerName(reply.forecast.favourite()), nopass::halvesText(std::max(0.5, std::abs(reply.lead)))},
            {next, then}};
}

Judgement judgeByAuthor(bool isRight, std::vector<Game> line)
{
    if (isRight)
        return {Result::Solved, translatable("lesson", "Right, says the author."), std::move(line)};
    return {line.empty() ? Result::Refused : Result::Wrong, translatable("lesson", "That is not the author's answer."),
            std::move(line)};
}

/// As words, or else as values.
bool isSameReply(std::string_view typed, const std::string &authors, const Work &work)
{
    if (compareWithTruth(typed, authors, work) == cgt::Outcome::Previous)
        return true;
    try {
        return compareWithTruth(typed, computeFact(authors, {}, work), work) == cgt::Outcome::Previous;
    } catch (const InputError &) {
        return false;
    }
}

Judgement judgePoint(Kind kind, const Game &now, Move move)
{
    if (isSoughtPoint(kind, now, move)) {
        const Refusal refusal = *now.refusal(move);
        const Message reasons = kind == Kind::Forbidden
                                    ? refusal.explanation
                                    : Message(translatable("lesson", "%1 %2"), refusal.explanation,
                                              now.refusal({opponent(move.colour), move.point})->explanation);
        return {Result::Solved, {translatable("lesson", "Right. %1"), reasons}, {}, refusal.stones};
    }
    if (!move.point || now.position()[*move.point] != Cell::Empty)
        return {Result::Refused, translatable("lesson", "Choose an empty point.")};
    if (!now.isLegal(move))
        move.colour = opponent(move.colour);
    return {
        Result::Wrong, {translatable("lesson", "No: %1 may play there."), playerName(move.colour)}, {now.after(move)}};
}

Judgement judgeNextStone(const Page &page, const Game &now, const Move &move)
{
    const Moves stones = Replay(page).firstStones(page.task->count);
    const std::size_t played = now.moveNumber();
    Game next = now.after(stones.at(played));
    if (move.point != stones[played].point)
        return {Result::Wrong,
                {translatable("lesson", "That is legal, but the construction goes on with %1 at %2."),
                 playerName(stones[played].colour), now.nameOf(stones[played])},
                {next}};
    if (played + 1 == stones.size())
        return {Result::Solved, translatable("lesson", "Right: that is how it goes on."), {next}};
    next.setToMove(stones[played + 1].colour);
    return {
        Result::GoOn, {translatable("lesson", "Right. The next stone is %1's."), playerName(next.toMove())}, {next}};
}

Judgement judgeLength(const Page &page, const Game &next)
{
    const int wanted = stonesStillWanted(page, next);
    const int played = page.task->count - wanted;
    if (wanted == 0)
        return {Result::Solved, {translatable("lesson", "Done: %1 stones, and no position twice."), played}, {next}};
    if (next.legalMoves(Colour::Black).empty() && next.legalMoves(Colour::White).empty())
        return {Result::Wrong,
                {translatable("lesson", "Neither colour can play, so the game ends at stone %1."), played},
                {next}};
    return {Result::GoOn, {translatable("lesson", "Stones so far: %1 of %2."), played, page.task->count}, {next}};
}

/// The first stone of a way to play that many more.
std::optional<Move> wayToLast(const Game &now, int stones, Meter &meter)
{
    for (const Colour colour : bothColours)
        for (const Move &move : now.legalMoves(colour)) {
            meter.tick();
            if (stones <= 1 || wayToLast(now.after(move), stones - 1, meter))
                return move;
        }
    return std::nullopt;
}

} // namespace

Game startOfTask(const Page &page)
{
    const Replay replay(page);
    Game start = replay.frame(0).game;
    if (page.task->kind == Kind::Next) {
        const Moves stones = replay.firstStones(page.task->count);
        if (std::ssize(stones) < page.task->count)
            throw InputError(translatable("lesson", "The construction does not have so many stones left."));
        start.setToMove(stones.front().colour);
    }
    return start;
}

Judgement judgeMove(const Page &page, const Game &now, const Move &move, const Work &work)
{
    const Kind kind = page.task->kind;
    if (kind == Kind::Forbidden || kind == Kind::Dead)
        return judgePoint(kind, now, {move.colour, move.point});
    if (const std::optional<Refusal> refusal = now.refusal(move))
        return {Result::Refused, refusal->explanation, {}, refusal->stones};
    if (kind == Kind::Next)
        return judgeNextStone(page, now, move);
    const Game next = now.after(move);
    if (kind == Kind::Last)
        return judgeLength(page, next);
    if (kind == Kind::Move)
        return judgeByAuthor(std::ranges::count(page.task->moves, move) > 0, {next});
    if (kind != Kind::Capture && next.victor() == next.toMove())
        return {Result::Wrong, {translatable("lesson", "That loses: %1"), endOfGame(next)}, {next}};
    if (kind != Kind::Capture)
        return now.rules().givesUp(now, move) ? punishLastEye(next)
               : kind == Kind::Beat           ? judgeRealGame(next, work)
                                              : judgeContest(kind, next, work);
    if (captures(now, move))
        return {Result::Solved, translatable("lesson", "Right: the chain had no other liberty."), {next}};
    return {Result::Wrong, translatable("lesson", "That captures nothing. Look for a chain with one liberty."), {next}};
}

Judgement judgeAnswer(const Page &page, std::string_view answer, const Work &work)
{
    if (page.task->kind == Kind::Reply)
        return judgeByAuthor(
            std::ranges::any_of(page.task->replies,
                                [&](const std::string &reply) { return isSameReply(answer, reply, work); }),
            {});
    const Truth truth = computeFact(page.task->fact, page, work);
    try {
        switch (compareWithTruth(answer, truth, work)) {
        case cgt::Outcome::Previous: return {Result::Solved, {translatable("lesson", "Right: %1."), toText(truth)}};
        case cgt::Outcome::Left: return {Result::Refused, translatable("lesson", "No: it is more than that.")};
        case cgt::Outcome::Right: return {Result::Refused, translatable("lesson", "No: it is less than that.")};
        case cgt::Outcome::Next: break;
        }
    } catch (const InputError &error) {
        return {Result::Refused, error.message()};
    }
    return {Result::Refused,
            std::holds_alternative<cgt::Value>(truth)
                ? translatable("lesson", "No: it is neither more nor less than that, yet not the same.")
                : translatable("lesson", "No, that is not it.")};
}

Message answerOf(const Page &page, const Work &work)
{
    if (page.task->kind == Kind::Reply)
        return {translatable("lesson", "The author's answer is %1."), page.task->replies.front()};
    return {translatable("lesson", "It is %1."), toText(computeFact(page.task->fact, page, work))};
}

std::optional<Move> solutionOf(const Page &page, const Game &now, const Work &work)
{
    const Kind kind = page.task->kind;
    if (kind == Kind::Next)
        return Replay(page).firstStones(page.task->count).at(now.moveNumber());
    if (kind == Kind::Move)
        return page.task->moves.front();
    if (kind == Kind::Beat)
        return quickAdvice(now, work).move;
    if (kind == Kind::Last) {
        Meter meter(work.budget);
        return wayToLast(now, stonesStillWanted(page, now), meter);
    }
    if (kind == Kind::Win || kind == Kind::Play) {
        const Advice advice = provedAdvice(now, work);
        return advice.forecast.chanceOf(now.toMove()) == 1 ? advice.move : std::nullopt;
    }
    for (const Move &move : now.rules().candidates(now.board(), now.toMove()))
        if (kind == Kind::Capture ? captures(now, move) : isSoughtPoint(kind, now, move))
            return move;
    return std::nullopt;
}

} // namespace liberty::lesson
