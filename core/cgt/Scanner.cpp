#include "core/cgt/Scanner.h"

#include "core/text/Place.h"

#include <algorithm>
#include <cctype>

namespace liberty::cgt {
namespace {

constexpr std::array<std::string_view, 10> plainDigits{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

bool isLetter(char symbol)
{
    return std::isalpha(static_cast<unsigned char>(symbol)) || symbol == '_';
}

} // namespace

std::size_t Scanner::offset()
{
    for (;;) {
        while (const std::size_t blank = blankLength(rest()))
            m_offset += blank;
        if (!rest().starts_with("//"))
            break;
        m_offset += std::min(rest().find_first_of("\r\n"), rest().size());
    }
    return m_offset;
}

bool Scanner::take(Spellings spellings)
{
    for (const std::string_view spelling : spellings)
        if (rest().starts_with(spelling)) {
            m_offset += spelling.size();
            return true;
        }
    return false;
}

bool Scanner::touches(Spellings spellings)
{
    return std::ranges::any_of(spellings, [&](std::string_view spelling) { return rest().starts_with(spelling); });
}

bool Scanner::sees(Spellings spellings)
{
    offset();
    return touches(spellings);
}

bool Scanner::acceptKeyword(std::string_view keyword)
{
    const std::size_t start = offset();
    if (inLowerCase(acceptWord()) == keyword)
        return true;
    m_offset = start;
    return false;
}

bool Scanner::seesOperand()
{
    if (Scanner ahead = *this; atEnd() || ahead.acceptKeyword("and") || ahead.acceptKeyword("or"))
        return false;
    return isLetter(rest().front()) || std::isdigit(static_cast<unsigned char>(rest().front())) ||
           touches({"{", "(", "[", "^", "↑", "↓", "⇑", "⇓", "*", "∗"});
}

bool Scanner::accept(Spellings spellings)
{
    offset();
    return take(spellings);
}

int Scanner::acceptBars()
{
    offset();
    int bars = 0;
    while (take({"|"}))
        ++bars;
    return bars;
}

std::string_view Scanner::acceptWord()
{
    const std::size_t start = offset();
    while (!rest().empty() && isLetter(rest().front())) {
        ++m_offset;
        while (takeDigit(plainDigits)) {
        }
    }
    return m_text.substr(start, m_offset - start);
}

std::optional<int> Scanner::takeDigit(const Digits &digits)
{
    for (int digit = 0; digit < 10; ++digit)
        if (take({digits[digit]}))
            return digit;
    return std::nullopt;
}

std::optional<Int128> Scanner::takeInteger(const Digits &digits)
{
    std::optional<Int128> integer;
    while (const std::optional<int> digit = takeDigit(digits)) {
        integer = checkedMultiplyAdd(integer.value_or(0), 10, *digit);
        if (!integer)
            Dyadic::refuseOverflow();
    }
    return integer;
}

std::optional<Dyadic> Scanner::takeNumber(const Digits &digits)
{
    const std::optional<Int128> numerator = takeInteger(digits);
    if (!numerator)
        return std::nullopt;
    if (rest().starts_with('.') && (rest().size() == 1 || !isLetter(rest()[1])))
        throw InputError(translatable("cgt", "Write a fraction such as 1/2, not a decimal."));
    const std::size_t end = m_offset;
    if (!accept({"/"})) {
        m_offset = end;
        return Dyadic::fraction(*numerator, 0);
    }
    offset();
    Int128 oddPart = takeInteger(digits).value_or(0);
    int exponent = 0;
    for (; oddPart != 0 && oddPart % 2 == 0; oddPart /= 2)
        ++exponent;
    if (oddPart == 0 || *numerator % oddPart != 0)
        throw InputError(translatable("cgt", "The denominator of a fraction must be a power of two."));
    return Dyadic::fraction(*numerator / oddPart, exponent);
}

std::optional<int> Scanner::takeCount()
{
    const std::optional<Int128> count = takeInteger(plainDigits);
    if (!count)
        return std::nullopt;
    return static_cast<int>(std::min<Int128>(*count, GameStore::maxHeight + 1)); // Still too many for the store.
}

int Scanner::takeArrows()
{
    const std::size_t start = m_offset;
    int ups = 0;
    if (take({"⇑"}))
        return 2;
    if (take({"⇓"}))
        return -2;
    while (take({"^", "↑"}))
        ++ups;
    while (ups <= 0 && take({"v", "↓"}))
        --ups;
    if (std::abs(ups) == 1)
        ups *= takeCount().value_or(1);
    if (ups < 0 && !rest().empty() && isLetter(rest().front())) { // A word that starts with v.
        m_offset = start;
        return 0;
    }
    return ups;
}

std::optional<NumberUpStar> Scanner::acceptNamedGame()
{
    const std::size_t start = offset();
    const bool isNegative = take({"-", "−"});
    const std::optional<Dyadic> number = takeNumber(plainDigits);
    if (isNegative && !number) {
        m_offset = start;
        return std::nullopt;
    }
    NumberUpStar name{isNegative ? -*number : number.value_or(0), takeArrows()};
    // In 5*{2|1} the star multiplies, and in 5*2 it is a nimber.
    Scanner ahead = *this;
    if (!number || name.ups != 0 || !ahead.take({"*"}) || ahead.takeCount() || !ahead.seesOperand())
        name.nimber = takeNimber();
    return m_offset == start ? std::nullopt : std::optional(name);
}

int Scanner::takeNimber()
{
    return take({"*", "∗"}) ? takeCount().value_or(1) : 0;
}

std::optional<Scanner::Power> Scanner::takePower()
{
    const std::size_t start = m_offset;
    const bool isSum = take({"["});
    if (isSum || take({"<"}))
        if (const std::optional<int> exponent = takeCount(); exponent && take({isSum ? "]" : ">"}))
            return Power{*exponent, isSum};
    m_offset = start;
    return std::nullopt;
}

std::optional<Dyadic> Scanner::acceptSubscriptedSign()
{
    const std::size_t start = offset();
    const bool isPlus = take({"+", "⧾"});
    if (isPlus || take({"-", "−", "⧿"}))
        if (const std::optional<Dyadic> subscript = takeNumber(subscriptDigits); subscript && *subscript > 0)
            return isPlus ? *subscript : -*subscript;
    m_offset = start;
    return std::nullopt;
}

std::string_view Scanner::acceptRawArgument()
{
    const std::string_view argument = rest().substr(0, rest().find(')'));
    m_offset += argument.size();
    const std::string_view bare = trimmed(argument);
    return bare.size() > 1 && bare.starts_with('"') && bare.ends_with('"') ? bare.substr(1, bare.size() - 2) : argument;
}

void Scanner::failExpecting(const Message &wanted)
{
    if (atEnd())
        throw InputError(translatable("cgt", "Expected %1, but the expression ends."), wanted);
    throw InputError(translatable("cgt", "Expected %1, but found %2."), wanted, quotedCharacterAt(m_text, m_offset));
}

} // namespace liberty::cgt
