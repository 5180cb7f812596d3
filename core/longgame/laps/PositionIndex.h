#pragma once

#include "core/board/Position.h"
#include "core/longgame/Integer.h"
#include "core/work/Budget.h"

#include <functional>

namespace liberty::longgame {

/// Numbers the legal positions of a *shape* from 0. A shape is a position whose empty points are free, whose stones are
/// fixed, and whose holes are no part of it. It spans at most 12 rows.
/// The order is that of a dictionary: column by column from the left, each from the top, with empty before black
/// before white. Immutable, and safe to read from many threads.
class PositionIndex {
public:
    /// Each holds numbers whose meaning is the index's own business.
    using Table = std::vector<std::uint32_t>;

    /// Computes the tables. Throws Interrupted.
    PositionIndex(Position shape, const Budget &budget);
    /// Takes the tables() of an index of the same shape, which the caller has drawn from `lease`.
    PositionIndex(Position shape, std::vector<Table> tables, std::unique_ptr<MemoryLease> lease);

    const Position &shape() const { return m_shape; }
    const Integer &count() const { return m_count; }
    /// The rank is below count().
    Position positionAt(Integer rank) const;
    /// The reverse, of a legal position. Only the free points are read.
    Integer rankOf(const Position &position) const;

    const std::vector<Table> &tables() const { return m_tables; }

private:
    /// One point of the scan. The frontiers before it are numbered, and the numbers of a row hold in every column.
    struct Step {
        Point point;
        int row;
        std::span<const Cell> choices;
        /// The table with the frontier that each choice leads to, for each frontier.
        int links = 0;
        /// The table with the number of ways to finish from each frontier, in so many words. Most steps keep none.
        std::optional<int> completions;
        int words = 1;
    };

    /// Lays out the steps, the last of which is past the last point. Returns the number of tables.
    int planSteps();
    /// Fills the links and the last step's table. Returns the number of frontiers before each step.
    std::vector<std::size_t> linkFrontiers(const Budget &budget);
    void countCompletions(const std::vector<std::size_t> &frontiers, const Budget &budget);
    /// Draws from the lease for what is added.
    void resize(Table &table, std::size_t size);

    std::uint32_t successor(const Step &step, std::uint32_t frontier, std::size_t choice) const;
    Integer completions(std::size_t step, std::uint32_t frontier) const;
    void addCompletions(std::size_t step, std::uint32_t frontier, std::span<std::uint64_t> sums) const;

    Position m_shape;
    std::unique_ptr<MemoryLease> m_lease;
    std::vector<Step> m_steps;
    std::vector<Table> m_tables;
    Integer m_count;
};

/// Where a game gets the index of a shape.
using IndexSource = std::function<std::shared_ptr<const PositionIndex>(const Position &shape)>;

/// A source that computes each index anew.
IndexSource computingIndexes(const Budget &budget);

/// A lower bound on the count of a shape that takes a moment: that of the positions whose bands of a few rows are each
/// legal taken alone.
Integer leastPositionsOf(const Position &shape);

} // namespace liberty::longgame
