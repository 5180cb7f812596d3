#include "core/cgt/Parser.h"

#include "core/cgt/Scanner.h"
#include "core/cgt/Thermograph.h"

#include <cctype>

namespace liberty::cgt {
namespace {

/// A comparison holds if the outcome of the difference is among these.
struct Relation {
    std::string_view symbol;
    std::string_view outcomes;
};
constexpr std::array<Relation, 10> relations{{{"==", "P"},
                                              {"!=", "LRN"},
                                              {"≠", "LRN"},
                                              {"<=", "RP"},
                                              {"≤", "RP"},
                                              {">=", "LP"},
                                              {"≥", "LP"},
                                              {"<>", "N"},
                                              {"<", "R"},
                                              {">", "L"}}};

/// The options between two runs of bars, and the run before them.
struct Stretch {
    int barsBefore = 0;
    std::size_t barsOffset = 0;
    GameList options;
};

class Parser {
public:
    Parser(std::string_view text, Arithmetic &arithmetic, const Vocabulary &vocabulary)
        : m_scanner(text),
          m_arithmetic(arithmetic),
          m_vocabulary(vocabulary),
          m_thermography(arithmetic),
          m_lease(arithmetic.budget().memory())
    {
    }

    Evaluation program()
    {
        try {
            return statements();
        } catch (const InputError &error) {
            m_scanner.fail(m_place, error.message());
        }
    }

private:
    Evaluation statements()
    {
        while (const std::optional<std::string_view> name = acceptDefinedName()) {
            const Loopy game = sum();
            m_lease.makeRoom(m_definitions);
            m_definitions[*name] = game;
            const bool isClosed = m_scanner.accept({";"});
            if (m_scanner.atEnd())
                return game;
            if (!isClosed)
                expect(";");
        }
        const Evaluation result = comparison();
        m_scanner.accept({";"});
        if (!m_scanner.atEnd())
            failExpecting(translatable("cgt", "an operator or the end"));
        return result;
    }

    std::optional<std::string_view> acceptDefinedName()
    {
        const std::size_t start = m_scanner.offset();
        const std::string_view name = m_scanner.acceptWord();
        if (name.empty() || !m_scanner.accept({":="})) {
            m_scanner.seek(start);
            return std::nullopt;
        }
        m_place = start;
        if (Scanner(name).acceptNamedGame())
            throw InputError(translatable("cgt", "'%1' is a multiple of down, and cannot be defined."), name);
        return name;
    }

    Evaluation comparison()
    {
        const Loopy left = sum();
        for (const Relation &relation : relations)
            if (m_scanner.accept({relation.symbol})) {
                const char outcome = letterOf(compare(m_arithmetic, left, sum()));
                return relation.outcomes.find(outcome) != std::string_view::npos;
            }
        return left;
    }

    /// A sign that starts a term also joins it to the sum, so 3+-1 is 3 plus ±1.
    Loopy sum()
    {
        Loopy total = term();
        for (;;) {
            const std::size_t start = m_scanner.offset();
            Loopy next;
            if (const std::optional<Game> tiny = acceptSubscripted())
                next = *tiny;
            else if (m_scanner.sees({"+-", "±"}) || m_scanner.accept({"+"}))
                next = term();
            else if (m_scanner.accept({"-", "−"}))
                next = negative(term());
            else
                return total;
            m_place = start;
            total = cgt::sum(m_arithmetic, total, next);
        }
    }

    static Game shortOf(Loopy game)
    {
        if (game.loop != Loop::None)
            throw InputError(translatable(
                "cgt", "Over and under can be added, negated and compared, but only a short game can stand here."));
        return game.base;
    }

    Loopy term()
    {
        m_arithmetic.meter().tick();
        m_place = m_scanner.offset();
        if (m_depth++ > maxExpressionDepth)
            throw InputError(translatable("cgt", "The expression is nested past the limit of %1."), maxExpressionDepth);
        const Loopy game = unguardedTerm();
        --m_depth;
        return game;
    }

    Loopy unguardedTerm()
    {
        if (m_scanner.accept({"+-", "±"}))
            return plusMinus();
        if (const std::optional<Game> tiny = acceptSubscripted())
            return *tiny;
        if (const std::optional<NumberUpStar> name = m_scanner.acceptNamedGame())
            return m_arithmetic.store().named(*name);
        if (m_scanner.accept({"-", "−"}))
            return negative(term());
        if (m_scanner.accept({"+"}))
            return term();
        if (m_scanner.accept({"{"}))
            return formOf(stretches());
        if (m_scanner.sees({"("}))
            return parenthesised();
        return word();
    }

    std::optional<Game> acceptSubscripted()
    {
        const std::optional<Dyadic> subscript = m_scanner.acceptSubscriptedSign();
        if (!subscript)
            return std::nullopt;
        const Game tiny = m_arithmetic.tiny(m_arithmetic.number(std::max(*subscript, -*subscript)));
        return *subscript > 0 ? tiny : m_arithmetic.negative(tiny);
    }

