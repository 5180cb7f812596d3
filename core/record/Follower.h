#pragma once

#include "core/record/GameFile.h"
#include "core/record/LifeMarkup.h"
#include "core/rules/Game.h"
#include "core/work/Budget.h"

namespace liberty::record {

/// A move of a record that its rules forbid.
struct Foul {
    NodeId node{};
    int number = 0;
    Refusal refusal;
    /// "The record's move 7 is illegal in No-pass Go. Black at A2 would repeat ..."
    Message explanation;
};

/// The game at one node of a record, with its history and its illegal moves. It follows the record whatever that holds.
class Follower {
public:
    /// `allowsPasses` is for a record of ordinary Go that is taken as a game of eye filling: a pass then ends the
    /// history instead of being a foul.
    Follower(const Record &record, const Rules &rules, RuleOptions options = {}, bool allowsPasses = false);

    const Game &game() const { return m_game; }
    /// Those on the way to the node, the first first.
    const std::vector<Foul> &fouls() const { return m_fouls; }

    /// In time proportional to the way there. The nodes that it has passed must be unchanged. Throws Interrupted.
    void goTo(const Record &record, NodeId node, const Budget &budget = {});
    /// The same for one step from the present node.
    void advance(const Record &record, NodeId child);

private:
    Game m_game;
    bool m_allowsPasses;
    NodeId m_node = NodeId::Root;
    std::vector<Foul> m_fouls;
};

/// At the root of a file's record, by any rules. The options are the file's, unless others are given.
Follower followerOf(const GameFile &file, const Rules &rules, std::optional<RuleOptions> options = {});

/// The same tree under other rules. What was ordinary Go says so in its root, so that its passes stay legal.
/// Red stones become holes where the rules have none.
GameFile withRules(const GameFile &file, const Rules &rules);

/// The game at the end of a file's main line, by any rules.
struct Ending {
    Game game;
    MarkedStones marked;
    std::optional<Foul> firstFoul;
};
/// The ending of a record of ordinary Go starts a new history. Throws Interrupted.
Ending endingOf(const GameFile &file, const Rules &rules, std::optional<RuleOptions> options = {},
                const Budget &budget = {});

} // namespace liberty::record
