#pragma once

#include "core/cgt/GameStore.h"
#include <absl/strings/ascii.h>

namespace liberty::cgt {

constexpr std::array<std::string_view, 10> subscriptDigits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

inline std::string inLowerCase(std::string_view text)
{
    return absl::AsciiStrToLower(std::string(text));
}

/// Reads the symbols, numbers and names of an expression from UTF-8 text. Blanks and // comments may stand
/// between them.
class Scanner {
public:
    using Spellings = std::initializer_list<std::string_view>;

    struct Power {
        int exponent = 1;
        bool isSum = false; ///< Of all powers up to that one.
    };

    explicit Scanner(std::string_view text) : m_text(text) {}

    /// The offset of the next symbol.
    std::size_t offset();
    void seek(std::size_t offset) { m_offset = offset; }
    bool atEnd() { return offset() == m_text.size(); }

    bool sees(Spellings spellings);
    /// Passes over the next symbol if it is one of these.
    bool accept(Spellings spellings);
    /// As sees(), with no blank before the symbol.
    bool touches(Spellings spellings);
    /// Passes over the next word if it is that one, in any letter case.
    bool acceptKeyword(std::string_view keyword);
    /// Whether a game starts next, and not with a sign.
    bool seesOperand();
    /// The length of the run of bars that comes next, or 0.
    int acceptBars();
    /// A word of letters and digits, or nothing.
    std::string_view acceptWord();
    /// A game such as -3/4, *2 or 1/2^*. A minus sign in front belongs to the number alone.
    std::optional<NumberUpStar> acceptNamedGame();
    /// The [3] or <3> straight after an arrow.
    std::optional<Power> takePower();
    /// The *2 that ends a named game, or 0.
    int takeNimber();
    /// A plus or minus sign with a subscript: the subscript, negated after a minus.
    std::optional<Dyadic> acceptSubscriptedSign();
    /// All text up to the next closing parenthesis, without any quotes round it.
    std::string_view acceptRawArgument();

    /// Throws InputError for what comes next.
    [[noreturn]] void failExpecting(const Message &wanted);

private:
    using Digits = std::array<std::string_view, 10>;

    std::string_view rest() const { return m_text.substr(m_offset); }
    /// As accept(), with no blank before the symbol.
    bool take(Spellings spellings);
    std::optional<int> takeDigit(const Digits &digits);
    std::optional<Int128> takeInteger(const Digits &digits);
    std::optional<Dyadic> takeNumber(const Digits &digits);
    std::optional<int> takeCount();
    int takeArrows();

    std::string_view m_text;
    std::size_t m_offset = 0;
};

} // namespace liberty::cgt
