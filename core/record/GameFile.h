#pragma once

#include "core/record/Record.h"
#include "core/rules/GoRules.h"

namespace liberty::record {

constexpr std::size_t maxFileBytes = std::size_t{256} << 20;
constexpr std::size_t maxFileNodes = 5'000'000;

/// A position of a constructed long game. The record holds that position alone.
struct ConstructionMove {
    std::string construction;
    std::string move; ///< In decimal digits, of any length.
    bool operator==(const ConstructionMove &) const = default;
};

/// The other games of a file, as SGF text that is written back as it came.
struct Collection {
    std::string before;
    std::string after;
    int index = 0; ///< Of the game that was read.
    int count = 1;
};

/// One game as it is opened and saved.
struct GameFile {
    Record record;
    /// Null for a typed board or a diagram, which may be a position of any game. Go stands for all rules
    /// that are not ours.
    const Rules *rules = nullptr;
    /// The node to show: the one on show when we saved it, or else the end of the main line.
    NodeId current = NodeId::Root;
    RuleOptions options; ///< Only those that its rules honour.
    std::optional<ConstructionMove> construction;
    bool isTiny = false; ///< It was played on the page of tiny boards.
    Collection collection;
    bool isSgf = false;
    /// Set if some text did not decode. Saving over such a file would destroy that text.
    std::optional<Message> decodingFault;
    /// What the reader had to assume, for the user to know.
    std::vector<Message> notices;

    /// Its own options under its own rules, and none under others.
    RuleOptions optionsUnder(const Rules &other) const { return &other == rules ? options : RuleOptions(); }
    Position lastPosition() const { return record.positionAt(record.onMainLine()); }
};

} // namespace liberty::record
