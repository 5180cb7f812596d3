#pragma once

#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

/// The simplest game that differs from it by an infinitesimal (Grossman and Siegel, 2009).
Game reducedForm(Arithmetic &arithmetic, Game game);

} // namespace liberty::cgt
