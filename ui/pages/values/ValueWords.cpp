#include "ui/pages/values/ValueWords.h"

#include "ui/common/Text.h"

#include <QCoreApplication>

namespace liberty::ui {

namespace {

class ValueWords {
    Q_DECLARE_TR_FUNCTIONS(ValueWords)
};

bool isInfinitesimalWithWeight(const cgt::Gist &gist)
{
    return gist.weight && gist.reduced.game == cgt::Game::Zero;
}

} // namespace

QString answerText(const calc::Answer &answer, std::size_t maxLength)
{
    constexpr std::size_t mostItems = 50;
    if (const bool *holds = std::get_if<bool>(&answer))
        return *holds ? ValueWords::tr("True") : ValueWords::tr("False");
    const std::span<const cgt::Summary> summaries = calc::summariesOf(answer);
    QStringList items;
    for (const cgt::Summary &summary : summaries.first(std::min(summaries.size(), mostItems)))
        items.append(valueText(summary.value, maxLength));
    if (summaries.size() > mostItems)
        items.append("…");
    return std::holds_alternative<cgt::Summary>(answer) ? items.front() : '[' + items.join(", ") + ']';
}

QString answerDetails(const calc::Answer &answer)
{
    const auto *summary = std::get_if<cgt::Summary>(&answer);
    if (!summary)
        return ValueWords::tr("This is exact.");
    return ValueWords::tr("%1. Exactly: mean %2, temperature %3, stops %4 and %5.")
        .arg(translated(describe(summary->value.outcome())), numberText(summary->thermograph.mean),
             numberText(summary->thermograph.temperature), numberText(summary->leftStop),
             numberText(summary->rightStop));
}

QString troubleText(const calc::LineResult &result)
{
    return result.fault          ? translated(*result.fault)
           : result.interruption ? translated(result.interruption->message())
                                 : QString();
}

std::optional<cgt::Value> valueIn(const std::optional<calc::Answer> &answer)
{
    const auto *summary = answer ? std::get_if<cgt::Summary>(&*answer) : nullptr;
    return summary ? std::optional(summary->value) : std::nullopt;
}

std::optional<QString> gistText(const cgt::Gist &gist, std::size_t maxLength)
{
    const bool isWeight = isInfinitesimalWithWeight(gist);
    const std::optional<QString> text = exactText(isWeight ? *gist.weight : gist.reduced, maxLength);
    if (!text)
        return std::nullopt;
    return (isWeight ? ValueWords::tr("atomic weight %1") : ValueWords::tr("reduced form %1")).arg(*text);
}

QString gistMeaning(const cgt::Gist &gist, std::size_t maxLength)
{
    const cgt::GameStore &store = *gist.reduced.store;
    if (isInfinitesimalWithWeight(gist))
        return ValueWords::tr(
            "Only the last move is at stake, and it counts like so many ups. A total of 2 in a sum wins "
            "for Black whoever starts, and −2 for White.");
    if (gist.reduced.game == cgt::Game::Zero)
        return ValueWords::tr("It is infinitesimal, with no atomic weight. Any number beside it decides the game.");
    if (store.isNumber(gist.reduced.game))
        return ValueWords::tr("Count it as that number, and play elsewhere first. The infinitesimal that is left only "
                              "settles a tie.");
    if (exactText(gist.reduced, maxLength))
        return ValueWords::tr(
            "Play for the score as in this simpler game. The two differ by an infinitesimal, which only "
            "settles a tie.");
    return ValueWords::tr("Without its infinitesimals it still has %L1 subgames, so play by its temperature.")
        .arg(gist.reducedSize);
}

} // namespace liberty::ui
