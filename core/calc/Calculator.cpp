#include "core/calc/Calculator.h"

#include "core/board/BoardText.h"
#include "core/cgt/Parser.h"
#include "core/nopass/EyeValuer.h"
#include "core/placement/Analysis.h"

namespace liberty::calc {
namespace {

cgt::Game eyeValue(std::string_view shape, const Work &work)
{
    cgt::Arithmetic arithmetic(work);
    const nopass::Bounds bounds = nopass::EyeValuer(arithmetic).value(nopass::readEye(shape));
    if (!bounds.isExact())
        throw InputError(translatable("calc", "The eye %1 has no one value, because play in it can cycle. "
                                              "\"liberty eye\" gives its bounds."),
                         shape);
    return bounds.lower;
}

} // namespace

Answer calculate(std::string_view expression, const Work &work, const std::optional<Position> &board,
                 placement::Ruleset ruleset)
{
    const auto valueIn = [&](placement::Ruleset rules, const Position &position) {
        placement::requireLegal(position, rules);
        const nogo::Report report = placement::analyse(placement::Survey(position, rules), {}, work);
        if (!report.summary)
            throw Interrupted(*report.interruption);
        return report.summary->value.game;
    };
    cgt::Vocabulary vocabulary;
    vocabulary.functions["eye"] = [&](std::string_view text) { return eyeValue(text, work); };
    vocabulary.functions["nogo"] = [&](std::string_view text) {
        return valueIn(placement::Ruleset::NoGo, readPosition(text));
    };
    if (board)
        vocabulary.constants["board"] = [&] { return valueIn(ruleset, *board); };

    cgt::Arithmetic arithmetic(work);
    const cgt::Evaluation result = cgt::evaluate(expression, arithmetic, vocabulary);
    if (const bool *holds = std::get_if<bool>(&result))
        return *holds;
    return cgt::summarise(arithmetic, std::get<cgt::Game>(result));
}

} // namespace liberty::calc
