#pragma once

#include "core/cgt/Game.h"
#include "core/cgt/SharedIndex.h"
#include "core/cgt/StableArray.h"

#include <array>
#include <string_view>

namespace liberty::cgt {

/// The values of positions, under keys that each game makes up. Whole keys are compared, never only their hashes.
/// The first byte of a key says which game it belongs to. Thread-safe, and a look-up never waits.
class PositionCache {
public:
    /// A view of a key with its hash, for several steps on one key.
    struct Key {
        Key() = default;
        explicit Key(std::string_view keyBytes);

        std::string_view bytes;
        std::uint64_t hash = 0;
    };

    explicit PositionCache(Slabs &slabs) : m_slabs(slabs) {}

    std::optional<Game> find(const Key &key) const;
    std::optional<Game> find(std::string_view key) const { return find(Key(key)); }
    /// A key of thousands of bytes is not kept.
    void insert(const Key &key, Game value);
    void insert(std::string_view key, Game value) { insert(Key(key), value); }

    /// A look-up waits for memory twice. With many keys at hand, take each of these steps for all of them first.
    void prefetchSlot(const Key &key) const;
    void prefetchRecord(const Key &key) const;

private:
    static constexpr std::size_t blockWords = 1024;
    static constexpr std::size_t shardCount = 16;

    /// Threads rarely add to the same shard, and no single growth takes long or much memory.
    struct Shard {
        /// Each record is the value, the length of the key, and its bytes. None straddles two blocks.
        StableArray<std::uint32_t, blockWords> records;
        SharedIndex index;
        std::mutex mutex;
        std::size_t wordsUsed = 0;
    };

    static std::size_t shardOf(const Key &key) { return (key.hash >> 32) % shardCount; }

    Slabs &m_slabs;
    std::array<Shard, shardCount> m_shards;
};

} // namespace liberty::cgt
