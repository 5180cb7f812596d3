#include "core/cgt/Parser.h"

#include "core/cgt/Symbols.h"
#include "core/text/Place.h"

namespace liberty::cgt {

namespace {

Operation operationNamed(std::string_view name)
{
    return functionNamed(name)->operation;
}

Evaluation sameTruth(const Call &call)
{
    return call.truth(0);
}

} // namespace

Message faultAt(std::string_view text, std::size_t offset, const Message &cause)
{
    return {translatable("cgt", "At %1: %2"), placeIn(text, offset), cause};
}

InputError unknownName(std::string_view name)
{
    return InputError(translatable("cgt", "The name '%1' is unknown."), name.substr(0, 40));
}

Parser::Parser(std::string_view text, const Vocabulary &vocabulary)
    : m_scanner(text), m_vocabulary(vocabulary), m_program{text}
{
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(';', start), text.size());
        if (end - start > maxExpressionBytes)
            throw InputError(translatable("cgt", "The expression is past the limit of 1 MB."));
        start = end + 1;
    }
}

Program Parser::statement()
try {
    m_program.defines = acceptDefinedName();
    either();
    const bool isClosed = m_scanner.accept({";"});
    if (!atEnd() && m_program.defines.empty())
        failExpecting(translatable("cgt", "an operator or the end"));
    if (!atEnd() && !isClosed)
        expect(";");
    return std::exchange(m_program, {m_program.text});
} catch (const InputError &error) {
    throw InputError(faultAt(m_program.text, m_place, error.message()));
}

std::string_view Parser::acceptDefinedName()
{
    m_place = m_scanner.offset();
    const std::string_view name = m_scanner.acceptWord();
    if (name.empty() || !m_scanner.accept({":="})) {
        m_scanner.seek(m_place);
        return {};
    }
    if (Scanner(name).acceptNamedGame())
        throw InputError(translatable("cgt", "'%1' is a multiple of down, and cannot be defined."), name);
    return name;
}

void Parser::either()
{
    chain("or", true, &Parser::both);
}

void Parser::both()
{
    chain("and", false, &Parser::comparison);
}

void Parser::chain(std::string_view keyword, bool deciding, void (Parser::*operand)())
{
    (this->*operand)();
    for (std::size_t place = m_scanner.offset(); m_scanner.acceptKeyword(keyword); place = m_scanner.offset()) {
        const std::size_t shortcut = m_program.steps.size();
        m_program.steps.emplace_back();
        (this->*operand)();
        apply(place, sameTruth, 1);
        m_program.steps[shortcut] = {place, Program::Shortcut{deciding, m_program.steps.size()}};
    }
}

void Parser::comparison()
{
    std::size_t place = m_scanner.offset();
    // Before anything but an operand it is a name like any other.
    if (m_scanner.acceptKeyword("not") && m_scanner.seesOperand()) {
        descend();
        comparison();
        --m_depth;
        return apply(place, symbols::opposite, 1);
    }
    m_scanner.seek(place);
    sum();
    place = m_scanner.offset();
    for (const symbols::Relation &relation : symbols::relations())
        if (m_scanner.accept({relation.symbol})) {
            sum();
            return apply(place, relation.operation, 2);
        }
}

/// A sign that starts a term also joins it to the sum, so 3+-1 is 3 plus ±1.
void Parser::sum()
{
    for (ordinalSum();;) {
        const std::size_t place = m_scanner.offset();
        if (acceptSubscripted()) {
            methods();
        } else if (m_scanner.sees({"+-", "±"}) || m_scanner.accept({"+"})) {
            ordinalSum();
        } else if (m_scanner.accept({"-", "−"})) {
            ordinalSum();
            apply(place, symbols::minus, 1);
        } else {
            return;
        }
        apply(place, symbols::plus, 2);
    }
}

void Parser::ordinalSum()
{
    product();
    for (std::size_t place = m_scanner.offset(); !m_scanner.sees({":="}) && m_scanner.accept({":"});
         place = m_scanner.offset()) {
        product();
        apply(place, operationNamed("OrdinalSum"), 2);
    }
}

void Parser::product()
{
    term();
    for (std::size_t place = m_scanner.offset(); m_scanner.accept({"*", "×", "·"}); place = m_scanner.offset()) {
        term();
        apply(place, symbols::times, 2);
    }
}

void Parser::term()
{
    descend();
    signedTerm();
    --m_depth;
}

void Parser::signedTerm()
{
    const std::size_t place = m_place;
    if (m_scanner.accept({"+-", "±"})) {
        plusMinus();
        apply(place, symbols::plusMinus, 1);
    } else if (acceptSubscripted() || acceptLiteral()) {
        methods();
    } else if (m_scanner.accept({"-", "−"})) {
        term();
        apply(place, symbols::minus, 1);
    } else if (m_scanner.accept({"+"})) {
        term();
    } else {
        primary();
        methods();
    }
}

void Parser::plusMinus()
{
    const std::size_t place = m_scanner.offset();
    if (m_scanner.accept({"("})) {
        if (const std::size_t count = list(); count > 1)
            apply(place, symbols::joined, count);
        expect(")");
    } else if (m_scanner.accept({"{"})) {
        braces(true);
    } else {
        return term();
    }
    methods();
}

