#pragma once

#include "core/work/Budget.h"

#include <map>
#include <span>
#include <vector>

namespace liberty::longgame::tiny {

/// The most that a sum of variables from 0 to 1, each times its gain, can be under linear constraints. It closes in by
/// the primal-dual method of Chambolle and Pock. That is inexact, but any prices of the constraints give a true bound,
/// which is worked out in integers.
class LinearProgram {
public:
    /// A coefficient for each variable that has one.
    using Sum = std::map<int, int>;

    LinearProgram(std::vector<int> gains, const Budget &budget);

    /// Requires that the sum is at most `limit`.
    void require(const Sum &sum, int limit);
    /// Forgets the constraints after the first `kept` that have long had no price.
    void dropIdle(std::size_t kept);
    std::size_t constraintCount() const { return m_constraints.size(); }

    /// Goes on for about so many multiplications.
    void improve(std::size_t work);
    /// They may break the constraints a little.
    std::span<const double> values() const { return m_values; }
    /// Proved, and rounded down.
    int bound() const;

private:
    struct Term {
        int variable;
        int coefficient;
    };
    struct Constraint {
        std::vector<Term> terms;
        int limit = 0;
        int weight = 1; ///< More than the absolute coefficients add up to.
        double price = 0;
        int idleRounds = 0;
    };

    Budget m_budget;
    MemoryLease m_lease;
    std::vector<int> m_gains;
    std::vector<double> m_values;
    std::vector<Constraint> m_constraints;
};

} // namespace liberty::longgame::tiny
