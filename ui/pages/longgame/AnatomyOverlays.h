#pragma once

#include "ui/board/Overlay.h"

#include <memory>

namespace liberty::ui {

class Playhead;

/// Outlines what is frozen, what is being filled, and the control.
std::unique_ptr<Overlay> makeAnatomyOverlay(const Playhead &playhead);
/// Where the pinned moment differs: what stood there, and which of those points are the proof.
std::unique_ptr<Overlay> makeComparisonOverlay(const Playhead &playhead);

} // namespace liberty::ui
