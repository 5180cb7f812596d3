#include "core/games/nopass/EyeValuer.h"

#include <algorithm>
#include <deque>

namespace liberty::nopass {

/// Values the positions of one region that can be reached from a start, by Tarjan's strongly connected components.
/// It keeps its own stack, since a walk through a cyclic eye can be as long as the eye has positions.
class EyeValuer::Exploration {
public:
    Exploration(EyeValuer &valuer, EyeRegion &region)
        : m_valuer(valuer), m_arithmetic(valuer.m_arithmetic), m_region(region), m_lease(m_arithmetic.budget().memory())
    {
    }

    void run(Stones start)
    {
        std::vector<std::size_t> path{open(start)};
        while (!path.empty()) {
            const std::size_t index = path.back();
            Node &node = m_open[index];
            if (node.nextLink == node.links.size()) {
                const std::size_t lowest = node.lowest;
                path.pop_back();
                if (lowest == index)
                    closeFrom(index);
                else
                    m_open[path.back()].lowest = std::min(m_open[path.back()].lowest, lowest);
                continue;
            }
            // A link that opens a node is met again on the way back, to pick up that node's value or index.
            Link &link = node.links[node.nextLink];
            if (const auto known = m_region.values.find(link.stones); known != m_region.values.end()) {
                node.known[link.mover].push_back(m_valuer.withPrisoners(known->second, link.prisoners));
                link = node.links.back();
                node.links.pop_back();
            } else if (const auto found = m_indexOf.find(link.stones); found != m_indexOf.end()) {
                link.index = found->second;
                node.lowest = std::min(node.lowest, link.index);
                ++node.nextLink;
            } else {
                path.push_back(open(link.stones));
            }
        }
    }

private:
    /// A move to a position whose value is not known yet.
    struct Link {
        Stones stones;
        Colour mover;
        int prisoners = 0;
        std::size_t index = 0;
    };

    struct Node {
        Stones stones;
        std::size_t lowest = 0;
        ByColour<std::vector<Bounds>> known;
        std::vector<Link> links;
        std::size_t nextLink = 0;
        Bounds value;
    };

    std::size_t open(Stones stones)
    {
        m_arithmetic.meter().tick();
        const std::size_t index = m_open.size();
        if (index == m_paidNodes) {
            m_lease.draw(2 * (sizeof(Node) + m_region.graph.size() * (sizeof(Link) + sizeof(Bounds))));
            ++m_paidNodes;
        }
        Node &node = m_open.emplace_back(Node{stones, index});
        m_indexOf.emplace(stones, index);
        for (const int point : BitsOf(m_region.graph.all() & ~stones.both()))
            for (const Colour mover : bothColours) {
                const std::optional<Step> step = m_valuer.play(m_region, stones, mover, point);
                if (step && step->wall != 0)
                    node.known[mover].push_back(m_valuer.valueOfExit(m_region, *step));
                else if (step)
                    node.links.push_back({m_region.standardForm(step->stones), mover, step->prisoners});
            }
        return index;
    }

    cgt::Game formOf(const Node &node, cgt::Game Bounds::*bound)
    {
        m_arithmetic.meter().tick();
        ByColour<cgt::GameList> options;
        for (const Colour mover : bothColours)
            for (const Bounds &option : node.known[mover])
                options[mover].push_back(option.*bound);
        for (const Link &link : node.links)
            options[link.mover].push_back(
                m_valuer.withPrisoners(Bounds::exactly(m_open[link.index].value.*bound), link.prisoners).lower);
        return m_arithmetic.make(options.black, options.white);
    }

    static bool hasOption(const Node &node, bool (*isWanted)(const Bounds &))
    {
        return std::ranges::any_of(node.known.black, isWanted) || std::ranges::any_of(node.known.white, isWanted);
    }