    Loopy parenthesised()
    {
        expect("(");
        const Loopy game = sum();
        expect(")");
        return game;
    }

    GameList list()
    {
        GameList games;
        do
            games.push_back(shortOf(sum()));
        while (m_scanner.accept({","}));
        return games;
    }

    Game plusMinus()
    {
        GameList left;
        if (m_scanner.accept({"("})) {
            left = list();
            expect(")");
        } else if (m_scanner.accept({"{"})) {
            left = optionsIn(stretches());
        } else {
            left = {shortOf(term())};
        }
        GameList right;
        for (const Game option : left)
            right.push_back(m_arithmetic.negative(option));
        return m_arithmetic.make(left, right);
    }

    /// All that stands between an opening brace, already read, and its closing one.
    std::vector<Stretch> stretches()
    {
        std::vector<Stretch> found(1);
        for (;;) {
            if (!m_scanner.sees({"|", "}"}))
                found.back().options = list();
            m_place = m_scanner.offset();
            if (m_scanner.accept({"}"}))
                return found;
            const int bars = m_scanner.acceptBars();
            if (bars == 0)
                failExpecting(translatable("cgt", "',', '|' or '}'"));
            found.push_back({bars, m_place, {}});
        }
    }

    GameList optionsIn(std::span<const Stretch> side)
    {
        return side.size() == 1 ? side[0].options : GameList{formOf(side)};
    }

    /// The longest run of bars divides Left's options from Right's.
    Game formOf(std::span<const Stretch> all)
    {
        if (all.size() == 1)
            throw InputError(translatable("cgt", "These braces need a bar between Left's options and Right's."));
        const auto divider = std::ranges::max_element(all.subspan(1), {}, &Stretch::barsBefore);
        const auto rival = std::ranges::find(divider + 1, all.end(), divider->barsBefore, &Stretch::barsBefore);
        if (rival != all.end()) {
            m_place = rival->barsOffset;
            throw InputError(translatable("cgt", "It is unclear which bar divides the game: add braces or a bar."));
        }
        const GameList left = optionsIn({all.begin(), divider});
        return m_arithmetic.make(left, optionsIn({divider, all.end()}));
    }

    Loopy word()
    {
        const std::string_view spelled = m_scanner.acceptWord();
        if (spelled.empty())
            failExpecting(translatable("cgt", "a game"));
        if (const auto defined = m_definitions.find(spelled); defined != m_definitions.end())
            return defined->second;
        std::string name(spelled);
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
        if (name == "tiny")
            return m_arithmetic.tiny(shortOf(parenthesised()));
        if (name == "miny")
            return m_arithmetic.negative(m_arithmetic.tiny(shortOf(parenthesised())));
        if (name == "over" || name == "under")
            return {Game::Zero, name == "over" ? Loop::Over : Loop::Under};
        if (name == "cool")
            return cooling();
        if (const auto constant = m_vocabulary.constants.find(name); constant != m_vocabulary.constants.end())
            return constant->second();
        const auto function = m_vocabulary.functions.find(name);
        if (function == m_vocabulary.functions.end())
            throw InputError(translatable("cgt", "The name '%1' is unknown."), spelled.substr(0, 40));
        expect("(");
        const std::size_t start = m_scanner.offset();
        const std::string_view argument = m_scanner.acceptRawArgument();
        expect(")");
        m_place = start;
        return function->second(argument);
    }

    Game cooling()
    {
        expect("(");
        const Game game = shortOf(sum());
        expect(",");
        const std::size_t start = m_scanner.offset();
        const Game temperature = shortOf(sum());
        expect(")");
        m_place = start;
        if (!m_arithmetic.store().isNumber(temperature))
            throw InputError(translatable("cgt", "A game is cooled by a number that is not negative."));
        return m_thermography.cooled(game, m_arithmetic.store().leftStop(temperature));
    }

    void expect(std::string_view symbol)
    {
        if (!m_scanner.accept({symbol}))
            failExpecting({translatable("cgt", "'%1'"), symbol});
    }

    [[noreturn]] void failExpecting(const Message &wanted)
    {
        m_place = m_scanner.offset();
        m_scanner.failExpecting(wanted);
    }

    Scanner m_scanner;
    Arithmetic &m_arithmetic;
    const Vocabulary &m_vocabulary;
    Thermography m_thermography;
    MemoryLease m_lease;
    absl::flat_hash_map<std::string_view, Loopy> m_definitions;
    std::size_t m_place = 0; ///< Where an error would be reported now.
    int m_depth = 0;
};

} // namespace

Evaluation evaluate(std::string_view text, Arithmetic &arithmetic, const Vocabulary &vocabulary)
{
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(';', start), text.size());
        if (end - start > maxExpressionBytes)
            throw InputError(translatable("cgt", "The expression is past the limit of 1 MB."));
        start = end + 1;
    }
    return Parser(text, arithmetic, vocabulary).program();
}

} // namespace liberty::cgt
