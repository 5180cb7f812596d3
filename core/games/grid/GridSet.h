#pragma once

#include "core/board/PointSet.h"

#include <array>
#include <cstddef>
#include <functional>
#include <utility>

namespace liberty::grid {

/// Points of a Grid, one bit each.
template <std::size_t Words>
struct GridSet {
    static constexpr int capacity = 64 * Words;

    std::array<PointSet, Words> words{};

    static GridSet at(int bit)
    {
        GridSet set;
        set.words[Words == 1 ? 0 : bit / 64] = only(bit & 63);
        return set;
    }

    explicit operator bool() const { return *this != GridSet(); }
    bool has(int bit) const { return (words[Words == 1 ? 0 : bit / 64] & only(bit & 63)) != 0; }
    bool hasSeveral() const { return *this && *this != at(nth(0)); }

    int size() const
    {
        int count = 0;
        for (const PointSet word : words)
            count += sizeOf(word);
        return count;
    }

    /// From 0, and below the size.
    int nth(int index) const
    {
        std::size_t word = 0;
        for (; word + 1 < Words && (words[word] == 0 || (index > 0 && index >= sizeOf(words[word]))); ++word)
            index -= words[word] == 0 ? 0 : sizeOf(words[word]);
        PointSet rest = words[word];
        for (; index > 0; --index)
            rest &= rest - 1;
        return static_cast<int>(64 * word) + std::countr_zero(rest);
    }

    template <class Visitor>
    void forEach(const Visitor &visit) const
    {
        for (std::size_t word = 0; word < Words; ++word)
            for (const int bit : Bits(words[word]))
                visit(static_cast<int>(64 * word) + bit);
    }

    // By 1 to 63 bits.
    GridSet operator<<(int bits) const
    {
        GridSet set;
        for (std::size_t word = 0; word < Words; ++word)
            set.words[word] = words[word] << bits | (word > 0 ? words[word - 1] >> (64 - bits) : 0);
        return set;
    }
    GridSet operator>>(int bits) const
    {
        GridSet set;
        for (std::size_t word = 0; word < Words; ++word)
            set.words[word] = words[word] >> bits | (word + 1 < Words ? words[word + 1] << (64 - bits) : 0);
        return set;
    }

    GridSet operator|(const GridSet &other) const { return joined(other, std::bit_or()); }
    GridSet operator&(const GridSet &other) const { return joined(other, std::bit_and()); }
    GridSet operator-(const GridSet &other) const
    {
        return joined(other, [](PointSet a, PointSet b) { return a & ~b; });
    }
    GridSet &operator|=(const GridSet &other) { return *this = *this | other; }
    GridSet &operator-=(const GridSet &other) { return *this = *this - other; }

    bool operator==(const GridSet &other) const
    {
        PointSet difference = 0; // Comparing the arrays would call memcmp.
        for (std::size_t word = 0; word < Words; ++word)
            difference |= words[word] ^ other.words[word];
        return difference == 0;
    }

    template <class Hash>
    friend Hash AbslHashValue(Hash hash, const GridSet &set)
    {
        return Hash::combine(std::move(hash), set.words);
    }

private:
    template <class Join>
    GridSet joined(const GridSet &other, Join join) const
    {
        GridSet set;
        for (std::size_t word = 0; word < Words; ++word)
            set.words[word] = join(words[word], other.words[word]);
        return set;
    }
};

} // namespace liberty::grid
