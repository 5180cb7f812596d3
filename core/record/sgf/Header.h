#pragma once

#include "core/record/GameFile.h"

/// The properties of the root that say what kind of document a game is (see docs/files.md).
namespace liberty::record::sgf {

/// Of our private properties. A file of each version stays in tests/data/files.
constexpr int formatVersion = 1;

// The private properties of any node.
constexpr std::string_view holeProperty = "LLHOLE";
constexpr std::string_view redProperty = "LLRED";
/// Beside a move that is not plain. Its values are in the order of Move::Kind.
constexpr std::string_view kindProperty = "LLKIND";
constexpr std::array<std::string_view, 4> kindNames{"", "red", "return", "swap"};
constexpr std::string_view joinProperty = "LLJOIN";
constexpr std::string_view hereProperty = "LLHERE";

/// A file with an empty record on the right board. `root` points into `text`. Throws InputError.
GameFile readHeader(std::string_view root, std::string_view text, const Registry &games);
/// Whether headerOf() writes this property, so that it must not be kept as well.
bool belongsToHeader(std::string_view property, const Rules &rules);
std::string headerOf(const GameFile &file);

} // namespace liberty::record::sgf
