#pragma once

#include "core/cgt/Interpreter.h"
#include "core/cgt/Scanner.h"

namespace liberty::cgt {

/// Both hold for each statement.
constexpr std::size_t maxExpressionBytes = 1 << 20;
constexpr int maxExpressionDepth = 1000;

/// "At column 4: ..."
Message faultAt(std::string_view text, std::size_t offset, const Message &cause);
InputError unknownName(std::string_view name);

/// Turns text into programs, a statement at a time. The grammar is in docs/values.md.
/// Throws InputError with the place of a fault.
class Parser {
public:
    /// Both must outlive it.
    Parser(std::string_view text, const Vocabulary &vocabulary);

    bool atEnd() { return m_scanner.atEnd(); }
    Program statement();

private:
    std::string_view acceptDefinedName();
    // From the loosest binding to the tightest. Each appends the steps that leave one operand.
    void either();
    void both();
    void chain(std::string_view keyword, bool deciding, void (Parser::*operand)());
    void comparison();
    void sum();
    void ordinalSum();
    void product();
    void term();
    void signedTerm();
    void plusMinus();
    void methods();
    void primary();
    bool acceptSubscripted();
    bool acceptLiteral();
    void word();
    void arguments(const Function &function, std::size_t given, std::size_t place);
    /// Leaves an operand for each, and counts them.
    std::size_t list();
    /// After the opening brace. Without `mayLackBar`, a list with no bar is an error.
    void braces(bool mayLackBar);

    void push(std::size_t place, const NumberUpStar &name) { m_program.steps.push_back({place, name}); }
    void apply(std::size_t place, Operation operation, std::size_t operands);
    void descend();
    void expect(std::string_view symbol);
    [[noreturn]] void failExpecting(const Message &wanted);

    Scanner m_scanner;
    const Vocabulary &m_vocabulary;
    Program m_program;
    std::size_t m_place = 0; ///< Where an error would be reported now.
    int m_depth = 0;
};

} // namespace liberty::cgt
