#include "core/games/nopass/EyeEstimate.h"

#include "core/games/nopass/Trials.h"
#include "core/games/nopass/playout/EyeBoard.h"

#include <cmath>
#include <map>
#include <numeric>

namespace liberty::nopass {
namespace {

/// From liberty_fit_eyes.
constexpr EyeFeatures fittedWeights{0.8318, -0.0251, 0.0899, -0.0927, -0.1227, 0.0222};

/// Past this, halves are not worth writing.
constexpr double coarseMargin = 2;

struct Mean {
    double sum = 0;
    double count = 0;

    void add(double sample)
    {
        sum += sample;
        ++count;
    }
    double value() const { return sum / count; }
};

/// The owner's moves less the invader's, in trial games inside the eye.
struct EyeTrials {
    ByColour<Mean> byFirstPlayer; ///< The owner is Black.
    std::map<Point, Mean> byInvasion;

    EyeTrials(const Eye &eye, const Budget &budget)
    {
        constexpr int pointsToPlayOn = 30'000;
        const EyeBoard cutOut(eye);
        const int pairs = std::min(pointsToPlayOn / static_cast<int>(eye.points.size()), 300);
        playTrials(cutOut.board(), pairs, budget, [&](const Playout &end, Colour first, int score) {
            byFirstPlayer[first].add(score);
            if (first == Colour::White && !end.turns().empty() && end.turns().front().mover == first)
                byInvasion[cutOut.pointOf(end.turns().front().spot)].add(score);
        });
    }

    std::optional<EyeEstimate::Invasion> invasion() const
    {
        // A point that was tried seldom is taken to have done a little worse than the average.
        constexpr double doubt = 12;
        const auto best = std::ranges::min_element(byInvasion, {}, [&](const auto &tried) {
            return (tried.second.sum + doubt * (byFirstPlayer.white.value() + 0.5)) / (tried.second.count + doubt);
        });
        if (best == byInvasion.end())
            return std::nullopt;
        return EyeEstimate::Invasion{best->first, (byFirstPlayer.black.value() - byFirstPlayer.white.value()) / 2};
    }
};

EyeFeatures featuresFrom(const Eye &eye, const EyeTrials &trials)
{
    const double ownerFirst = trials.byFirstPlayer.black.value();
    const double invaderFirst = trials.byFirstPlayer.white.value();
    return {(ownerFirst + invaderFirst) / 2,        std::min(ownerFirst - invaderFirst, 4.0),
            static_cast<double>(eye.points.size()), static_cast<double>(eye.interior.size()),
            static_cast<double>(eye.invaders()),    1};
}

} // namespace

void EyeEstimate::narrowTo(const cgt::Thermograph &lower, const cgt::Thermograph &upper)
{
    const double least = lower.mean.toDouble();
    const double greatest = upper.mean.toDouble();
    if (greatest - least <= 2 * margin)
        value = (least + greatest) / 2;
    value = std::clamp(value, least, greatest);
    margin = std::min(margin, std::max(value - least, greatest - value));
}

std::string EyeEstimate::valueText() const
{
    return halvesText(margin > coarseMargin ? std::round(value) : value);
}

std::string EyeEstimate::toString() const
{
    const double grain = margin > coarseMargin ? 1 : 0.5;
    return valueText() + " ± " + halvesText(grain * std::max(1.0, std::ceil(margin / grain - 0.1)));
}

EyeEstimate estimateEye(const Eye &eye, Variant variant, const Budget &budget)
{
    const auto points = static_cast<double>(eye.points.size());
    if (eye.points.empty())
        return {};
    if (!eye.position.board().isGrid())
        return {points / 2, points / 2};
    const double margin = std::max(1.0, (points + static_cast<double>(eye.interior.size())) / 20);
    if (returnsPrisoners(variant))
        return {points + eye.invaders(), margin};
    const EyeTrials trials(eye, budget);
    const EyeFeatures features = featuresFrom(eye, trials);
    return {std::inner_product(features.begin(), features.end(), fittedWeights.begin(), 0.0),
            variant == Variant::Standard ? margin : margin + points / 4, trials.invasion()};
}

EyeFeatures featuresOf(const Eye &eye)
{
    return featuresFrom(eye, EyeTrials(eye, {}));
}

Seconds costOfValuing(const Eye &eye)
{
    return Seconds(2e-6 * std::pow(2.5, eye.points.size()) * std::pow(2.2, eye.interior.size()));
}

Message tooLargeToValue(const Eye &eye)
{
    return {translatable("nopass", "The eye at %1, of %2 points, is too large to value exactly in the time."),
            eye.position.board().nameOf(eye.points.front()), eye.points.size()};
}

std::string halvesText(double number)
{
    const long halves = std::lround(2 * std::abs(number));
    return fmt::format("{}{}{}", number < 0 && halves > 0 ? "-" : "", halves == 1 ? "" : std::to_string(halves / 2),
                       halves % 2 == 1 ? "½" : "");
}

} // namespace liberty::nopass
