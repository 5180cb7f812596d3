#include "tests/fit/Sample.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace liberty::fit {
namespace {

using namespace nogo::solver;
using Units = std::array<float, mostUnits>;

/// The weights before they are rounded.
struct Network {
    std::array<Units, featureCount> hidden;
    Units output;

    Weights rounded() const
    {
        Weights weights{};
        for (int unit = 0; unit < mostUnits; ++unit) {
            weights.output[unit] = static_cast<std::int32_t>(std::lround(output[unit] * Weights::outputScale));
            for (int feature = 0; feature < featureCount; ++feature)
                weights.hidden[unit][feature] =
                    static_cast<std::int8_t>(std::lround(hidden[feature][unit] * Weights::hiddenScale));
        }
        return weights;
    }
};

/// Calls `visit` with the corresponding numbers of each set of weights.
template <class Visit, class... Sets>
void forEachWeight(const Visit &visit, Sets &...sets)
{
    for (int unit = 0; unit < mostUnits; ++unit)
        visit(sets.output[unit]...);
    for (int feature = 0; feature < featureCount; ++feature)
        for (int unit = 0; unit < mostUnits; ++unit)
            visit(sets.hidden[feature][unit]...);
}

/// Adam, on two losses: the score should foretell who wins, and should put the cheapest winning move first.
class Trainer {
public:
    Trainer(std::mt19937 &random, int unitCount) : m_unitCount(unitCount)
    {
        std::normal_distribution<float> small(0, 0.1F);
        forEachWeight([&](float &weight) { weight = small(random); }, m_weights);
    }

    Weights weights() const { return m_weights.rounded(); }

    void learn(const Sample &sample)
    {
        m_units.clear();
        m_scores.clear();
        for (const Choice &choice : sample.choices) {
            m_units.push_back(unitsOf(choice.features));
            m_scores.push_back(
                std::inner_product(m_units.back().begin(), m_units.back().end(), m_weights.output.begin(), 0.0F));
        }
        const float top = std::ranges::max(m_scores);
        const auto merit = [](const Choice &choice) { return choice.wins ? 1 / (choice.nodes * choice.nodes) : 0; };
        float liking = 0;
        float merits = 0;
        float both = 1e-30F;
        for (std::size_t index = 0; index < m_scores.size(); ++index) {
            liking += std::exp(m_scores[index] - top);
            merits += merit(sample.choices[index]);
            both += std::exp(m_scores[index] - top) * merit(sample.choices[index]);
        }
        // Larger positions cost more when they are ordered badly.
        const float importance = static_cast<float>(sample.size * sample.size) / 64;
        for (std::size_t index = 0; index < m_scores.size(); ++index) {
            const Choice &choice = sample.choices[index];
            const float chance = 1 / (1 + std::exp(-std::clamp(m_scores[index], -30.0F, 30.0F)));
            float slope = (chance - (choice.wins ? 1.0F : 0.0F)) / static_cast<float>(m_scores.size());
            const float odds = std::exp(m_scores[index] - top);
            // The target is partly every cheap win, and mostly the cheap wins that the network likes already.
            if (merits > 0)
                slope += odds / liking - merit(choice) * (0.3F / merits + 0.7F * odds / both);
            addSlope(choice.features, m_units[index], slope * importance);
        }
    }

    void step(float rate)
    {
        static constexpr float limit = 127.0F / Weights::hiddenScale;
        forEachWeight(
            [rate](float &weight, float &slope, float &mean, float &square) {
                mean += 0.1F * (slope - mean);
                square += 0.005F * (slope * slope - square);
                weight -= rate * mean / (std::sqrt(square) + 1e-3F);
                weight = std::clamp(weight, -limit, limit);
                slope = 0;
            },
            m_weights, m_slope, m_mean, m_square);
    }

private:
    Units unitsOf(const Features &features) const
    {
        Units units{};
        for (int feature = 0; feature < featureCount; ++feature)
            for (int unit = 0; unit < mostUnits; ++unit)
                units[unit] += static_cast<float>(features[feature]) * m_weights.hidden[feature][unit];
        for (int unit = 0; unit < mostUnits; ++unit)
            units[unit] = unit < m_unitCount ? std::max(units[unit], 0.0F) : 0;
        return units;
    }

    void addSlope(const Features &features, const Units &units, float slope)
    {
        Units inner{};
        for (int unit = 0; unit < mostUnits; ++unit) {
            m_slope.output[unit] += slope * units[unit];
            inner[unit] = units[unit] > 0 ? slope * m_weights.output[unit] : 0;
        }
        for (int feature = 0; feature < featureCount; ++feature)
            for (int unit = 0; unit < mostUnits; ++unit)
                m_slope.hidden[feature][unit] += static_cast<float>(features[feature]) * inner[unit];
    }

    int m_unitCount;
    Network m_weights{};
    Network m_slope{};
    Network m_mean{};
    Network m_square{};
    std::vector<Units> m_units;
    std::vector<float> m_scores;
};

/// One network, and the samples that it learns from.
struct Band {
    int fromSize;
    int unitCount; ///< A small position has too small a subtree to pay for many.
    int leastSample;
    int largestSample;
    int epochs;
};

Weights trainBand(const std::vector<Sample> &samples, const Band &band)
{
    constexpr std::size_t batchSize = 64;
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp): the fit should repeat.
    Trainer trainer(random, band.unitCount);
    std::vector<const Sample *> order;
    for (const Sample &sample : samples)
        if (sample.choices.size() > 1 && sample.size >= band.leastSample && sample.size <= band.largestSample)
            order.push_back(&sample);
    for (int epoch = 0; epoch < band.epochs; ++epoch) {
        std::ranges::shuffle(order, random);
        const float left = static_cast<float>(band.epochs - epoch) / static_cast<float>(band.epochs);
        for (std::size_t done = 0; done < order.size();) {
            trainer.learn(*order[done]);
            if (++done % batchSize == 0)
                trainer.step(0.01F * left * left);
        }
    }
    Weights weights = trainer.weights();
    weights.fromSize = band.fromSize;
    weights.unitCount = band.unitCount;
    return weights;
}

} // namespace

WeightsBySize train(const std::vector<Sample> &samples)
{
    constexpr int any = std::numeric_limits<int>::max();
    return {trainBand(samples, {0, 16, 0, 10, 6}), trainBand(samples, {10, mostUnits, 9, any, 10}),
            trainBand(samples, {15, mostUnits, 13, any, 20})};
}

} // namespace liberty::fit
