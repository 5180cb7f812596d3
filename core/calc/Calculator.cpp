#include "core/calc/Calculator.h"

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
    for (const Rules *rules : playableGames())
        words.functions[functionOf(*rules)] = [&work, rules, readBoard](std::string_view text) {
            return exactValue(readGame(*rules, text, readBoard), work);
        };
    return words;
}

Answer answerOf(cgt::Arithmetic &arithmetic, const cgt::Evaluation &evaluation)
{
    if (const bool *holds = std::get_if<bool>(&evaluation))
        return *holds;
    if (const auto *game = std::get_if<cgt::Loopy>(&evaluation))
        return cgt::summarise(arithmetic, *game);
    std::vector<cgt::Summary> summaries;
    MemoryLease lease(arithmetic.budget().memory());
    for (const cgt::Game game : std::get<std::vector<cgt::Game>>(evaluation)) {
        lease.draw(2 * sizeof(cgt::Summary));
        summaries.push_back(cgt::summarise(arithmetic, game));
    }
    return summaries;
}

std::span<const cgt::Summary> summariesOf(const Answer &answer)
{
    if (const auto *list = std::get_if<std::vector<cgt::Summary>>(&answer))
        return *list;
    const auto *one = std::get_if<cgt::Summary>(&answer);
    return {one, one ? 1U : 0U};
}

std::optional<std::string> toText(const Answer &answer, cgt::Notation notation, std::size_t maxLength)
{
    if (const bool *holds = std::get_if<bool>(&answer))
        return *holds ? "true" : "false";
    std::string text;
    for (const cgt::Summary &summary : summariesOf(answer)) {
        const std::optional<std::string> item = toText(summary.value, notation, maxLength);
        if (!item || text.size() > maxLength)
            return std::nullopt;
        text += (text.empty() ? "" : ", ") + *item;
    }
    return std::holds_alternative<cgt::Summary>(answer) ? text : '[' + text + ']';
}

Answer calculate(std::string_view expression, const Work &work, const BoardReader &readBoard)
{
    cgt::Arithmetic arithmetic(work);
    return answerOf(arithmetic, cgt::evaluate(expression, arithmetic, vocabulary(work, readBoard)));
}

const std::vector<Topic> &topics()
{
    static const std::vector<Topic> all = [] {
        std::vector<Topic> list;
        for (const cgt::Function &function : cgt::allFunctions())
            list.push_back(
                {std::string(function.name), fmt::format("{}({})", function.name, function.parameters), function.help});
        for (const Rules *rules : playableGames())
            list.push_back({functionOf(*rules),
                            functionOf(*rules) + "(BOARD)",
                            {rules->asShort() ? translatable("functions", "The value of a position of %1.")
                                              : translatable("functions", "The count of a settled ending of %1."),
                             rules->name()}});
        list.push_back({"eye", "eye(SHAPE)", translatable("functions", "The value of an eye in no-pass Go.")});
        return list;
    }();
    return all;
}

} // namespace liberty::calc
