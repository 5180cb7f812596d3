#include "training/SelfPlay.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/network/LearnedEvaluator.h"

#include <ostream>

namespace liberty::training {
namespace {

/// The count of its 32-bit words, and then the words.
template <class Item>
void writeArray(const std::vector<Item> &items, std::ostream &out)
{
    const auto words = static_cast<std::uint32_t>(items.size() * sizeof(Item) / 4);
    out.write(reinterpret_cast<const char *>(&words), sizeof words);
    out.write(reinterpret_cast<const char *>(items.data()), std::streamsize{4} * words);
}

} // namespace

void writeSamples(const std::vector<Sample> &samples, std::ostream &out)
{
    nogo::network::Batch batch;
    std::vector<float> policies;
    std::vector<std::int32_t> takers;
    std::vector<float> chances;
    std::vector<float> leads;
    for (const Sample &sample : samples) {
        const int first = batch.rowCount();
        nogo::network::encode(Survey(noGoRules(), sample.position), sample.mover, batch);
        for (int row = first; row < batch.rowCount(); ++row) {
            const Point point{batch.points[row]};
            const Cell taker = (*sample.end)[point];
            policies.push_back(sample.policy[point]);
            takers.push_back(taker == Cell::Empty ? 2 : taker == stoneOf(sample.mover) ? 0 : 1);
        }
        chances.push_back(sample.chance);
        leads.push_back(sample.lead);
    }
    writeArray(batch.rowStarts, out);
    writeArray(batch.features, out);
    writeArray(batch.neighbourStarts, out);
    writeArray(batch.neighbours, out);
    writeArray(batch.tieStarts, out);
    writeArray(batch.ties, out);
    writeArray(policies, out);
    writeArray(takers, out);
    writeArray(chances, out);
    writeArray(leads, out);
}

} // namespace liberty::training
