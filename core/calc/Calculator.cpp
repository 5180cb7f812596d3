#include "core/calc/Calculator.h"

#include "core/analysis/Analysis.h"
#include "core/games/Registry.h"
#include "core/games/nopass/EyeValuer.h"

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

cgt::Vocabulary vocabulary(const Work &work, const BoardReader &readBoard)
{
    cgt::Vocabulary words;
    words.functions["eye"] = [&work](std::string_view text) { return eyeValue(text, work); };
    for (const Rules *rules : shortGames())
        words.functions[std::string(rules->keyword())] = [&work, rules, readBoard](std::string_view text) {
            return valueOf(Game(*rules, readBoard(text)), work);
        };
    return words;
}

Answer calculate(std::string_view expression, const Work &work, const std::optional<Game> &board,
                 const BoardReader &readBoard)
{
    cgt::Vocabulary words = vocabulary(work, readBoard);
    if (board)
        words.constants["board"] = [&] { return valueOf(*board, work); };
    cgt::Arithmetic arithmetic(work);
    const cgt::Evaluation result = cgt::evaluate(expression, arithmetic, words);
    if (const bool *holds = std::get_if<bool>(&result))
        return *holds;
    return cgt::summarise(arithmetic, std::get<cgt::Loopy>(result));
}

} // namespace liberty::calc
