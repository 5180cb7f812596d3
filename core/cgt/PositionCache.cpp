#include "core/cgt/PositionCache.h"

namespace liberty::cgt {

PositionCache::PositionCache(MemoryLease &lease) : m_lease(lease)
{
    for (Shard &shard : m_shards)
        shard.keys.emplace(lease);
}

std::size_t PositionCache::shardOf(std::string_view key)
{
    return (absl::Hash<std::string_view>()(key) >> 48) % shardCount; // The maps use the low bits.
}

std::optional<Game> PositionCache::find(std::string_view key) const
{
    const Shard &shard = m_shards[shardOf(key)];
    const std::scoped_lock lock(shard.mutex);
    const auto found = shard.values.find(key);
    return found == shard.values.end() ? std::nullopt : std::optional(found->second);
}

void PositionCache::insert(std::string_view key, Game value)
{
    Shard &shard = m_shards[shardOf(key)];
    const std::scoped_lock lock(shard.mutex);
    m_lease.makeRoom(shard.values);
    const std::span<const char> kept = shard.keys->keep(key);
    shard.values.emplace(std::string_view(kept.data(), kept.size()), value);
}

} // namespace liberty::cgt
