#include "core/cgt/Notation.h"

#include "core/cgt/Scanner.h"
#include "core/cgt/Summary.h"

#include <ostream>
#include <sstream>

namespace liberty::cgt {
namespace {

std::string nameText(const NumberUpStar &name, Notation notation)
{
    const bool isTypeset = notation == Notation::Typeset;
    std::string text;
    if (name.number != 0 || (name.ups == 0 && name.nimber == 0))
        text = toText(name.number, notation);
    if (notation == Notation::CgSuite && !text.empty() && (name.ups != 0 || name.nimber != 0))
        text += '+';
    const std::string arrow = name.ups > 0 ? (isTypeset ? "↑" : "^") : (isTypeset ? "↓" : "v");
    if (const int arrows = std::abs(name.ups); arrows > 2)
        text += arrow + std::to_string(arrows);
    else if (arrows > 0)
        text += arrows == 2 ? arrow + arrow : arrow;
    if (name.nimber > 0)
        text += name.nimber == 1 ? "*" : "*" + std::to_string(name.nimber);
    return text;
}

class Printer {
public:
    Printer(const GameStore &store, Notation notation, std::size_t maxLength)
        : m_store(store), m_notation(notation), m_room(static_cast<std::ptrdiff_t>(maxLength))
    {
    }

    std::optional<std::string> textOf(Game game)
    {
        print(game);
        return m_room < 0 ? std::nullopt : std::optional(std::move(m_text));
    }

private:
    /// More than three bars are harder to count than braces.
    static constexpr int maxBars = 3;

    void append(std::string_view text)
    {
        m_text += text;
        m_room -= std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
    }

    bool isForPeople() const { return m_notation == Notation::Terminal || m_notation == Notation::Typeset; }
    bool isSwitch(Game game) const { return isForPeople() && m_store.negative(game) == game; }

    /// G, if `game` is {0 || 0 | -G} and G is above every infinitesimal.
    std::optional<Game> tinySubscript(Game game) const
    {
        const auto isZeroAgainstOne = [&](Game g) {
            return m_store.left(g).size() == 1 && m_store.left(g)[0] == Game::Zero && m_store.right(g).size() == 1;
        };
        if (!isForPeople() || !isZeroAgainstOne(game) || !isZeroAgainstOne(m_store.right(game)[0]))
            return std::nullopt;
        const Game subscript = m_store.negative(m_store.right(m_store.right(game)[0])[0]);
        return m_store.rightStop(subscript) > 0 ? std::optional(subscript) : std::nullopt;
    }

    bool needsBraces(Game game) const
    {
        return !m_store.nameOf(game) && !isSwitch(game) && !tinySubscript(game) &&
               !tinySubscript(m_store.negative(game));
    }

    /// The bars that `game` takes when every option that stands alone drops its braces. Gives up past `limit`.
    int barsOf(Game game, int limit) const
    {
        int inner = 0;
        for (const Options side : {m_store.left(game), m_store.right(game)})
            if (side.size() == 1 && needsBraces(side[0]))
                inner = std::max(inner, limit > 1 ? barsOf(side[0], limit - 1) : 1);
        return inner + 1;
    }

    void print(Game game)
    {
        if (m_room < 0)
            return;
        if (const std::optional<NumberUpStar> name = m_store.nameOf(game)) {
            append(nameText(*name, m_notation));
        } else if (isSwitch(game)) {
            printSwitch(m_store.left(game));
        } else if (const std::optional<Game> tiny = tinySubscript(game)) {
            printTiny("Tiny(", "+", *tiny);
        } else if (const std::optional<Game> miny = tinySubscript(m_store.negative(game))) {
            printTiny("Miny(", "−", *miny);
        } else {
            append("{");
            printSides(game);
            append("}");
        }
    }

    void printSides(Game game)
    {
        const int wanted = isForPeople() ? barsOf(game, maxBars) : 1;
        const int bars = wanted > maxBars ? 1 : wanted;
        const auto printSide = [&](Options side) {
            if (bars > 1 && side.size() == 1 && needsBraces(side[0]))
                printSides(side[0]);
            else
                printList(side);
        };
        printSide(m_store.left(game));
        append(isForPeople() ? " " + std::string(bars, '|') + " " : "|");
        printSide(m_store.right(game));
    }

    void printList(Options options)
    {
        std::string_view separator;
        for (const Game option : inPrintOrder(m_store, options)) {
            append(separator);
            print(option);
            separator = isForPeople() ? ", " : ",";
        }
    }

    void printSwitch(Options options)
    {
        const bool isBare = options.size() == 1 && (m_store.isNumber(options[0]) || needsBraces(options[0]));
        append(isBare ? "±" : "±(");
        printList(options);
        append(isBare ? "" : ")");
    }

    void printTiny(std::string_view function, std::string_view sign, Game subscript)
    {
        if (m_notation == Notation::Typeset && m_store.isNumber(subscript)) {
            append(sign);
            for (const char symbol : m_store.leftStop(subscript).toString())
                append(symbol == '/' ? "/" : subscriptDigits[symbol - '0']);
        } else {
            append(function);
            print(subscript);
            append(")");
        }
    }

    const GameStore &m_store;
    Notation m_notation;
    std::ptrdiff_t m_room;
    std::string m_text;
};

} // namespace

std::optional<std::string> toText(const Value &value, Notation notation, std::size_t maxLength)
{
    std::optional<std::string> text = Printer(*value.store, notation, maxLength).textOf(value.game);
    if (!text || value.loop == Loop::None)
        return text;
    const std::string loop = value.loop == Loop::Over ? "over" : "under";
    return value.game == Game::Zero ? loop : *text + (notation == Notation::Plain ? "+" : " + ") + loop;
}

std::string toText(Dyadic number, Notation notation)
{
    return number < 0 && notation == Notation::Typeset ? "−" + (-number).toString() : number.toString();
}

GameList inPrintOrder(const GameStore &store, Options options)
{
    GameList sorted(options.begin(), options.end());
    std::ranges::sort(sorted, {}, [&](Game game) {
        return std::tuple(store.height(game), -store.leftStop(game), -store.rightStop(game), store.fingerprint(game));
    });
    return sorted;
}

void writeForm(std::ostream &out, const Value &value, Notation notation)
{
    const GameStore &store = *value.store;
    absl::flat_hash_map<Game, std::size_t> labels;
    const auto reference = [&](Game game) {
        const std::optional<NumberUpStar> name = store.nameOf(game);
        return name ? nameText(*name, notation) : "g" + std::to_string(labels.at(game));
    };
    const auto list = [&](Options options) {
        std::string text;
        for (const Game option : inPrintOrder(store, options))
            text += (text.empty() ? "" : ",") + reference(option);
        return text;
    };
    for (const Game game : subgames(store, value.game)) {
        if (store.nameOf(game))
            continue;
        labels.emplace(game, labels.size() + 1);
        out << reference(game) << " := {" << list(store.left(game)) << '|' << list(store.right(game)) << "};\n";
    }
    out << reference(value.game)
        << (value.loop == Loop::None   ? ""
            : value.loop == Loop::Over ? "+over"
                                       : "+under")
        << '\n';
}

std::string toFullText(const Value &value, Notation notation)
{
    if (const std::optional<std::string> text = toText(value, notation))
        return *text;
    std::ostringstream form;
    writeForm(form, value, notation == Notation::CgSuite ? notation : Notation::Plain);
    return form.str();
}

} // namespace liberty::cgt
