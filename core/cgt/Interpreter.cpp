#include "core/cgt/Interpreter.h"

#include "core/cgt/Operators.h"
#include "core/cgt/Parser.h"
#include "core/text/Place.h"

namespace liberty::cgt {

Interpreter::Interpreter(Arithmetic &arithmetic, const Vocabulary &vocabulary)
    : m_arithmetic(arithmetic),
      m_vocabulary(vocabulary),
      m_thermography(arithmetic),
      m_lease(arithmetic.budget().memory())
{
}

Evaluation Interpreter::run(const Program &program)
try {
    const Evaluation result = execute(program);
    if (!program.defines.empty()) {
        if (const auto *list = std::get_if<std::vector<Game>>(&result))
            m_lease.draw(list->size() * sizeof(Game));
        m_lease.makeRoom(m_definitions);
        m_definitions[program.defines] = result;
    }
    return result;
} catch (const Undefined &error) {
    throw Undefined(faultAt(program.text, m_place, error.message()));
} catch (const InputError &error) {
    throw InputError(faultAt(program.text, m_place, error.message()));
}

void Interpreter::requireKnownNames(const Program &program) const
{
    for (const Program::Step &step : program.steps)
        if (const auto *name = std::get_if<Program::Name>(&step.action)) {
            try {
                meaningOf(name->spelling);
            } catch (const InputError &error) {
                throw InputError(faultAt(program.text, step.place, error.message()));
            }
        }
}

Evaluation Interpreter::execute(const Program &program)
{
    std::vector<Operand> stack;
    const auto callOn = [&](std::size_t count) {
        return Call(m_arithmetic, m_thermography, std::span(stack).last(count), m_place);
    };
    for (std::size_t next = 0; next < program.steps.size();) {
        const auto &[place, action] = program.steps[next++];
        m_arithmetic.meter().tick();
        m_place = place;
        if (const auto *named = std::get_if<NumberUpStar>(&action)) {
            stack.push_back({m_arithmetic.store().named(*named), place});
        } else if (const auto *name = std::get_if<Program::Name>(&action)) {
            const std::optional<Evaluation> meaning = meaningOf(name->spelling);
            stack.push_back({meaning ? *meaning : m_vocabulary.constants.at(inLowerCase(name->spelling))(), place});
        } else if (const auto *reading = std::get_if<Program::Reading>(&action)) {
            stack.push_back({read(*reading), place});
        } else if (const auto *application = std::get_if<Program::Application>(&action)) {
            const std::size_t count = application->operands;
            Operand result{application->operation(callOn(count)),
                           count == 0 ? place : std::min(place, stack[stack.size() - count].place)};
            stack.resize(stack.size() - count);
            stack.push_back(std::move(result));
        } else if (const auto &shortcut = std::get<Program::Shortcut>(action);
                   callOn(1).truth(0) == shortcut.deciding) {
            next = shortcut.to;
        } else {
            stack.pop_back();
        }
    }
    return stack.back().value;
}

std::optional<Evaluation> Interpreter::meaningOf(std::string_view name) const
{
    if (const auto defined = m_definitions.find(name); defined != m_definitions.end())
        return defined->second;
    if (std::optional<Evaluation> earlier = m_vocabulary.earlier ? m_vocabulary.earlier(name) : std::nullopt)
        return earlier;
    const std::string word = inLowerCase(name);
    if (word == "over" || word == "under")
        return Loopy(Game::Zero, word == "over" ? Loop::Over : Loop::Under);
    if (word == "true" || word == "false")
        return word == "true";
    if (m_vocabulary.constants.contains(word))
        return std::nullopt;
    if (functionNamed(word) || m_vocabulary.functions.contains(word))
        throw InputError(translatable("cgt", "'%1' is a function, and needs its argument in parentheses."), name);
    throw unknownName(name);
}

Loopy Interpreter::read(const Program::Reading &reading)
{
    const std::pair key(reading.function, reading.argument);
    if (const auto known = m_readings.find(key); known != m_readings.end())
        return known->second;
    const Loopy game = m_vocabulary.functions.at(reading.function)(reading.argument);
    return m_readings[key] = game;
}

Evaluation evaluate(std::string_view text, Arithmetic &arithmetic, const Vocabulary &vocabulary)
{
    Interpreter interpreter(arithmetic, vocabulary);
    Parser parser(text, vocabulary);
    Evaluation result;
    do
        result = interpreter.run(parser.statement());
    while (!parser.atEnd());
    return result;
}

} // namespace liberty::cgt
