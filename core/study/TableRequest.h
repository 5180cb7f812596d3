#pragma once

#include "core/cgt/Notation.h"
#include "core/study/Family.h"
#include "core/study/Grid.h"

namespace liberty::study {

struct Size {
    int rows = 1;
    int columns = 1;

    bool operator==(const Size &) const = default;
};

/// "1x2..1x9", "3x3,3x4" or both, the fewest points first. A range takes every height and width between its ends.
/// Throws InputError.
std::vector<Size> readSizes(std::string_view text);

/// Which rows a table has.
enum class Ask {
    All,
    Smallest,      ///< The first one.
    Hottest,       ///< For each size, the first of the highest temperature.
    LargestNimber, ///< For each size, the first with the largest nimber.
    Numbers,       ///< For each number that occurs, the first.
    Nimbers,
    Repeats, ///< One strip of each length, with the patterns in their values.
};
inline constexpr std::array allAsks{Ask::All,     Ask::Smallest, Ask::Hottest, Ask::LargestNimber,
                                    Ask::Numbers, Ask::Nimbers,  Ask::Repeats};

/// "largest-nimber"
std::string_view keywordOf(Ask ask);
Phrase nameOf(Ask ask);

struct TableRequest {
    const ShortRules *rules = &defaultGame();
    std::vector<Size> sizes{};
    Ask ask = Ask::All;
    int maxStones = maxFamilyPoints; ///< Or dominoes.
    bool isUpToSymmetry = false;
    /// Only the boards of this family, whose part in parentheses is repeated: "X(.)O".
    std::string strip{};
    // Expressions. An empty one asks for nothing.
    std::string value{}; ///< The one that a board must have.
    std::string condition{};
    std::vector<std::string> columns{};

    std::optional<cgt::Notation> notation = cgt::Notation::Terminal; ///< Of the text for people, if that is wanted.
    bool wantsPlainText = false;

    /// Whether it has one board of each size.
    bool isOfStrips() const { return !strip.empty() || ask == Ask::Repeats; }
    Family familyOf(Size size) const;
    /// How many arrangements it goes through, legal or not.
    double arrangements() const;
};

/// In a sentence, to stand above the table.
Message describe(const TableRequest &request);

/// Those of the request's family or, if it has none, the empty boards. Throws InputError.
std::vector<Arrangement> stripsOf(const TableRequest &request);

} // namespace liberty::study
