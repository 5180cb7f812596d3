#include "core/cgt/GameStore.h"

#include "core/cgt/Probes.h"
#include "core/work/Interrupted.h"

namespace liberty::cgt {
namespace {

std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
    return bits ^ bits >> 29;
}

GameList sortedNegatives(Options games)
{
    GameList negatives;
    for (const Game game : games)
        negatives.push_back(negativeOf(game));
    std::ranges::sort(negatives);
    return negatives;
}

/// The same for a form and its negative.
std::uint32_t hashOfForm(Options left, Options right)
{
    std::uint64_t ofLeft = 0;
    std::uint64_t ofRight = 0;
    for (const Game option : left)
        ofLeft += scramble(idOf(option) + 1);
    for (const Game option : right)
        ofRight += scramble(idOf(negativeOf(option)) + 1);
    return (scramble(ofLeft) + scramble(ofRight)) >> 32;
}

std::uint32_t hashOfNumber(Dyadic value)
{
    return scramble(std::max(value, -value).hash()) >> 32;
}

[[noreturn]] void refuseHeight()
{
    throw InputError(translatable("cgt", "The game is past the limit of %1 moves deep."), GameStore::maxHeight);
}

} // namespace

struct GameStore::Entry {
    std::uint32_t hash = 0;
    Details details;
    Options left;
    Options right;
    GameList negativeLeft = sortedNegatives(right);
    GameList negativeRight = sortedNegatives(left);
    bool isOwnNegative = false;
    bool isMarked = false;
    SketchPair sketches{};
};

GameStore::GameStore(std::shared_ptr<MemoryAccount> memory) : m_slabs(std::move(memory))
{
    Entry zero{.hash = hashOfNumber(0),
               .details = {.cuts = {Cut::below(0), Cut::above(0)}, .isNamed = true},
               .isOwnNegative = true};
    append(zero);
}

GameStore::~GameStore() = default;

std::optional<Game> GameStore::findNumber(Dyadic value) const
{
    const auto found = m_index.find(hashOfNumber(value), [&](std::uint32_t id) {
        return isNumber(Game{id}) && (leftStop(Game{id}) == value || leftStop(Game{id}) == -value);
    });
    if (!found)
        return std::nullopt;
    return leftStop(Game{*found}) == value ? Game{*found} : negativeOf(Game{*found});
}

Game GameStore::number(Dyadic value)
{
    if (value == 0)
        return Game::Zero;
    if (const std::optional<Game> known = findNumber(value))
        return *known;
    Entry entry{.hash = hashOfNumber(value),
                .details = {.cuts = {Cut::below(value), Cut::above(value)},
                            .fingerprints = {static_cast<std::uint32_t>(scramble(value.hash())),
                                             static_cast<std::uint32_t>(scramble((-value).hash()))},
                            .isNamed = true}};
    const std::scoped_lock lock(m_mutex);
    const std::optional<Game> justAdded = findNumber(value);
    return justAdded ? *justAdded : append(entry);
}

Game GameStore::stars(Game base, int nimber)
{
    GameList lower;
    Game game = base;
    for (int size = 0; size < nimber; ++size) {
        lower.insert(std::ranges::upper_bound(lower, game), game);
        game = intern(lower, lower);
    }
    return game;
}

Game GameStore::named(const NumberUpStar &name)
{
    if (name.nimber > maxNimber)
        throw InputError(translatable("cgt", "The nimber is past the limit of *%1."), maxNimber);
    if (std::abs(name.ups) > maxHeight)
        refuseHeight();
    if (name.ups < 0)
        return negative(named({-name.number, -name.ups, name.nimber}));

    // Each up is one more layer of {x | ...}, and each layer flips the star.
    const Game base = number(name.number);
    Game game = stars(base, name.nimber ^ name.ups % 2);
    for (int layer = 0; layer < name.ups; ++layer) {
        GameList leftOptions{base};
        if (game == base) // The one exception: up-star is {0,*|0}.
            leftOptions.push_back(stars(base, 1));
        game = intern(leftOptions, {&game, 1});
    }
    return game;
}

std::optional<Game> GameStore::find(Options left, Options right) const
{
    std::optional<Game> found;
    m_index.find(hashOfForm(left, right), [&](std::uint32_t id) {
        const Sketched stored = sketch(Game{id});
        if (std::ranges::equal(stored.left(), left) && std::ranges::equal(stored.right(), right))
            found = Game{id};
        else if (std::ranges::equal((-stored).left(), left) && std::ranges::equal((-stored).right(), right))
            found = negativeOf(Game{id});
        return found.has_value();
    });
    return found;
}

Game GameStore::intern(Options left, Options right)
{
    if (const std::optional<Game> known = find(left, right))
        return *known;
    Entry entry{.hash = hashOfForm(left, right), .details = describeForm(left, right), .left = left, .right = right};
    entry.isOwnNegative = std::ranges::equal(left, entry.negativeLeft);
    entry.isMarked = hasProbes();
    if (entry.isMarked)
        m_probes->mark(entry.sketches, entry.details.cuts, left, right);
    const std::scoped_lock lock(m_mutex);
    const std::optional<Game> justAdded = find(left, right);
    return justAdded ? *justAdded : append(entry);
}

Cuts GameStore::cuts(Game game) const
{
    if (const Sketched seen = sketch(game); seen.hasExactCuts())
        return {Cut::ofCoarse(-seen.minus.rightCut), Cut::ofCoarse(seen.plus.rightCut)};
    const Cuts &first = details(game).cuts;
    return signOf(game) == 0 ? first : Cuts{-first.right, -first.left};
}

