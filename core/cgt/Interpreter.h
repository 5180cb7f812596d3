#pragma once

#include "core/cgt/Program.h"

namespace liberty::cgt {

/// Runs programs, and remembers what they define. For one thread.
class Interpreter {
public:
    /// The vocabulary, and the text of each program, must outlive it.
    Interpreter(Arithmetic &arithmetic, const Vocabulary &vocabulary);

    /// Throws InputError or its kind Undefined, with the place of the fault.
    Evaluation run(const Program &program);
    /// The same for a name that a program uses and that is unknown, without computing anything.
    void requireKnownNames(const Program &program) const;

    Thermography &thermography() { return m_thermography; }

private:
    Evaluation execute(const Program &program);
    /// Nothing if it is a constant of the vocabulary.
    std::optional<Evaluation> meaningOf(std::string_view name) const;
    Loopy read(const Program::Reading &reading);

    Arithmetic &m_arithmetic;
    const Vocabulary &m_vocabulary;
    Thermography m_thermography;
    MemoryLease m_lease;
    absl::flat_hash_map<std::string_view, Evaluation> m_definitions;
    /// A table runs one program for millions of boards.
    std::map<std::pair<std::string, std::string_view>, Loopy> m_readings;
    std::size_t m_place = 0; ///< Where an error would be reported now.
};

/// Evaluates an expression, which definitions such as "g := {1|0};" may precede.
/// Throws InputError with the place of a fault. The grammar is in docs/values.md.
Evaluation evaluate(std::string_view text, Arithmetic &arithmetic, const Vocabulary &vocabulary = {});

} // namespace liberty::cgt
