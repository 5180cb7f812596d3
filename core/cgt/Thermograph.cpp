#include "core/cgt/Thermograph.h"

namespace liberty::cgt {
namespace {

/// The temperatures at which either wall bends, in order, from 0.
std::vector<Dyadic> bendsOf(const Wall &a, const Wall &b)
{
    std::vector<Dyadic> bends;
    for (const Wall *wall : {&a, &b})
        for (const Wall::Piece &piece : wall->pieces())
            bends.push_back(piece.temperature);
    std::ranges::sort(bends);
    bends.erase(std::ranges::unique(bends).begin(), bends.end());
    return bends;
}

/// Where a piece that is the higher at `from` is caught by one of greater slope.
std::optional<Dyadic> crossing(const Wall::Piece &higher, const Wall::Piece &lower, Dyadic from)
{
    const int closingRate = lower.slope - higher.slope;
    if (closingRate <= 0)
        return std::nullopt;
    const Dyadic gap = higher.at(from) - lower.at(from);
    return from + (closingRate == 2 ? gap.half() : gap);
}

} // namespace

Dyadic Wall::Piece::at(Dyadic t) const
{
    if (slope == 0)
        return value;
    return slope > 0 ? value + (t - temperature) : value - (t - temperature);
}

const Wall::Piece &Wall::pieceAt(Dyadic temperature) const
{
    return *std::prev(std::ranges::upper_bound(m_pieces, temperature, {}, &Piece::temperature));
}

void Wall::extend(const Piece &piece)
{
    if (!m_pieces.empty() && m_pieces.back().temperature == piece.temperature)
        m_pieces.pop_back();
    if (m_pieces.empty() || m_pieces.back().slope != piece.slope)
        m_pieces.push_back(piece);
}

Wall Wall::operator-() const
{
    Wall result = *this;
    for (Piece &piece : result.m_pieces)
        piece = {piece.temperature, -piece.value, -piece.slope};
    return result;
}

Wall Wall::taxed() const
{
    Wall result = *this;
    for (Piece &piece : result.m_pieces)
        piece = {piece.temperature, piece.value - piece.temperature, piece.slope - 1};
    return result;
}

Wall Wall::frozenAt(Dyadic temperature) const
{
    Wall result = *this;
    std::erase_if(result.m_pieces, [&](const Piece &piece) { return piece.temperature > temperature; });
    result.extend({temperature, at(temperature), 0});
    return result;
}

Wall Wall::maximum(const Wall &a, const Wall &b)
{
    Wall result;
    const std::vector<Dyadic> bends = bendsOf(a, b);
    for (std::size_t i = 0; i < bends.size(); ++i) {
        const Dyadic from = bends[i];
        const Piece *higher = &a.pieceAt(from);
        const Piece *lower = &b.pieceAt(from);
        if (higher->at(from) < lower->at(from))
            std::swap(higher, lower);
        result.extend({from, higher->at(from), higher->slope});
        if (const auto t = crossing(*higher, *lower, from); t && (i + 1 == bends.size() || *t < bends[i + 1]))
            result.extend({*t, lower->at(*t), lower->slope});
    }
    return result;
}

Dyadic Wall::meeting(const Wall &falling, const Wall &rising)
{
    const std::vector<Dyadic> bends = bendsOf(falling, rising);
    // The last stretch over which the walls are still apart.
    const auto met = std::ranges::find_if(bends, [&](Dyadic t) { return falling.at(t) <= rising.at(t); });
    if (met == bends.begin())
        return 0;
    const Dyadic from = *std::prev(met);
    return crossing(falling.pieceAt(from), rising.pieceAt(from), from).value();
}

Thermography::Thermography(Arithmetic &arithmetic) : m_arithmetic(arithmetic), m_lease(arithmetic.budget().memory()) {}

const Thermograph &Thermography::of(Game game)
{
    if (const auto found = m_known.find(game); found != m_known.end())
        return *found->second;
    auto graph = std::make_unique<Thermograph>(compute(game));
    m_lease.draw(sizeof(Thermograph) +
                 (graph->left.pieces().size() + graph->right.pieces().size()) * sizeof(Wall::Piece));
    m_lease.makeRoom(m_known);
    return *m_known.emplace(game, std::move(graph)).first->second;
}

Thermograph Thermography::compute(Game game)
{
    m_arithmetic.meter().tick();
    const GameStore &store = m_arithmetic.store();
    if (store.isNumber(game)) {
        const Dyadic number = store.leftStop(game);
        return {Wall(number), Wall(number), number, -number.grain()};
    }
    Wall bestForLeft = of(store.left(game).front()).right;
    for (const Game option : store.left(game).subspan(1))
        bestForLeft = Wall::maximum(bestForLeft, of(option).right);
    Wall bestForRight = -of(store.right(game).front()).left;
    for (const Game option : store.right(game).subspan(1))
        bestForRight = Wall::maximum(bestForRight, -of(option).left);

    const Wall left = bestForLeft.taxed();
    const Wall right = -bestForRight.taxed();
    const Dyadic temperature = Wall::meeting(left, right);
    return {left.frozenAt(temperature), right.frozenAt(temperature), left.at(temperature), temperature};
}

Game Thermography::cooled(Game game, Dyadic temperature)
{
    absl::flat_hash_map<Game, Game> known;
    return cooled(game, temperature, known);
}

Game Thermography::cooled(Game game, Dyadic temperature, absl::flat_hash_map<Game, Game> &known)
{
    if (const Thermograph &graph = of(game); temperature > graph.temperature)
        return m_arithmetic.number(graph.mean);
    if (const auto found = known.find(game); found != known.end())
        return found->second;
    const auto taxedOptions = [&](Options options, Dyadic tax) {
        GameList result;
        for (const Game option : options)
            result.push_back(m_arithmetic.sum(cooled(option, temperature, known), m_arithmetic.number(tax)));
        return result;
    };
    const GameList left = taxedOptions(m_arithmetic.store().left(game), -temperature);
    const GameList right = taxedOptions(m_arithmetic.store().right(game), temperature);
    const Game result = m_arithmetic.make(left, right);
    known.emplace(game, result);
    return result;
}

} // namespace liberty::cgt
