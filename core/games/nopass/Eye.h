#pragma once

#include "core/board/Position.h"
#include "core/rules/Move.h"

#include <optional>

namespace liberty::nopass {

/// The moves that a group can never use: it must keep two eyes.
constexpr int groupTax = 2;

/// The rules by which an eye is valued.
enum class Variant : std::uint8_t {
    Standard,
    Suicide,        ///< Of two or more stones.
    PrisonerReturn, ///< A prisoner may be handed back in place of a move.
    Both,           ///< The stones of a suicide go to the opponent.
};

constexpr Variant variantOf(const RuleOptions &options)
{
    return options.allowsSuicide      ? (options.returnsPrisoners ? Variant::Both : Variant::Suicide)
           : options.returnsPrisoners ? Variant::PrisonerReturn
                                      : Variant::Standard;
}

constexpr bool allowsSuicide(Variant variant)
{
    return variant == Variant::Suicide || variant == Variant::Both;
}

constexpr bool returnsPrisoners(Variant variant)
{
    return variant == Variant::PrisonerReturn || variant == Variant::Both;
}

/// Points closed in by a wall of their owner, which cannot be captured. Values are from the owner's side.
struct Eye {
    Position position;
    Colour owner = Colour::Black;
    Points points;   ///< In reading order, with the invader's stones and the owner's loose ones.
    Points interior; ///< Those that are not next to the wall.
    /// As in a shape: beyond the position is wall, not the edge of the board.
    bool isWalledRound = false;

    /// The invader's stones in it.
    int invaders() const;
};

/// Reads a shape: rows of . X O # joined by |, with Black's wall all round the rectangle. Throws InputError.
Eye readEye(std::string_view shape);

/// The eye of a shape on a real board, for drawing: the rectangle gets its wall and a row of open points beyond that,
/// except where its whole side is #, which becomes the edge of the board. Throws InputError past the size of a board.
Eye withSurroundings(const Eye &shape);

} // namespace liberty::nopass
