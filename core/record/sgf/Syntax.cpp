#include "core/record/sgf/Syntax.h"

#include "core/text/Place.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace liberty::record::sgf {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isAscii(char byte)
{
    return absl::ascii_isascii(byte);
}

std::size_t pastBlanks(std::string_view text, std::size_t at)
{
    while (at < text.size()) {
        const std::size_t blank =
            isAscii(text[at]) ? (absl::ascii_isspace(text[at]) ? 1 : 0) : blankLength(text.substr(at));
        if (blank == 0)
            break;
        at += blank;
    }
    return at;
}

std::size_t pastName(std::string_view text, std::size_t at)
{
    if (at < text.size() && absl::ascii_isalpha(text[at]))
        while (at < text.size() && absl::ascii_isalnum(text[at]))
            ++at;
    return at;
}

/// From an opening bracket to its closing one.
std::size_t endOfValue(std::string_view text, std::size_t at)
{
    for (++at; at < text.size(); at += text[at] == '\\' ? 2 : 1)
        if (text[at] == ']')
            return at;
    return nowhere;
}

bool standsAt(std::string_view text, std::size_t at, char symbol)
{
    return at < text.size() && text[at] == symbol;
}

bool startsProperty(std::string_view text, std::size_t at)
{
    const std::size_t end = pastName(text, at);
    return end > at && standsAt(text, pastBlanks(text, end), '[');
}

std::string propertyName(std::string_view spelling)
{
    std::string name;
    const bool hasCapitals = std::ranges::any_of(spelling, absl::ascii_isupper);
    for (const char letter : spelling)
        if (absl::ascii_isdigit(letter) ? !name.empty() : !hasCapitals || absl::ascii_isupper(letter))
            name += absl::ascii_toupper(letter);
    return name;
}

bool canFollowValue(std::string_view text, std::size_t at)
{
    if (standsAt(text, pastBlanks(text, at), '['))
        return true;
    at = text.find_first_not_of("();\t\r\n ", at);
    return at == nowhere || startsProperty(text, at);
}

/// The same as endOfValue() in bytes of any encoding, where the second of a character may look like \ or ].
std::size_t endOfRawValue(std::string_view bytes, std::size_t at)
{
    for (++at; at < bytes.size(); ++at) {
        const bool mayBeTrail = !isAscii(bytes[at - 1]);
        if (bytes[at] == ']' && (!mayBeTrail || canFollowValue(bytes, at + 1)))
            return at;
        if (bytes[at] == '\\' && !(mayBeTrail && standsAt(bytes, at + 1, ']') && canFollowValue(bytes, at + 2)))
            ++at;
    }
    return nowhere;
}

} // namespace

std::string_view declaredEncoding(std::string_view bytes)
{
    std::size_t at = pastBlanks(bytes, 1);
    at = pastBlanks(bytes, at + (standsAt(bytes, at, ';') ? 1 : 0));
    while (startsProperty(bytes, at)) {
        const std::string name = propertyName(bytes.substr(at, pastName(bytes, at) - at));
        for (at = pastBlanks(bytes, pastName(bytes, at)); standsAt(bytes, at, '[');) {
            const std::size_t end = endOfRawValue(bytes, at);
            if (end == nowhere)
                return {};
            if (name == "CA")
                return trimmed(bytes.substr(at + 1, end - at - 1));
            at = pastBlanks(bytes, end + 1);
        }
    }
    return {};
}

void Nesting::read(std::string_view piece)
{
    for (const char symbol : piece)
        if (m_isInValue) {
            const bool isEscaped = std::exchange(m_isEscaped, !m_isEscaped && symbol == '\\');
            m_isInValue = isEscaped || symbol != ']';
        } else if (symbol == '[') {
            m_isInValue = true;
        } else if (symbol == '(') {
            ++m_depth;
        } else if (symbol == ')' && --m_depth == 0) {
            return;
        }
}

std::size_t findGame(std::string_view text, std::size_t from)
{
    const std::size_t first = pastBlanks(text, from);
    for (std::size_t at = text.find('(', from); at != nowhere; at = text.find('(', at + 1)) {
        const std::size_t next = pastBlanks(text, at + 1);
        const bool startsLine = at == first || text[at - 1] == '\n' || text[at - 1] == '\r';
        if (standsAt(text, next, ';') || (startsLine && startsProperty(text, next)))
            return at;
    }
    return nowhere;
}

