#pragma once

#include "core/rules/Rules.h"

namespace liberty {

/// Captures, positional superko and no pass, on a grid or a graph. Suicide and prisoner return are its options.
const Rules &noPassRules();

} // namespace liberty
