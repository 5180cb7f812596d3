#pragma once

#include "core/longgame/Line.h"
#include "core/longgame/constructions/Construction.h"

namespace liberty::longgame {

/// Puts the passes between the stones of a Construction. The place of a move is its number.
class NumberedLine : public Line {
public:
    explicit NumberedLine(std::unique_ptr<Construction> construction);

    const Length &length() const override { return m_length; }
    Integer end() const override { return m_length.moves; }
    Moment at(const Integer &move) const override;
    Position positionAt(const Integer &move) const override;
    std::vector<Stage> stagesAt(const Integer &move, int depths) const override;
    std::vector<Move> turnsAfter(const Integer &move, int count) const override;
    Integer after(const Integer &move, const Integer &moves) const override;
    std::vector<Landmark> landmarks() const override;
    Integer readMove(std::string_view text) const override;

private:
    Integer moveOfStone(const Integer &stone) const;
    Integer stonesAt(const Integer &move) const;
    std::vector<Stage> stagesAfter(const Integer &stones) const;

    std::unique_ptr<const Construction> m_construction;
    Length m_length;
};

} // namespace liberty::longgame
