#pragma once

#include "core/cgt/Work.h"

#include <absl/container/flat_hash_map.h>

namespace liberty::cgt {

/// Copies games of one store into a small store of its own. Whoever keeps the copies does not keep the large store,
/// with all its caches, alive. For one thread. Throws Interrupted at the memory cap.
class Copier {
public:
    explicit Copier(const std::shared_ptr<MemoryAccount> &memory) : m_store(std::make_shared<GameStore>(memory)) {}

    /// Into a store that is there already.
    explicit Copier(std::shared_ptr<GameStore> store) : m_store(std::move(store)) {}

    Value operator()(const Value &value) { return {m_store, copy(*value.store, value.game), value.loop}; }

private:
    Game copy(const GameStore &from, Game game);

    std::shared_ptr<GameStore> m_store;
    absl::flat_hash_map<Game, Game> m_copies;
};

} // namespace liberty::cgt
