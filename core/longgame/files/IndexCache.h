#pragma once

#include "core/longgame/laps/PositionIndex.h"

namespace liberty::longgame {

/// In the user's folder for caches.
std::string indexCacheFolder();

/// A source that shares the indexes in use, and keeps large ones in a folder for the next time. A file that is damaged
/// is computed again, and a folder that cannot be written is done without. It throws Interrupted.
IndexSource cachingIndexes(const Budget &budget, std::string folder = indexCacheFolder());

} // namespace liberty::longgame