void Parser::methods()
{
    for (;;) {
        const std::size_t place = m_scanner.offset();
        if (m_scanner.accept({"["})) {
            sum();
            expect("]");
            apply(place, symbols::item, 2);
            continue;
        }
        if (!m_scanner.accept({"."}))
            return;
        m_place = m_scanner.offset();
        std::string name(m_scanner.acceptWord());
        if (name.empty())
            failExpecting(translatable("cgt", "the name of a function"));
        if (functionNamed("Left" + name) && m_scanner.accept({"("})) { // CGSuite's G.Options(Left).
            name.insert(0, m_scanner.acceptWord());
            expect(")");
        }
        const Function *function = functionNamed(name);
        if (!function)
            throw unknownName(name);
        arguments(*function, 1, place);
    }
}

void Parser::primary()
{
    const std::size_t place = m_scanner.offset();
    if (m_scanner.accept({"{"})) {
        braces(false);
    } else if (m_scanner.accept({"("})) {
        either();
        expect(")");
    } else if (m_scanner.accept({"["})) {
        apply(place, symbols::joined, m_scanner.sees({"]"}) ? 0 : list());
        expect("]");
    } else {
        word();
    }
}

bool Parser::acceptSubscripted()
{
    const std::size_t place = m_scanner.offset();
    const std::optional<Dyadic> subscript = m_scanner.acceptSubscriptedSign();
    if (subscript) {
        push(place, {std::max(*subscript, -*subscript)});
        apply(place, operationNamed(*subscript > 0 ? "Tiny" : "Miny"), 1);
    }
    return subscript.has_value();
}

/// A named game or, as CGSuite prints them, 1^[2]*, v<3> and 3Tiny(1).
bool Parser::acceptLiteral()
{
    const std::size_t place = m_scanner.offset();
    const std::optional<NumberUpStar> name = m_scanner.acceptNamedGame();
    if (!name)
        return false;
    const bool mayHavePower = std::abs(name->ups) == 1 && name->nimber == 0;
    if (const std::optional<Scanner::Power> power = mayHavePower ? m_scanner.takePower() : std::nullopt) {
        push(place, {name->number, 0, m_scanner.takeNimber()});
        push(place, {.ups = 1});
        push(place, {power->exponent});
        apply(place, operationNamed(power->isSum ? "PowTo" : "Pow"), 2);
        if (name->ups < 0)
            apply(place, symbols::minus, 1);
        apply(place, symbols::plus, 2);
        return true;
    }
    push(place, *name);
    if (m_scanner.touches({"Tiny(", "Miny("})) {
        word();
        apply(place, symbols::plus, 2);
    }
    return true;
}

void Parser::word()
{
    m_place = m_scanner.offset();
    const std::string_view spelling = m_scanner.acceptWord();
    if (spelling.empty())
        failExpecting(translatable("cgt", "a game"));
    if (!m_scanner.sees({"("})) {
        m_program.steps.push_back({m_place, Program::Name{spelling}});
    } else if (const std::string name = inLowerCase(spelling); m_vocabulary.functions.contains(name)) {
        expect("(");
        m_program.steps.push_back({m_scanner.offset(), Program::Reading{name, m_scanner.acceptRawArgument()}});
        expect(")");
    } else if (const Function *function = functionNamed(name)) {
        arguments(*function, 0, m_place);
    } else {
        throw unknownName(spelling);
    }
}

void Parser::arguments(const Function &function, std::size_t given, std::size_t place)
{
    if (m_scanner.accept({"("})) {
        given += m_scanner.sees({")"}) ? 0 : list();
        expect(")");
    }
    m_place = place;
    if (given != function.arity())
        throw InputError(translatable("cgt", "This function is written %1(%2)."), function.name, function.parameters);
    apply(place, function.operation, given);
}

std::size_t Parser::list()
{
    std::size_t count = 0;
    do {
        sum();
        ++count;
    } while (m_scanner.accept({","}));
    return count;
}

/// The longest run of bars divides Left's options from Right's.
void Parser::braces(bool mayLackBar)
{
    std::vector<int> openBars; // Each shorter than the one before it.
    for (bool hasBar = false;; hasBar = true) {
        const std::size_t start = m_scanner.offset();
        if (const std::size_t count = m_scanner.sees({"|", "}"}) ? 0 : list(); count != 1)
            apply(start, symbols::joined, count);
        m_place = m_scanner.offset();
        const bool isClosed = m_scanner.accept({"}"});
        const int bars = isClosed ? std::numeric_limits<int>::max() : m_scanner.acceptBars();
        if (bars == 0)
            failExpecting(translatable("cgt", "',', '|' or '}'"));
        for (; !openBars.empty() && openBars.back() < bars; openBars.pop_back())
            apply(start, symbols::form, 2);
        if (isClosed && !hasBar && !mayLackBar)
            throw InputError(translatable("cgt", "These braces need a bar between Left's options and Right's."));
        if (isClosed)
            return;
        if (!openBars.empty() && openBars.back() == bars)
            throw InputError(translatable("cgt", "It is unclear which bar divides the game: add braces or a bar."));
        openBars.push_back(bars);
    }
}

void Parser::apply(std::size_t place, Operation operation, std::size_t operands)
{
    m_program.steps.push_back({place, Program::Application{operation, operands}});
}

void Parser::descend()
{
    m_place = m_scanner.offset();
    if (m_depth++ > maxExpressionDepth)
        throw InputError(translatable("cgt", "The expression is nested past the limit of %1."), maxExpressionDepth);
}

void Parser::expect(std::string_view symbol)
{
    if (!m_scanner.accept({symbol}))
        failExpecting({translatable("cgt", "'%1'"), symbol});
}

void Parser::failExpecting(const Message &wanted)
{
    m_place = m_scanner.offset();
    m_scanner.failExpecting(wanted);
}

} // namespace liberty::cgt