    /// Sweeps make ever finer numbers. Well before they overflow, a bound gives way to a coarser number beyond it.
    bool roundOutwards(Node &node, cgt::Game Bounds::*bound)
    {
        constexpr int finestExponent = 32;
        const cgt::Dyadic left = m_arithmetic.store().leftStop(node.value.*bound);
        const cgt::Dyadic right = m_arithmetic.store().rightStop(node.value.*bound);
        if (std::max(left.exponent(), right.exponent()) <= finestExponent)
            return false;
        const cgt::Dyadic grain = cgt::Dyadic::fraction(1, finestExponent / 2);
        node.value.*bound =
            m_arithmetic.number(bound == &Bounds::lower ? right.floorTo(grain) - grain : left.floorTo(grain) + grain);
        return true;
    }

    /// Approaches one bound of a cycle from a safe start, and says whether it got there.
    bool sweep(std::size_t first, cgt::Game Bounds::*bound, int start)
    {
        const int maxSweeps = m_valuer.m_variant == Variant::Suicide ? 8 : 40;
        for (std::size_t index = first; index < m_open.size(); ++index)
            m_open[index].value.*bound = m_arithmetic.number(start);
        for (int round = 0; round < maxSweeps; ++round) {
            bool hasChanged = false;
            bool isTooFine = false;
            for (std::size_t index = m_open.size(); index-- > first;) {
                const cgt::Game game = formOf(m_open[index], bound);
                hasChanged |= std::exchange(m_open[index].value.*bound, game) != game;
                isTooFine |= roundOutwards(m_open[index], bound);
            }
            if (isTooFine || !hasChanged)
                return !isTooFine;
        }
        return false;
    }

    void closeFrom(std::size_t first)
    {
        bool isRough = false;
        if (Node &node = m_open[first]; first + 1 == m_open.size()) {
            node.value = Bounds::exactly(formOf(node, &Bounds::lower));
            if (hasOption(node, [](const Bounds &option) { return !option.isExact(); })) {
                node.value.upper = formOf(node, &Bounds::upper);
                isRough |= roundOutwards(node, &Bounds::lower);
                isRough |= roundOutwards(node, &Bounds::upper);
            }
        } else {
            // Nobody can make more moves in a row than there are points. A prisoner is one more for each point, and a
            // loose chain's suicide frees its points once more.
            const bool isPlainSuicide =
                m_valuer.m_variant == Variant::Suicide && m_region.nextToWall == m_region.graph.all();
            const int most =
                (m_valuer.m_variant == Variant::Standard || isPlainSuicide ? 1 : 2) * m_region.graph.size();
            isRough |= !sweep(first, &Bounds::lower, isPlainSuicide ? 0 : -most);
            isRough |= !sweep(first, &Bounds::upper, most);
        }
        for (std::size_t index = first; index < m_open.size(); ++index)
            isRough |= hasOption(m_open[index], [](const Bounds &option) { return option.isRough; });
        for (; m_open.size() > first; m_open.pop_back()) {
            Node &node = m_open.back();
            node.value.isRough = isRough && !node.value.isExact();
            m_valuer.m_lease.makeRoom(m_region.values);
            m_region.values.emplace(node.stones, node.value);
            m_indexOf.erase(node.stones);
        }
    }

