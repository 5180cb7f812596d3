#pragma once

#include "core/cgt/GameStore.h"

#include <map>
#include <vector>

namespace liberty::test {

/// Games as bare trees, straight from the definitions: nothing is simplified, and numbers are not special.
/// The oracle for core/cgt.
class PlainGames {
public:
    using Id = int;
    struct Form {
        std::vector<Id> left;
        std::vector<Id> right;
        auto operator<=>(const Form &) const = default;
    };

    Id make(Form form);
    const Form &form(Id game) const { return *m_forms[game]; }
    Id negative(Id game);
    Id sum(Id g, Id h);
    bool lessOrEqual(Id g, Id h);
    bool equal(Id g, Id h) { return lessOrEqual(g, h) && lessOrEqual(h, g); }
    /// No option is dominated or reversible, here or further down.
    bool isCanonical(Id game);

    Id number(cgt::Dyadic value);
    /// The form of a stored game.
    Id copyOf(const cgt::GameStore &store, cgt::Game game);

private:
    std::map<Form, Id> m_ids;
    std::vector<const Form *> m_forms;
    std::map<std::pair<Id, Id>, bool> m_order;
    std::map<std::pair<Id, Id>, Id> m_sums;
    std::map<Id, Id> m_negatives;
    std::map<cgt::Game, Id> m_copies;
};

} // namespace liberty::test
