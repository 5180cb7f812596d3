#pragma once

#include "core/cgt/Comparer.h"

#include <absl/container/flat_hash_map.h>

namespace liberty::cgt {

/// Brings a form with canonical options to its canonical form. For one thread.
class Simplifier {
public:
    Simplifier(GameStore &store, Comparer &comparer, Meter &meter);

    Game canonical(Options left, Options right);

private:
    /// Right's side of the work is Left's with the order turned round, so each step is written once.
    enum class Side { Left, Right };
    static constexpr Side across(Side side) { return side == Side::Left ? Side::Right : Side::Left; }

    template <Side side>
    Options optionsOf(Game game) const;
    template <Side side>
    std::vector<Game> &draftOptions();
    template <Side side>
    bool isNoBetter(Game a, Game b);
    template <Side side>
    void takeUnlessPlainlyDominated(Options options);
    template <Side side>
    void dropDominated();
    template <Side side>
    void addUnlessDominated(Game option);
    template <Side side>
    bool isNoBetterThanDraft(Game game);
    template <Side side>
    std::optional<Game> reversalOf(Game option);
    template <Side side>
    void bypassReversible();

    GameStore &m_store;
    Comparer &m_comparer;
    Meter &m_meter;

    // The draft is the form being simplified. Its options change, but its value never does.
    std::vector<Game> m_left;
    std::vector<Game> m_right;
    Cuts m_cuts;
    SketchPair m_sketches{};
    bool m_hasProbes = false;
    absl::flat_hash_map<std::uint32_t, bool> m_againstDraft;
};

} // namespace liberty::cgt
