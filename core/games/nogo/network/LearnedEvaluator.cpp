#include "core/games/nogo/network/LearnedEvaluator.h"

#include "core/games/nogo/network/Encoder.h"
#include "core/games/nogo/network/Network.h"
#include "core/games/nogo/playout/Playouts.h"

namespace liberty::nogo::network {
namespace {

/// The finaliser of SplitMix64.
std::uint64_t keyOfCell(int point, Cell cell)
{
    std::uint64_t key =
        (4 * static_cast<std::uint64_t>(point) + static_cast<std::uint64_t>(cell) + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
    key = (key ^ key >> 27) * 0x94d049bb133111eb;
    return key ^ key >> 31;
}

template <std::size_t Words>
class LearnedEvaluator final : public Playouts<Words>, public Intuition {
public:
    LearnedEvaluator(const Survey &survey, std::uint64_t seed, const Parameters &parameters)
        : Playouts<Words>(survey, seed), m_network(parameters)
    {
        for (const Point point : survey.board().points())
            if (const Cell cell = survey.position()[point]; cell != Cell::Empty)
                m_startKey ^= keyOfCell(point.index, cell);
        m_key = m_startKey;
    }

    void restart() override
    {
        Playouts<Words>::restart();
        m_key = m_startKey;
    }

    void play(Colour mover, int move) override
    {
        Playouts<Words>::play(mover, move);
        m_key ^= keyOfCell(move, stoneOf(mover));
    }

    ByPoint<float> ownership(const Board &board, Colour mover) override
    {
        restart();
        ByPoint<float> owners(board.pointCount());
        Batch batch;
        m_encoder.add(this->state(), mover, batch);
        if (batch.rowCount() > 0)
            m_network.judge(batch);
        for (int row = 0; row < batch.rowCount(); ++row)
            owners[Point{batch.points[row]}] = (mover == Colour::Black ? 1.0F : -1.0F) * m_network.ownership(row);
        return owners;
    }

    Intuition *intuition() override { return this; }
    std::uint64_t key(Colour mover) const override { return mover == Colour::Black ? m_key : ~m_key; }

    void submit(Colour mover) override
    {
        if (!this->state().legal(mover).isEmpty()) {
            m_encoder.add(this->state(), mover, m_batch);
            return;
        }
        Evaluator::Played none;
        const float lead = this->finish(mover, none);
        m_ended.emplace_back(m_batch.positionCount() + m_ended.size(), mover == Colour::Black ? lead : -lead);
    }

    std::vector<Opinion> opinions() override
    {
        std::vector<Opinion> all = m_batch.positionCount() > 0 ? m_network.judge(m_batch) : std::vector<Opinion>();
        for (const auto &[place, lead] : m_ended)
            all.insert(all.begin() + place, Opinion{.chance = 0, .lead = lead});
        m_batch.clear();
        m_ended.clear();
        return all;
    }

private:
    Network m_network;
    Encoder<Words> m_encoder;
    Batch m_batch;
    /// The games of the batch that are over: each one's place in it, and the loser's lead.
    std::vector<std::pair<std::ptrdiff_t, float>> m_ended;
    std::uint64_t m_startKey = 0;
    std::uint64_t m_key = 0;
};

/// Calls `use` with the fewest words that hold the points of the board.
template <class Use>
auto withWordsFor(const Board &board, const Use &use)
{
    constexpr std::size_t most = 43;
    static_assert(WideSet<most>::capacity >= Board::maxSide * Board::maxSide);
    const int points = board.pointCount();
    return points <= WideSet<1>::capacity   ? use.template operator()<1>()
           : points <= WideSet<2>::capacity ? use.template operator()<2>()
           : points <= WideSet<6>::capacity ? use.template operator()<6>()
                                            : use.template operator()<most>();
}

} // namespace

std::unique_ptr<Evaluator> makeEvaluator(const Survey &survey, std::uint64_t seed, const Parameters &parameters)
{
    return withWordsFor(survey.board(), [&]<std::size_t Words>() -> std::unique_ptr<Evaluator> {
        return std::make_unique<LearnedEvaluator<Words>>(survey, seed, parameters);
    });
}

void encode(const Survey &survey, Colour mover, Batch &batch)
{
    withWordsFor(survey.board(), [&]<std::size_t Words>() {
        const auto adjacency = std::make_unique<Adjacency<Words>>(survey.position());
        std::make_unique<Encoder<Words>>()->add(*std::make_unique<FastState<Words>>(survey, *adjacency), mover, batch);
    });
}

} // namespace liberty::nogo::network
