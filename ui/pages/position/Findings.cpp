#include "ui/pages/position/Findings.h"

namespace liberty::ui {

Findings::Findings(Game shown)
    : game(std::move(shown)),
      survey(game.rules().requireShort(), game.position()),
      fault(game.rules().faultIn(game.position()))
{
}

} // namespace liberty::ui
