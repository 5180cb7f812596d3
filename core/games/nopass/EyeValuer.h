#pragma once

#include "core/games/nopass/Eye.h"
#include "core/games/nopass/EyeRegion.h"

namespace liberty::nopass {

/// A move inside an eye, and what the eye is worth to its owner afterwards.
struct EyeOption {
    Point point;
    Bounds after;
};

/// Values eyes, for one job and one thread. Any call may throw Interrupted.
class EyeValuer {
public:
    static constexpr int maxPoints = MaskGraph::maxSize;

    explicit EyeValuer(cgt::Arithmetic &arithmetic, Variant variant = Variant::Standard);

    Bounds value(const Eye &eye);
    /// Every move of that colour that the eye allows, in reading order. Repetition is not considered.
    std::vector<EyeOption> options(const Eye &eye, Colour mover);

private:
    /// What a move leads to. If `wall` is not empty it is an exit: those points have become wall for good.
    struct Step {
        Stones stones;
        Mask wall = 0;
        int prisoners = 0; ///< The owner's less the invader's, if they can be handed back.
    };
    class Exploration;

    std::pair<EyeGraph, Stones> graphOf(const Eye &eye) const;
    std::optional<Step> play(const EyeGraph &eye, Stones stones, Colour mover, int point) const;
    Bounds valueAfter(const EyeGraph &eye, const Step &step);
    Bounds remembered(EyeRegion &region, Stones stones);
    Bounds valueOfExit(EyeRegion &region, const Step &step);
    Bounds valueIn(EyeRegion &region, Stones stones);
    Bounds withPrisoners(Bounds value, int prisoners);

    cgt::Arithmetic &m_arithmetic;
    Variant m_variant;
    MemoryLease m_lease;
    EyeRegions m_regions;
};

} // namespace liberty::nopass
