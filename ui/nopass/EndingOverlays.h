#pragma once

#include "ui/board/Overlay.h"
#include "ui/nopass/Ending.h"

namespace liberty::ui {

// The ending must outlive them.
std::unique_ptr<Overlay> makeEyesOverlay(const Ending &ending);
std::unique_ptr<Overlay> makeBestMovesOverlay(const Ending &ending);

} // namespace liberty::ui
