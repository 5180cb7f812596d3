#pragma once

#include "core/games/nopass/EyeReport.h"

namespace liberty::nopass {

enum class Setting { Centre, Side, Corner };
constexpr int maxGalleryPoints = 6;

/// Every connected set of empty points that makes an eye of up to `maxPoints` there, once up to symmetry, as shapes
/// for readEye(), the smallest first. Stones that it cuts off against the edge are loose, and count as points.
std::vector<std::string> eyeShapes(Setting setting, int maxPoints = maxGalleryPoints);

/// One shape of the gallery, valued under the three rules.
struct Exhibit {
    std::string shape;
    Setting setting;
    Eye eye; ///< With its surroundings. The points of the reports are those of this board.
    EyeReport standard;
    Interval withSuicide;
    Interval withPrisonerReturn;
};

/// Throws Interrupted.
Exhibit exhibitOf(const std::string &shape, Setting setting, const Work &work);

} // namespace liberty::nopass