Cuts GameStore::cutsOf(Options left, Options right) const
{
    Cuts result{Cut::lowest(), Cut::highest()};
    for (const Game option : left)
        result.left = std::max(result.left, cuts(option).right);
    for (const Game option : right)
        result.right = std::min(result.right, cuts(option).left);
    return result;
}

SketchPair GameStore::sketchOf(const Cuts &cuts, Options left, Options right) const
{
    SketchPair pair{};
    pair[0].rightCut = cuts.right.coarse();
    pair[1].rightCut = -cuts.left.coarse();
    if (hasProbes())
        m_probes->mark(pair, cuts, left, right);
    return pair;
}

GameStore::Details GameStore::describeForm(Options left, Options right) const
{
    int tallest = 0;
    std::array<std::uint64_t, 2> prints{};
    const auto addSide = [&](Options side, int sideNumber) {
        for (const Game option : side) {
            tallest = std::max(tallest, height(option));
            prints[0] += scramble(4 * std::uint64_t{fingerprint(option)} + sideNumber);
            prints[1] += scramble(4 * std::uint64_t{fingerprint(negativeOf(option))} + 3 - sideNumber);
        }
    };
    addSide(left, 1);
    addSide(right, 2);
    if (tallest >= maxHeight)
        refuseHeight();
    Details fresh{.cuts = cutsOf(left, right),
                  .fingerprints = {static_cast<std::uint32_t>(scramble(prints[0])),
                                   static_cast<std::uint32_t>(scramble(prints[1]))},
                  .height = static_cast<std::int16_t>(tallest + 1)};
    recogniseName(fresh, left, right);
    return fresh;
}

void GameStore::recogniseName(Details &fresh, Options left, Options right) const
{
    const Dyadic stop = fresh.cuts.left.number();
    const auto isNamedAtStop = [&](Game option) { return details(option).isNamed && leftStop(option) == stop; };
    if (!std::ranges::all_of(left, isNamedAtStop) || !std::ranges::all_of(right, isNamedAtStop))
        return;
    const auto setName = [&](int ups, int nimber) {
        fresh.isNamed = true;
        fresh.ups = static_cast<std::int16_t>(ups);
        fresh.nimber = static_cast<std::int16_t>(nimber);
    };
    const auto isAllNimbers = [&](Options side) {
        return std::ranges::all_of(
            side, [&](Game option) { return details(option).ups == 0 && details(option).nimber < std::ssize(side); });
    };
    if (std::ranges::equal(left, right) && isAllNimbers(left))
        return setName(0, static_cast<int>(left.size()));
    for (const int sign : {1, -1}) {
        const Options near = sign > 0 ? left : right;
        const Options far = sign > 0 ? right : left;
        if (far.size() != 1 || !isAllNimbers(near))
            continue;
        const NumberUpStar inner = nameOf(far.front()).value();
        if (near.size() == (isNumber(far.front()) ? 2 : 1) && sign * inner.ups >= 0)
            return setName(inner.ups + sign, inner.nimber ^ 1);
    }
}

Game GameStore::append(Entry &entry)
{
    if (m_pairCount == maxPairs)
        throw Interrupted(Interruption::OutOfMemory, translatable("cgt", "The store of games is full."));
    if (m_pairCount == pairsBeforeProbes && !m_probes)
        chooseProbes();
    m_sketches.growTo(m_pairCount + 1, m_slabs);
    m_details.growTo(m_pairCount + 1, m_slabs);
    m_index.makeRoom(m_slabs);
    Game *options = m_slabs.take<Game>(2 * (entry.left.size() + entry.right.size()));

    if (m_probes && !entry.isMarked)
        m_probes->mark(entry.sketches, entry.details.cuts, entry.left, entry.right);
    const auto complete = [&](Sketch &fresh, Options left, Options right, Cut rightCut) {
        fresh.options = options;
        fresh.leftCount = left.size();
        fresh.rightCut = rightCut.coarse();
        options = std::ranges::copy(right, std::ranges::copy(left, options).out).out;
    };
    complete(entry.sketches[0], entry.left, entry.right, entry.details.cuts.right);
    complete(entry.sketches[1], entry.negativeLeft, entry.negativeRight, -entry.details.cuts.left);
    m_sketches[m_pairCount] = entry.sketches;
    m_details[m_pairCount] = entry.details;
    const Game game{m_pairCount++ << 2 | (entry.isOwnNegative ? 0 : 2)};
    m_index.add(entry.hash, idOf(game));
    return game;
}

void GameStore::chooseProbes()
{
    std::vector<Game> games{Game::Zero};
    for (std::uint32_t pair = 1; pair < m_pairCount; ++pair) {
        const Sketched stored = sketch(Game{pair << 2});
        const bool isOwnNegative = !stored.left().empty() && std::ranges::equal(stored.left(), (-stored).left());
        games.push_back(Game{pair << 2 | (isOwnNegative ? 0 : 2)});
    }
    m_probes = std::make_unique<Probes>(*this, games);
    for (const Game game : games)
        m_probes->mark(m_sketches[pairOf(game)], cuts(game), left(game), right(game));
    m_hasProbes = true;
}

Outcome GameStore::outcome(Game game) const
{
    return outcomeOf(cuts(game).left > Cut::below(0), cuts(game).right < Cut::above(0));
}

std::optional<NumberUpStar> GameStore::nameOf(Game game) const
{
    const Details &found = details(game);
    if (!found.isNamed)
        return std::nullopt;
    return NumberUpStar{leftStop(game), signOf(game) == 0 ? found.ups : -found.ups, found.nimber};
}

} // namespace liberty::cgt
