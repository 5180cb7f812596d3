#include "core/games/nogo/network/Network.h"

#include <cmath>

namespace liberty::nogo::network {
namespace {

using Ending = Kernels::Product::Ending;

/// The channels that the heads put out. The others of a point are only averaged for the head of the board.
enum PointOutput : std::uint8_t { Policy, MoverTakes, OtherTakes, NeitherTakes, Lead, Doubt, Edge };
enum BoardOutput : std::uint8_t { BoardEdge, BoardLead };

void makeRoom(std::vector<Row> &channels, int rows, std::size_t rowsEach = 1)
{
    channels.resize(std::max(channels.size(), rowsEach * (rows + Kernels::rowsAtATime)));
}

} // namespace

template <int Inputs>
void Network::apply(const Layer<Inputs> &layer, const std::vector<Row> &inputs, std::vector<Row> &outputs, int rows,
                    Ending ending) const
{
    m_kernels.multiply({inputs.data(), layer.weights, &layer.bias, outputs.data(), rows, ending});
}

void Network::applyHead(const Parameters::Head &head, std::vector<Row> &channels, int rows)
{
    apply(head.hidden, channels, m_hidden, rows, Ending::Rectify);
    apply(head.output, m_hidden, channels, rows, Ending::Store);
}

std::vector<Opinion> Network::judge(const Batch &batch)
{
    const int rows = batch.rowCount();
    makeRoom(m_points, rows);
    makeRoom(m_hidden, rows);
    makeRoom(m_gathered, rows, 3);
    m_boards.assign(batch.positionCount() + Kernels::rowsAtATime, {});
    std::fill_n(m_points.begin() + rows, Kernels::rowsAtATime, Row{}); // Left alone, the padding would overflow.

    m_kernels.embed(batch, m_parameters.input, m_points.data());
    for (const Parameters::Block &block : m_parameters.blocks) {
        m_kernels.gather(batch, m_points.data(), m_gathered.data());
        apply(block.mix, m_gathered, m_hidden, rows, Ending::Rectify);
        apply(block.update, m_hidden, m_points, rows, Ending::Add);
    }
    applyHead(m_parameters.pointHead, m_points, rows);

    for (int position = 0; position < batch.positionCount(); ++position) {
        const float share = 1 / static_cast<float>(batch.rowStarts[position + 1] - batch.rowStarts[position]);
        Row mean{};
        for (int row = batch.rowStarts[position]; row < batch.rowStarts[position + 1]; ++row)
            for (int channel = 0; channel < width; ++channel)
                mean[channel] += share * 0.5F * (m_points[row][channel] + std::abs(m_points[row][channel]));
        mean[Policy] = std::sqrt(share);
        m_boards[position] = mean;
    }
    applyHead(m_parameters.boardHead, m_boards, batch.positionCount());

    std::vector<Opinion> opinions;
    opinions.reserve(batch.positionCount());
    for (int position = 0; position < batch.positionCount(); ++position)
        opinions.push_back(opinionOf(batch, position));
    return opinions;
}

/// The lead is a sum over the points, and so is its variance. That is what carries over to boards of any size.
Opinion Network::opinionOf(const Batch &batch, int position) const
{
    constexpr float pointScale = 0.25F;
    constexpr float varianceScale = 0.05F;
    Opinion opinion{.lead = m_boards[position][BoardLead]};
    opinion.choices.reserve(batch.rowStarts[position + 1] - batch.rowStarts[position]);
    float edge = m_boards[position][BoardEdge];
    float doubt = 1;
    float highest = std::numeric_limits<float>::lowest();
    for (int row = batch.rowStarts[position]; row < batch.rowStarts[position + 1]; ++row) {
        const Row &outputs = m_points[row];
        opinion.lead += pointScale * outputs[Lead];
        edge += pointScale * outputs[Edge];
        doubt += outputs[Doubt] * outputs[Doubt];
        if (!batch.has(row, Batch::OthersAlone)) {
            opinion.choices.push_back({batch.points[row], outputs[Policy]});
            highest = std::max(highest, outputs[Policy]);
        }
    }
    opinion.chance = 1 / (1 + std::exp(-(opinion.lead + edge) / std::sqrt(varianceScale * doubt)));

    constexpr float lowest = -30; // No share may vanish, or become a slow, denormal number.
    float total = 0;
    for (Opinion::Choice &choice : opinion.choices) {
        choice.share = std::exp(std::max(choice.share - highest, lowest));
        total += choice.share;
    }
    for (Opinion::Choice &choice : opinion.choices)
        choice.share /= total;
    return opinion;
}

float Network::ownership(int row) const
{
    const Row &outputs = m_points[row];
    const float highest = std::max({outputs[MoverTakes], outputs[OtherTakes], outputs[NeitherTakes]});
    const auto weight = [&](PointOutput output) { return std::exp(outputs[output] - highest); };
    return (weight(MoverTakes) - weight(OtherTakes)) / (weight(MoverTakes) + weight(OtherTakes) + weight(NeitherTakes));
}

} // namespace liberty::nogo::network
