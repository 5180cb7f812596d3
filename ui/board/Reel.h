#pragma once

#include "core/board/Position.h"
#include "core/longgame/Integer.h"

#include <QString>

#include <functional>
#include <optional>

namespace liberty::ui {

/// A replay as pictures, one for each move from 0.
struct Reel {
    struct Still {
        Position position;
        std::optional<Point> lastStone;
        QString remark; ///< Follows the move number in the caption.
    };

    longgame::Integer lastMove;
    longgame::Integer moveOnShow;
    /// Runs on a worker, so it owns all that it reads. Each copy is asked for moves in rising order.
    std::function<Still(const longgame::Integer &move)> stillAt;
};

/// A widget that steps through a replay. The export of frames finds the one on show.
class ReelSource {
public:
    virtual ~ReelSource() = default;

    /// Whether there is a move at all.
    virtual bool hasReel() const = 0;
    virtual Reel reel() const = 0;
};

} // namespace liberty::ui
