#include "core/longgame/laps/LappedLine.h"

#include <algorithm>
#include <limits>

namespace liberty::longgame {
namespace {

Integer lapHolding(const Integer &place)
{
    return std::max<Integer>(place - 1, 0) / placesPerLap;
}

/// Of `count` laps. Move 0 belongs to the first stage.
Stage stageOfLaps(const Integer &first, const Integer &count, Message name, Message caption)
{
    return {first == 0 ? Integer(0) : Integer(first * placesPerLap + 1), (first + count) * placesPerLap,
            std::move(name), std::move(caption)};
}

} // namespace

Length lengthOfLaps(const Integer &laps, int leastStones)
{
    return {laps * leastStones, laps * leastStones, false, laps};
}

LappedLine::LappedLine(Plan plan) : m_plan(std::move(plan)), m_length(m_plan.bounds)
{
    constexpr int mostLapsPlayedOut = 1000;
    if (*m_length.laps > mostLapsPlayedOut)
        return;
    m_length = {.laps = m_length.laps};
    for (Integer number = 0; number < *m_length.laps; ++number) {
        const Lap lap = m_plan.play(number);
        m_length.moves += lap.length();
        m_length.stones += std::ranges::count_if(lap.turns, [](const Lap::Turn &turn) { return !turn.move.isPass(); });
    }
}

std::shared_ptr<const Lap> LappedLine::lapNumbered(const Integer &number) const
{
    constexpr std::size_t lapsKept = 64;
    {
        const std::scoped_lock lock(m_mutex);
        for (const auto &[kept, lap] : m_recent)
            if (kept == number)
                return lap;
    }
    auto lap = std::make_shared<const Lap>(m_plan.play(number));
    const std::scoped_lock lock(m_mutex);
    m_recent.emplace_front(number, lap);
    if (m_recent.size() > lapsKept)
        m_recent.pop_back();
    return lap;
}

LappedLine::Cursor LappedLine::cursorAt(const Integer &place) const
{
    const Integer number = lapHolding(place);
    std::shared_ptr<const Lap> lap = lapNumbered(number);
    const auto offset = static_cast<int>(Integer(place - number * placesPerLap).get_si());
    const int move = (offset * lap->length() + placesPerLap - 1) / placesPerLap;
    return {number, std::move(lap), move};
}

Moment LappedLine::at(const Integer &place) const
{
    const Cursor cursor = cursorAt(place);
    const Lap &lap = *cursor.lap;
    const bool beginsNext = cursor.move == lap.length() && !isLast(cursor.number);
    Moment moment{.move = cursor.placeOf(cursor.move),
                  .inLap = beginsNext ? LapMove{cursor.number + 1, 0, lapNumbered(cursor.number + 1)->length()}
                                      : LapMove{cursor.number, cursor.move, lap.length()},
                  .position = lap.positionAt(cursor.move),
                  .stages = stagesAt(place, std::numeric_limits<int>::max()),
                  .anatomy = lap.phases[lap.phaseOf(cursor.move)].anatomy};
    moment.anatomy.readings.push_back(
        {translatable("longgame", "Move of the lap"), moment.inLap->move, placesPerLap - 1});
    if (cursor.move > 0) {
        moment.last = lap.turns[cursor.move - 1].move;
        moment.captured = lap.turns[cursor.move - 1].captured;
    }
    return moment;
}

Position LappedLine::positionAt(const Integer &place) const
{
    const Cursor cursor = cursorAt(place);
    return cursor.lap->positionAt(cursor.move);
}

std::vector<Stage> LappedLine::stagesAt(const Integer &place, int depths) const
{
    const Integer number = lapHolding(place);
    std::vector<Stage> stages;
    if (const std::optional<Integer> &laps = m_plan.lapsPerInnerGame) {
        const Integer game = number / *laps;
        stages.push_back(stageOfLaps(game * *laps, *laps,
                                     Message(translatable("longgame", "Inner game %1"), withCommas(game)),
                                     translatable("longgame", "One half is frozen while two quarters play a game.")));
    }
    stages.push_back(stageOfLaps(number, 1, Message(translatable("longgame", "Lap %1"), withCommas(number)),
                                 translatable("longgame", "In each lap two parts of the board move on to their next "
                                                          "positions.")));
    if (std::ssize(stages) >= depths)
        return stages;
    const Cursor cursor = cursorAt(place);
    const std::vector<Lap::Phase> &phases = cursor.lap->phases;
    const int index = cursor.lap->phaseOf(cursor.move);
    const Stage &whole = stages.back();
    Stage phase{index == 0 ? whole.first : Integer(cursor.placeOf(phases[index].firstMove - 1) + 1),
                index + 1 == std::ssize(phases) ? whole.last : cursor.placeOf(phases[index + 1].firstMove - 1),
                phases[index].name, *phases[index].anatomy.sentence};
    stages.push_back(std::move(phase));
    return stages;
}

std::vector<Move> LappedLine::turnsAfter(const Integer &place, int count) const
{
    std::vector<Move> turns;
    for (Cursor cursor = cursorAt(place); std::ssize(turns) < count;) {
        if (cursor.move < cursor.lap->length())
            turns.push_back(cursor.lap->turns[cursor.move++].move);
        else if (isLast(cursor.number))
            break;
        else
            cursor = {cursor.number + 1, lapNumbered(cursor.number + 1), 0};
    }
    return turns;
}

Integer LappedLine::after(const Integer &place, const Integer &moves) const
{
    Cursor cursor = cursorAt(place);
    if (abs(moves) > exactStep) {
        cursor = cursorAt(std::clamp<Integer>(place + moves * placesPerLap / cursor.lap->length(), 0, end()));
        return cursor.placeOf(cursor.move);
    }
    cursor.move += static_cast<int>(moves.get_si());
    while (cursor.move > cursor.lap->length() && !isLast(cursor.number)) {
        cursor.move -= cursor.lap->length();
        cursor.lap = lapNumbered(++cursor.number);
    }
    while (cursor.move < 0 && cursor.number > 0) {
        cursor.lap = lapNumbered(--cursor.number);
        cursor.move += cursor.lap->length();
    }
    return cursor.placeOf(std::clamp(cursor.move, 0, cursor.lap->length()));
}

Integer LappedLine::readMove(std::string_view text) const
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        const std::optional<Integer> move = readInteger(text);
        if (m_length.isExact && (!move || *move > m_length.moves))
            refuseMove(text, m_length.moves);
        if (!move || *move > exactStep)
            throw InputError(translatable("longgame", "There is no move \"%1\": laps differ in length, so past move %2 "
                                                      "a move is given as LAP:MOVE."),
                             text, exactStep);
        return after(0, *move);
    }
    const std::optional<Integer> number = readInteger(text.substr(0, colon));
    if (!number || *number >= *m_length.laps)
        throw InputError(translatable("longgame", "There is no lap \"%1\": this game has the laps 0 to %2."),
                         text.substr(0, colon), Integer(*m_length.laps - 1).get_str());
    const Cursor cursor{*number, lapNumbered(*number), 0};
    const std::optional<Integer> move = readInteger(text.substr(colon + 1));
    if (!move || *move > cursor.lap->length())
        throw InputError(translatable("longgame", "There is no move \"%1\": this lap has the moves 0 to %2."),
                         text.substr(colon + 1), cursor.lap->length());
    return cursor.placeOf(static_cast<int>(move->get_si()));
}

} // namespace liberty::longgame
