#include "core/study/Patterns.h"

#include <algorithm>

namespace liberty::study {

std::vector<Pattern> findPatterns(int terms, const StepBetween &stepBetween)
{
    std::vector<std::pair<int, Pattern>> found; // With the number of terms that each foretells.
    for (int period = 1; 2 * period <= terms; ++period)
        for (int start = 0, end = 0; start + period < terms; start = end) {
            const std::optional<cgt::Dyadic> step = stepBetween(start, start + period);
            for (end = start + 1; step && end + period < terms && stepBetween(end, end + period) == step;)
                ++end;
            const int foretold = end - start - (step != cgt::Dyadic() ? 1 : 0);
            if (step && end - start >= period && foretold >= 2)
                found.push_back(
                    {foretold,
                     {start, period, *step, end + period < terms ? std::optional(end + period) : std::nullopt}});
        }
    std::ranges::stable_sort(found, std::greater(), &decltype(found)::value_type::first);
    const auto lasting = std::ranges::find_if(found, [](const auto &one) { return !one.second.breaksAt; });
    const auto broken = std::ranges::find_if(found, [&](const auto &one) {
        return one.second.breaksAt && (lasting == found.end() || one.second.start < lasting->second.start);
    });
    std::vector<Pattern> patterns;
    for (const auto chosen : {broken, lasting})
        if (chosen != found.end())
            patterns.push_back(chosen->second);
    return patterns;
}

} // namespace liberty::study
