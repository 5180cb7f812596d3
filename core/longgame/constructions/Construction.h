#pragma once

#include "core/board/Position.h"
#include "core/longgame/Anatomy.h"
#include "core/longgame/Stage.h"

namespace liberty::longgame {

/// A game as a list of stones, numbered from 1, that is never stored. Passes are NumberedLine's business.
/// Immutable. Arguments are not checked: they lie between 0 and stoneCount().
class Construction {
public:
    virtual ~Construction() = default;

    virtual Integer stoneCount() const = 0;
    /// How many maximal stretches of one colour the first `stones` stones form.
    virtual Integer runsAfter(const Integer &stones) const = 0;
    virtual Position positionAfter(const Integer &stones) const = 0;
    /// The `count` stones that follow the first `stones`.
    virtual std::vector<Stone> stonesAfter(const Integer &stones, int count) const = 0;
    /// The stages that hold a stone, each inside the one before.
    virtual std::vector<Stage> stagesOf(const Integer &stone) const = 0;
    virtual std::optional<Spelling> spellingAfter(const Integer &) const { return std::nullopt; }
    virtual Anatomy anatomyAfter(const Integer &) const { return {}; }
    virtual std::vector<Landmark> landmarks() const { return {}; }
};

/// A construction whose length fits an int.
class ShortConstruction : public Construction {
public:
    virtual int length() const = 0;
    virtual int runs(int stones) const = 0;
    virtual Position position(int stones) const = 0;
    virtual Stone stone(int number) const = 0;
    virtual std::vector<Stage> stages(int number) const = 0;

    Integer stoneCount() const final { return length(); }
    Integer runsAfter(const Integer &stones) const final { return runs(narrow(stones)); }
    Position positionAfter(const Integer &stones) const final { return position(narrow(stones)); }
    std::vector<Stone> stonesAfter(const Integer &stones, int count) const final;
    std::vector<Stage> stagesOf(const Integer &number) const final { return stages(narrow(number)); }

protected:
    static int narrow(const Integer &number) { return static_cast<int>(number.get_si()); }
};

/// Running totals over the levels of a construction.
class LevelTotals {
public:
    void add(int stones, int runs);
    /// The level that holds a stone. Stone 0 counts to the first.
    int levelOf(int stone) const;
    int stonesBefore(int level) const { return m_stones[level]; }
    int runsBefore(int level) const { return m_runs[level]; }
    int stones() const { return m_stones.back(); }

private:
    std::vector<int> m_stones{0};
    std::vector<int> m_runs{0};
};

/// From the top right corner leftwards, then the row below.
Points downOrder(const Board &board);
/// The reverse: A1, B1 and so on.
Points upOrder(const Board &board);

void fill(Position &position, std::span<const Point> points, Colour colour);

// The board must be one that the Recipe allows.
std::unique_ptr<Construction> makeStaged(const Board &board);
std::unique_ptr<Construction> makeStagedMirror(const Board &board);
std::unique_ptr<Construction> makeAlgorithm1(const Board &board);
std::unique_ptr<Construction> makeAlgorithm2(const Board &board);
std::unique_ptr<Construction> makeAlgorithm2Mirror(const Board &board);
std::unique_ptr<Construction> makeCounter(const Board &board);
std::unique_ptr<Construction> makeGray(const Board &board);

} // namespace liberty::longgame