std::optional<Scanner::Token> Scanner::next()
{
    if (m_last && m_depth == 0)
        return std::nullopt;
    const char symbol = peek();
    if (symbol == '(' || symbol == ')') {
        ++(m_at == m_text.size() ? m_missing : m_at);
        m_depth = symbol == '(' ? m_depth + 1 : m_depth - 1;
        return m_last = symbol == '(' ? Token::Open : Token::Close;
    }
    if (symbol == ';')
        ++m_at;
    else if (m_last != Token::Open || !absl::ascii_isalpha(symbol)) // Some servers leave out the first semicolon.
        refuseCharacter();
    scanNode();
    return m_last = Token::Node;
}

char Scanner::peek()
{
    m_at = pastBlanks(m_text, m_at);
    return m_at == m_text.size() ? ')' : m_text[m_at];
}

void Scanner::scanNode()
{
    const std::size_t start = m_at;
    while (absl::ascii_isalpha(peek())) {
        m_at = pastName(m_text, m_at);
        if (peek() != '[')
            refuseCharacter();
        while (peek() == '[') {
            const std::size_t end = endOfValue(m_text, m_at);
            if (end == nowhere)
                throw InputError(translatable("record", "The bracket at %1 is never closed."), placeIn(m_text, m_at));
            m_at = end + 1;
        }
    }
    m_node = m_text.substr(start, m_at - start);
}

void Scanner::refuseCharacter() const
{
    if (m_at == m_text.size())
        throw InputError(translatable("record", "The SGF text ends at %1, inside a property."), placeIn(m_text, m_at));
    throw InputError(translatable("record", "SGF does not allow %1 at %2."), quotedCharacterAt(m_text, m_at),
                     placeIn(m_text, m_at));
}

std::optional<Property> takeProperty(std::string_view &node)
{
    const std::size_t start = pastBlanks(node, 0);
    const std::string_view spelling = node.substr(start, pastName(node, start) - start);
    if (spelling.empty())
        return std::nullopt;
    Property property{propertyName(spelling)};
    node.remove_prefix(start + spelling.size());
    const std::string_view rest = node;
    while (takeValue(node)) {
    }
    property.values = rest.substr(0, rest.size() - node.size());
    return property;
}

std::optional<std::string_view> takeValue(std::string_view &values)
{
    const std::size_t start = pastBlanks(values, 0);
    const std::size_t end = standsAt(values, start, '[') ? endOfValue(values, start) : nowhere;
    if (end == nowhere)
        return std::nullopt;
    const std::string_view value = values.substr(start + 1, end - start - 1);
    values.remove_prefix(end + 1);
    return value;
}

std::optional<std::string_view> findValue(std::string_view node, std::string_view name)
{
    while (std::optional<Property> property = takeProperty(node))
        if (property->name == name)
            return takeValue(property->values);
    return std::nullopt;
}

void append(std::string &node, const Property &property)
{
    node += property.name;
    std::string_view values = property.values;
    while (const std::optional<std::string_view> value = takeValue(values))
        node.append("[").append(*value).append("]");
}

void addValues(std::string &node, std::string_view name, std::string_view values)
{
    std::string_view rest = node;
    while (const std::optional<Property> property = takeProperty(rest))
        if (property->name == name) {
            node.insert(node.size() - rest.size(), values);
            return;
        }
    node.append(name).append(values);
}

std::string withValue(std::string_view node, std::string_view name, std::string_view text)
{
    std::string result;
    while (const std::optional<Property> property = takeProperty(node))
        if (property->name != name)
            append(result, *property);
    if (!text.empty())
        result.append(name).append("[").append(escaped(text)).append("]");
    return result;
}

std::string unescaped(std::string_view value)
{
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool isEscaped = value[at] == '\\' && at + 1 < value.size();
        at += isEscaped ? 1 : 0;
        if (value[at] != '\r' && value[at] != '\n') {
            text += value[at];
            continue;
        }
        at += standsAt(value, at + 1, value[at] == '\r' ? '\n' : '\r') ? 1 : 0;
        if (!isEscaped)
            text += '\n';
    }
    return text;
}

std::string escaped(std::string_view text)
{
    std::string value;
    for (const char byte : text) {
        if (byte == ']' || byte == '\\' || byte == ':')
            value += '\\';
        value += byte;
    }
    return value;
}

void disarmTrailBytes(std::string &text)
{
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (isAscii(text[at - 1]))
            continue;
        if (text[at] == '\\')
            text[at++] = '?';
        if (standsAt(text, at, ']') && !canFollowValue(text, at + 1))
            text[at] = '?';
    }
}

std::string excerptOf(std::string_view value)
{
    constexpr std::size_t longest = 24;
    std::string excerpt(value.substr(0, longest));
    std::ranges::replace_if(excerpt, std::not_fn(absl::ascii_isprint), '?');
    return value.size() > longest ? excerpt + "..." : excerpt;
}

} // namespace liberty::record::sgf