    EyeValuer &m_valuer;
    cgt::Arithmetic &m_arithmetic;
    EyeRegion &m_region;
    MemoryLease m_lease;
    std::size_t m_paidNodes = 0;
    std::deque<Node> m_open; ///< Tarjan's stack. A node's place in it serves as its index.
    absl::flat_hash_map<Stones, std::size_t> m_indexOf;
};

EyeValuer::EyeValuer(cgt::Arithmetic &arithmetic, Variant variant)
    : m_arithmetic(arithmetic), m_variant(variant), m_lease(arithmetic.budget().memory()), m_regions(m_lease)
{
}

Bounds EyeValuer::value(const Eye &eye)
{
    const auto [graph, stones] = graphOf(eye);
    return valueAfter(graph, {stones});
}

std::vector<EyeOption> EyeValuer::options(const Eye &eye, Colour mover)
{
    const auto [graph, stones] = graphOf(eye);
    std::vector<EyeOption> found;
    for (const int point : BitsOf(graph.graph.all() & ~stones.both()))
        if (const std::optional<Step> step =
                play(graph, stones, mover == eye.owner ? Colour::Black : Colour::White, point))
            found.push_back({eye.points[point], valueAfter(graph, *step)});
    return found;
}

std::pair<EyeGraph, Stones> EyeValuer::graphOf(const Eye &eye) const
{
    if (eye.points.size() > maxPoints)
        throw Interrupted(Interruption::TooLarge,
                          {translatable("nopass", "The eye at %1 is too large: it has %2 points, and the limit is %3."),
                           eye.position.board().nameOf(eye.points.front()), eye.points.size(), maxPoints});
    EyeGraph graph{MaskGraph(eye.position.board(), eye.points)};
    for (int index = 0; index < graph.graph.size(); ++index)
        if (!std::ranges::binary_search(eye.interior, eye.points[index]))
            graph.nextToWall |= bitAt(index);
    const Stones stones = stonesOn(eye.position, eye.points);
    return {std::move(graph), Stones{{stones[eye.owner], stones[opponent(eye.owner)]}}};
}

std::optional<EyeValuer::Step> EyeValuer::play(const EyeGraph &eye, Stones stones, Colour mover, int point) const
{
    const MaskGraph &graph = eye.graph;
    const Colour enemy = opponent(mover);
    stones[mover] |= bitAt(point);
    const Mask captured = (graph.neighbours(point) & stones[enemy]) != 0 ? graph.smothered(stones, enemy) : 0;
    stones[enemy] &= ~captured;
    const int perStone = !returnsPrisoners(m_variant) ? 0 : mover == Colour::Black ? 1 : -1;
    if (mover == Colour::Black && (eye.nextToWall & bitAt(point)) != 0)
        return Step{stones, graph.joinedTo(bitAt(point), stones.black), perStone * std::popcount(captured)};
    if ((graph.neighbours(point) & ~stones.both()) != 0)
        return Step{stones, 0, perStone * std::popcount(captured)};
    const Mask lost = graph.smothered(stones, mover);
    if (lost != 0 && (!allowsSuicide(m_variant) || std::has_single_bit(lost)))
        return std::nullopt;
    stones[mover] &= ~lost;
    return Step{stones, 0, -perStone * std::popcount(lost)};
}

Bounds EyeValuer::withPrisoners(Bounds value, int prisoners)
{
    return prisoners == 0 ? value : sum(m_arithmetic, value, Bounds::exactly(m_arithmetic.number(prisoners)));
}

Bounds EyeValuer::valueAfter(const EyeGraph &eye, const Step &step)
{
    Bounds total = withPrisoners({}, step.prisoners);
    for (const EyePiece &piece : m_regions.split(eye, step.wall)) {
        const Stones stones{{step.stones.black & piece.points, step.stones.white & piece.points}};
        total = sum(m_arithmetic, total, remembered(*piece.region, renumbered(stones, piece.numbering)));
    }
    return total;
}

Bounds EyeValuer::valueOfExit(EyeRegion &region, const Step &step)
{
    Bounds total = withPrisoners({}, step.prisoners);
    for (const EyePiece &piece : m_regions.splitOf(region, step.wall)) {
        const Stones stones{{step.stones.black & piece.points, step.stones.white & piece.points}};
        total = sum(m_arithmetic, total, valueIn(*piece.region, renumbered(stones, piece.numbering)));
    }
    return total;
}

/// Through the store's cache, so that the next job need not value the untouched eyes again.
Bounds EyeValuer::remembered(EyeRegion &region, Stones stones)
{
    stones = region.standardForm(stones);
    std::string key{'e', static_cast<char>(m_variant)};
    key.append(reinterpret_cast<const char *>(&stones), sizeof stones).append(region.key);
    cgt::PositionCache &cache = m_arithmetic.store().positions();
    if (const std::optional<cgt::Game> known = cache.find(key))
        return Bounds::exactly(*known);
    const Bounds bounds = valueIn(region, stones);
    if (bounds.isExact())
        cache.insert(key, bounds.lower);
    return bounds;
}

Bounds EyeValuer::valueIn(EyeRegion &region, Stones stones)
{
    stones = region.standardForm(stones);
    if (const auto known = region.values.find(stones); known != region.values.end())
        return known->second;
    Exploration(*this, region).run(stones);
    return region.values.at(stones);
}

} // namespace liberty::nopass
