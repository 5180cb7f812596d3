#pragma once

#include "core/cgt/Copier.h"
#include "core/games/nopass/Bounds.h"
#include "core/games/nopass/EyeEstimate.h"
#include "core/games/nopass/Life.h"
#include "core/games/nopass/Territory.h"
#include "core/rules/Game.h"

#include <functional>
#include <limits>

namespace liberty::nopass {

/// A legal move that does not fill a vital eye, as the count sees it.
struct SafeMove {
    Point point;
    Interval incentive; ///< The count after less the count before, from the mover's side.
    bool wins = false;  ///< Where the count is an interval, at both of its ends.
    bool isBest = false;
};

/// A grid without holes. Only there does the filling of a last eye never win.
bool isRectangle(const Position &position);

/// The ledger of a board. What could not be worked out is missing.
struct Count {
    struct EyeEntry {
        std::optional<Interval> value; ///< From its owner's side.
        std::optional<Message> whyMissing;
        /// Narrowed to the value, once that is known.
        std::optional<EyeEstimate> estimate;
    };

    /// With nothing valued yet. For `dead`, see Territory.
    explicit Count(const Game &game, std::optional<Points> dead = {});

    Territory territory;
    /// Empty if the count is exact: the board is a settled rectangle, the rules are the standard ones, and no
    /// earlier position can come back.
    std::vector<Doubt> doubts;
    /// Stones whose life or death is a close call.
    Points doubtful;
    /// In the order of the territory's.
    std::vector<EyeEntry> eyes;
    /// Each group's eyes less its tax, from its own side.
    std::vector<std::optional<Interval>> groups;
    Variant variant;
    /// In each player's bowl.
    ByColour<int> prisoners;
    /// Black's groups and prisoners less White's, and * for an odd number of neutral points. A board without stones has
    /// none.
    std::optional<Interval> total;
    /// The mean of the total, with estimates for what is not known. It comes first, even when time is short.
    std::optional<double> lead;
    /// What trial games add to the lead, on a board whose borders are not closed.
    double openGround = 0;
    /// In reading order. An empty list advises resigning.
    ByColour<std::optional<std::vector<SafeMove>>> moves;
    std::optional<Interrupted> interruption;

    /// Exact, if a player with no safe move resigns.
    bool isExact() const { return doubts.empty(); }
    /// A group's eyes less its tax, by their estimates. They are there whenever the lead is.
    EyeEstimate estimateOf(const Group &group) const;
    /// Of the lead, with the eyes' errors taken as independent.
    double margin() const;
    /// Moves the values to `copier`'s store.
    void copyValues(cgt::Copier &copier);
    /// The first of the best moves, or null.
    const SafeMove *bestMove(Colour mover) const;
};

/// For those who have set no time.
constexpr Seconds usualPatience{4};

struct CountRequest {
    /// Whose moves to judge.
    ByColour<bool> moves{true, true};
    /// Larger eyes are not tried.
    std::size_t maxEyePoints = std::numeric_limits<std::size_t>::max();
    /// On a board that is not settled, valuing ends after this, and is not started on eyes that would take far longer.
    std::optional<Seconds> patience;
    LifeMarks marks;
};

/// Judges life and death, estimates the eyes, values them from the cheapest up, and then adds them.
/// `publish` hears of the ledger before each long step. It does not throw Interrupted, but reports it.
Count count(const Game &game, const CountRequest &request, const Work &work,
            const std::function<void(const Count &)> &publish = {});

} // namespace liberty::nopass
