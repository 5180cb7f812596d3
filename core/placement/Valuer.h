#pragma once

#include "core/cgt/Arithmetic.h"
#include "core/placement/Survey.h"

namespace liberty::placement {

/// Computes canonical values in any placement game, with Black as Left. It splits each position into parts, and
/// keeps their values in the store for later jobs. Any call may throw Interrupted.
class Valuer {
public:
    explicit Valuer(cgt::Arithmetic &arithmetic) : m_arithmetic(arithmetic) {}

    cgt::Game value(const Survey &survey);
    cgt::Game valueOfPart(const Survey &survey, const Points &part);
    /// What is left of a part after a legal play in it.
    cgt::Game valueOfPartAfter(const Survey &survey, const Points &part, const Play &play);

private:
    cgt::Arithmetic &m_arithmetic;
};

} // namespace liberty::placement
