#pragma once

#include <optional>
#include <string>
#include <string_view>

/// The grammar of SGF, on decoded text. Nothing here knows what a property means.
namespace liberty::record::sgf {

/// The offset of the next parenthesis that starts a game, or npos. Old files have other text round their games.
std::size_t findGame(std::string_view text, std::size_t from = 0);

/// The value of CA in the root of a game that is not decoded yet, or an empty string.
std::string_view declaredEncoding(std::string_view bytes);

/// Follows the parentheses of one game after another, piece by piece. It checks nothing.
class Nesting {
public:
    /// Outside a game, the piece must start with the next.
    void read(std::string_view piece);
    bool isInGame() const { return m_depth > 0; }

private:
    std::size_t m_depth = 0;
    bool m_isInValue = false;
    bool m_isEscaped = false;
};

/// Splits one game into parentheses and nodes. Throws InputError with the place of a mistake.
class Scanner {
public:
    enum class Token { Open, Close, Node };

    /// `start` comes from findGame().
    Scanner(std::string_view text, std::size_t start) : m_text(text), m_at(start) {}

    /// Nothing once the game's last parenthesis has closed.
    std::optional<Token> next();
    /// The properties of the latest node, for takeProperty().
    std::string_view node() const { return m_node; }
    std::size_t offset() const { return m_at; }
    std::size_t depth() const { return m_depth; }
    /// Parentheses that it has closed itself, since the text ended.
    std::size_t missingParentheses() const { return m_missing; }

private:
    /// The next character that is not blank. The end of the text closes what is open.
    char peek();
    void scanNode();
    [[noreturn]] void refuseCharacter() const;

    std::string_view m_text;
    std::size_t m_at;
    std::size_t m_depth = 0;
    std::size_t m_missing = 0;
    std::optional<Token> m_last;
    std::string_view m_node;
};

struct Property {
    std::string name;        ///< As in FF[4]: "AddBlack" is "AB".
    std::string_view values; ///< In their brackets, for takeValue().
};

// These take from the front of text that a Scanner has passed. A value keeps its escapes.
std::optional<Property> takeProperty(std::string_view &node);
std::optional<std::string_view> takeValue(std::string_view &values);
/// The first value of the first property of that name.
std::optional<std::string_view> findValue(std::string_view node, std::string_view name);

/// Adds a property to a node's text, without the blanks between its values.
void append(std::string &node, const Property &property);

/// Adds values in their brackets to the property of that name, which a node may have only once.
void addValues(std::string &node, std::string_view name, std::string_view values);

/// A node's text in which the property has that one value, or is left out if the text is empty.
std::string withValue(std::string_view node, std::string_view name, std::string_view text);

/// The text of a value, with plain line ends.
std::string unescaped(std::string_view value);
std::string escaped(std::string_view text);

/// For text that did not decode, where the second byte of a character may look like \ or ]. It blanks out those that
/// cannot be syntax, so that no move is lost to them.
void disarmTrailBytes(std::string &text);

/// The start of a value, short enough for a message.
std::string excerptOf(std::string_view value);

} // namespace liberty::record::sgf
