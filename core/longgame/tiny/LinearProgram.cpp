#include "core/longgame/tiny/LinearProgram.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace liberty::longgame::tiny {

LinearProgram::LinearProgram(std::vector<int> gains, const Budget &budget)
    : m_budget(budget), m_lease(budget.memory()), m_gains(std::move(gains)), m_values(m_gains.size())
{
}

void LinearProgram::require(const Sum &sum, int limit)
{
    Constraint constraint{.limit = limit};
    for (const auto &[variable, coefficient] : sum)
        if (coefficient != 0) {
            constraint.terms.push_back({variable, coefficient});
            constraint.weight += std::abs(coefficient);
        }
    m_lease.draw(constraint.terms.capacity() * sizeof(Term));
    m_constraints.push_back(std::move(constraint));
}

void LinearProgram::dropIdle(std::size_t kept)
{
    constexpr int patience = 10;
    const auto idle = std::stable_partition(m_constraints.begin() + static_cast<long>(kept), m_constraints.end(),
                                            [](const Constraint &each) { return each.idleRounds < patience; });
    for (const Constraint &constraint : std::span(idle, m_constraints.end()))
        m_lease.release(constraint.terms.capacity() * sizeof(Term));
    m_constraints.erase(idle, m_constraints.end());
}

void LinearProgram::improve(std::size_t work)
{
    if (m_gains.empty())
        return;
    // Prices are several times as large as gains, and values at most 1, so their steps are in that ratio.
    const double ratio = 10 * *std::ranges::max_element(m_gains);
    std::vector<double> weights(m_gains.size(), 1);
    std::size_t size = 3 * m_gains.size();
    for (const Constraint &constraint : m_constraints) {
        size += 2 * constraint.terms.size();
        for (const auto [variable, coefficient] : constraint.terms)
            weights[variable] += std::abs(coefficient);
    }

    // The steps circle round the answer, so their mean is nearer to it than the last one.
    const std::size_t steps = std::clamp<std::size_t>(work / size, 200, 2000);
    std::vector<double> valueSums(m_gains.size());
    std::vector<double> priceSums(m_constraints.size());
    std::vector<double> ahead = m_values;
    std::vector<double> profits;
    for (std::size_t step = 0; step < steps; ++step) {
        m_budget.check();
        profits.assign(m_gains.begin(), m_gains.end());
        for (std::size_t index = 0; index < m_constraints.size(); ++index) {
            Constraint &constraint = m_constraints[index];
            double excess = -constraint.limit;
            for (const auto [variable, coefficient] : constraint.terms)
                excess += coefficient * ahead[variable];
            const double price = std::max(0.0, constraint.price + excess * ratio / constraint.weight);
            constraint.price = price;
            priceSums[index] += price;
            if (price > 0)
                for (const auto [variable, coefficient] : constraint.terms)
                    profits[variable] -= coefficient * price;
        }
        for (std::size_t index = 0; index < m_values.size(); ++index) {
            const double value = std::clamp(m_values[index] + profits[index] / (ratio * weights[index]), 0.0, 1.0);
            ahead[index] = 2 * value - std::exchange(m_values[index], value);
            valueSums[index] += value;
        }
    }
    for (std::size_t index = 0; index < m_values.size(); ++index)
        m_values[index] = valueSums[index] / static_cast<double>(steps);
    for (std::size_t index = 0; index < m_constraints.size(); ++index) {
        Constraint &constraint = m_constraints[index];
        constraint.price = priceSums[index] / static_cast<double>(steps);
        constraint.idleRounds = constraint.price > 0 ? 0 : constraint.idleRounds + 1;
    }
}

// Add to the sum each constraint's slack, which is not negative, times its price. What is then left of a gain counts
// at most once, and only if it is positive.
int LinearProgram::bound() const
{
    constexpr std::int64_t unit = 1 << 20;
    std::vector<std::int64_t> profits(m_gains.size());
    std::ranges::transform(m_gains, profits.begin(), [](int gain) { return gain * unit; });
    std::int64_t total = 0;
    for (const Constraint &constraint : m_constraints) {
        const std::int64_t price = std::llround(constraint.price * unit);
        total += constraint.limit * price;
        for (const auto [variable, coefficient] : constraint.terms)
            profits[variable] -= coefficient * price;
    }
    for (const std::int64_t profit : profits)
        total += std::max<std::int64_t>(profit, 0);
    return static_cast<int>(total / unit);
}

} // namespace liberty::longgame::tiny
