#pragma once

#include "core/cgt/Game.h"
#include "core/work/Arena.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <mutex>
#include <optional>
#include <string_view>

namespace liberty::cgt {

/// The values of positions, under keys that each game makes up. Whole keys are compared, never only their hashes.
/// The first byte of a key says which game it belongs to. Thread-safe.
class PositionCache {
public:
    explicit PositionCache(MemoryLease &lease);

    std::optional<Game> find(std::string_view key) const;
    void insert(std::string_view key, Game value);

private:
    /// Many small maps: threads rarely meet, and no single growth takes long or much memory.
    struct Shard {
        mutable std::mutex mutex;
        absl::flat_hash_map<std::string_view, Game> values;
        std::optional<Arena<char>> keys;
    };
    static constexpr std::size_t shardCount = 64;
    static std::size_t shardOf(std::string_view key);

    MemoryLease &m_lease;
    std::array<Shard, shardCount> m_shards;
};

} // namespace liberty::cgt
