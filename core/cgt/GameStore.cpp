#include "core/cgt/GameStore.h"

#include "core/work/Interrupted.h"

namespace liberty::cgt {
namespace {

std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
    return bits ^ bits >> 29;
}

GameList sortedNegatives(const GameStore &store, Options games)
{
    GameList negatives;
    for (const Game game : games)
        negatives.push_back(store.negative(game));
    std::ranges::sort(negatives);
    return negatives;
}

[[noreturn]] void refuseHeight()
{
    throw InputError(translatable("cgt", "The game is past the limit of %1 moves deep."), GameStore::maxHeight);
}

} // namespace

std::size_t GameStore::ByForm::operator()(const Form &form) const
{
    std::uint64_t hash = form.left.size();
    for (const Options side : {form.left, form.right})
        for (const Game option : side)
            hash = (hash + idOf(option)) * 0x9e3779b97f4a7c15;
    return scramble(hash);
}

bool GameStore::ByForm::operator()(Game game, const Form &form) const
{
    return std::ranges::equal(store->left(game), form.left) && std::ranges::equal(store->right(game), form.right);
}

GameStore::GameStore(std::shared_ptr<MemoryAccount> memory)
    : m_lease(std::move(memory)),
      m_blocks(maxGames / blockSize),
      m_options(m_lease),
      m_forms(0, ByForm{this}, ByForm{this}),
      m_positions(m_lease)
{
    // The first block is free of charge, so that a store can be made while the cap is used up.
    m_blocks[0] = m_blockStorage.emplace_back(blockSize).data();
    appendPair({.cuts = {Cut::below(0), Cut::above(0)}, .isNamed = true}, std::nullopt);
}

Game GameStore::number(Dyadic value)
{
    if (value == 0)
        return Game::Zero;
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_numbers.find(value); found != m_numbers.end())
        return found->second;
    const auto describeNumber = [](Dyadic x) {
        return Node{.cuts = {Cut::below(x), Cut::above(x)},
                    .fingerprint = static_cast<std::uint32_t>(scramble(x.hash())),
                    .isNamed = true};
    };
    m_lease.makeRoom(m_numbers, 2);
    const Game game = appendPair(describeNumber(value), describeNumber(-value));
    m_numbers.emplace(value, game);
    m_numbers.emplace(-value, negative(game));
    return game;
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
    const std::scoped_lock lock(m_mutex);
    const auto found = m_forms.find(Form{left, right});
    return found == m_forms.end() ? std::nullopt : std::optional(*found);
}

Game GameStore::intern(Options left, Options right)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_forms.find(Form{left, right}); found != m_forms.end())
        return *found;
    const GameList negativeLeft = sortedNegatives(*this, right);
    const GameList negativeRight = sortedNegatives(*this, left);
    std::optional<Node> mirrored;
    if (!std::ranges::equal(left, negativeLeft))
        mirrored = describeForm({negativeLeft, negativeRight});
    m_lease.makeRoom(m_forms, 2);
    const Game game = appendPair(describeForm({left, right}), mirrored);
    m_forms.insert(game);
    m_forms.insert(negative(game));
    return game;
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

GameStore::Node GameStore::describeForm(const Form &form)
{
    GameList options(form.left.begin(), form.left.end());
    options.insert(options.end(), form.right.begin(), form.right.end());
    int tallest = 0;
    std::uint64_t print = 0;
    for (std::size_t i = 0; i < options.size(); ++i) {
        tallest = std::max(tallest, height(options[i]));
        print += scramble(4 * std::uint64_t{fingerprint(options[i])} + (i < form.left.size() ? 1 : 2));
    }
    if (tallest >= maxHeight)
        refuseHeight();
    Node fresh{.cuts = cutsOf(form.left, form.right),
               .options = m_options.keep(options).data(),
               .leftCount = static_cast<std::uint32_t>(form.left.size()),
               .rightCount = static_cast<std::uint32_t>(form.right.size()),
               .fingerprint = static_cast<std::uint32_t>(scramble(print)),
               .height = static_cast<std::int16_t>(tallest + 1)};
    recogniseName(fresh);
    return fresh;
}

void GameStore::recogniseName(Node &fresh) const
{
    const Dyadic stop = fresh.cuts.left.number();
    const auto isNamedAtStop = [&](Game option) { return node(option).isNamed && leftStop(option) == stop; };
    if (!std::ranges::all_of(Options(fresh.options, fresh.leftCount + fresh.rightCount), isNamedAtStop))
        return;
    const auto setName = [&](int ups, int nimber) {
        fresh.isNamed = true;
        fresh.ups = static_cast<std::int16_t>(ups);
        fresh.nimber = static_cast<std::int16_t>(nimber);
    };
    const auto isAllNimbers = [&](Options side) {
        return std::ranges::all_of(
            side, [&](Game option) { return node(option).ups == 0 && node(option).nimber < std::ssize(side); });
    };
    if (std::ranges::equal(fresh.left(), fresh.right()) && isAllNimbers(fresh.left()))
        return setName(0, static_cast<int>(fresh.leftCount));
    for (const int sign : {1, -1}) {
        const Options near = sign > 0 ? fresh.left() : fresh.right();
        const Options far = sign > 0 ? fresh.right() : fresh.left();
        if (far.size() != 1 || !isAllNimbers(near))
            continue;
        const Node &inner = node(far.front());
        if (near.size() == (isNumber(far.front()) ? 2 : 1) && sign * inner.ups >= 0)
            return setName(inner.ups + sign, inner.nimber ^ 1);
    }
}

Game GameStore::appendPair(Node positive, std::optional<Node> negative)
{
    if (m_count + 2 > m_blockStorage.size() * blockSize) {
        if (m_blockStorage.size() == m_blocks.size())
            throw Interrupted(Interruption::OutOfMemory, translatable("cgt", "The store of games is full."));
        m_lease.draw(blockSize * sizeof(Node));
        Node *block = m_blockStorage.emplace_back(blockSize).data();
        m_blocks[m_blockStorage.size() - 1] = block;
    }
    const auto append = [&](const Node &fresh) {
        m_blocks[m_count / blockSize][m_count % blockSize] = fresh;
        ++m_count;
    };
    const Game game{m_count};
    positive.negative = negative ? Game{m_count + 1} : game;
    append(positive);
    if (negative) {
        negative->negative = game;
        append(*negative);
    }
    return game;
}

Outcome GameStore::outcome(Game game) const
{
    return outcomeOf(cuts(game).left > Cut::below(0), cuts(game).right < Cut::above(0));
}

std::optional<NumberUpStar> GameStore::nameOf(Game game) const
{
    const Node &found = node(game);
    if (!found.isNamed)
        return std::nullopt;
    return NumberUpStar{leftStop(game), found.ups, found.nimber};
}

} // namespace liberty::cgt
