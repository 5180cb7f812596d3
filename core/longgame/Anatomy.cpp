#include "core/longgame/Anatomy.h"

#include <algorithm>

namespace liberty::longgame {

void Anatomy::add(Part::Role role, Points points)
{
    std::ranges::sort(points);
    for (const Part &earlier : parts)
        std::erase_if(points, [&](Point point) { return std::ranges::binary_search(earlier.points, point); });
    parts.push_back({role, std::move(points)});
}

} // namespace liberty::longgame
