#include "core/games/nopass/InferiorMoves.h"

#include "core/games/nopass/EyeValuer.h"
#include "core/games/nopass/Territory.h"

namespace liberty::nopass {

Points inferiorMoves(const Game &game)
{
    constexpr std::size_t largestEye = 7; // It takes a millisecond.
    const Territory territory(game.position());
    const Colour mover = game.toMove();
    std::optional<cgt::Arithmetic> arithmetic;
    std::optional<EyeValuer> valuer;
    Points inferior;
    for (const Eye &eye : territory.eyes()) {
        if (!territory.security().keeperOf(eye.points.front()) || eye.points.size() > largestEye)
            continue;
        if (eye.points.size() == 1 && territory.fillsVitalEye({mover, eye.points.front()}))
            inferior.push_back(eye.points.front());
        if (eye.points.size() < 3 || variantOf(game.options()) != Variant::Standard)
            continue;
        if (!valuer)
            valuer.emplace(arithmetic.emplace(Work::fresh()));
        const std::vector<EyeOption> options = valuer->options(eye, mover);
        for (const EyeOption &option : options)
            if (std::ranges::any_of(options, [&](const EyeOption &other) {
                    return mover == eye.owner ? isBetter(*arithmetic, other.after, option.after)
                                              : isBetter(*arithmetic, option.after, other.after);
                }))
                inferior.push_back(option.point);
    }
    return inferior;
}

} // namespace liberty::nopass
