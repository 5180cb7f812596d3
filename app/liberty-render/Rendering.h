#pragma once

#include "core/cgt/Work.h"
#include "core/placement/Ruleset.h"
#include "ui/figure/Drawing.h"

#include <set>

namespace liberty::cli {

/// What `liberty render` is asked to draw.
struct RenderRequest {
    Ruleset ruleset = Ruleset::NoGo;
    std::set<std::string> overlays;
    Colour toMove = Colour::Black;
    bool isThermograph = false;
    bool hasLegend = true;
    ui::Medium medium = ui::Medium::Colour;
};

/// In the order that they are painted in.
std::vector<std::string> overlayNames();

struct Rendering {
    /// Nothing if there is nothing to show yet.
    std::optional<ui::Drawing> drawing;
    /// Set if some values or moves are missing from it.
    std::optional<Interrupted> interruption;
};

/// Works out no more than the figure shows. Throws InputError.
Rendering render(const Position &position, const RenderRequest &request, const Work &work);

} // namespace liberty::cli
