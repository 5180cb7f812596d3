#include "app/liberty-render/Rendering.h"

#include "core/analysis/Analysis.h"
#include "core/rules/GoRules.h"
#include "ui/board/BoardFigure.h"
#include "ui/board/Legend.h"
#include "ui/charts/ThermographPainter.h"
#include "ui/documents/StandingOverlay.h"
#include "ui/pages/Page.h"
#include "ui/pages/nopass/EndingOverlays.h"
#include "ui/pages/position/overlays/Overlays.h"

namespace liberty::cli {
namespace {

template <class Knowledge>
struct NamedOverlay {
    const char *name;
    std::unique_ptr<ui::Overlay> (*make)(const Knowledge &);
};

constexpr std::array<NamedOverlay<ui::Findings>, 6> positionOverlays{{{"liberties", ui::makeLibertiesOverlay},
                                                                      {"legality", ui::makeLegalityOverlay},
                                                                      {"regions", ui::makeRegionsOverlay},
                                                                      {"coupling", ui::makeCouplingOverlay},
                                                                      {"parts", ui::makePartsOverlay},
                                                                      {"moves", ui::makeMovesOverlay}}};
constexpr std::array<NamedOverlay<ui::Ending>, 2> endingOverlays{
    {{"eyes", ui::makeEyesOverlay}, {"best-moves", ui::makeBestMovesOverlay}}};

template <class Kinds>
bool asksForAny(const RenderRequest &request, const Kinds &kinds)
{
    return std::ranges::any_of(kinds, [&](const auto &kind) { return request.overlays.contains(kind.name); });
}

/// The same position and mover, if the game has other rules.
Game under(const Rules &rules, const Game &game)
{
    rules.requireLegal(game.position());
    return &rules == &game.rules() ? game : Game(rules, game.position(), game.toMove());
}

bool isEnoughFor(const RenderRequest &request, const Answer &answer)
{
    const auto isJudged = [&](const MoveReport &move) {
        return move.wins || move.move.colour != answer.question->game.toMove();
    };
    return (!request.isThermograph || answer.summary) &&
           (!request.overlays.contains("parts") ||
            std::ranges::all_of(answer.parts, &std::optional<cgt::Value>::has_value)) &&
           (!request.overlays.contains("moves") || std::ranges::all_of(answer.moves, isJudged));
}

/// The later tiers of an analysis can take far longer than those that a figure needs, so it is left early.
ui::Findings findingsFor(const RenderRequest &request, const Game &game, const Work &work)
{
    ui::Findings findings(under(game.rules().asShort() ? game.rules() : defaultGame(), game));
    if (!findings.countsLiberties() &&
        (request.overlays.contains("liberties") || request.overlays.contains("coupling")))
        throw InputError(translatable("command", "The overlays liberties and coupling are for NoGo only."));
    const bool judgesMoves = request.overlays.contains("moves");
    if (!request.isThermograph && !judgesMoves && !request.overlays.contains("parts"))
        return findings;
    findings.answer = analyse({findings.game, {.value = true, .moves = judgesMoves}}, work, [&](const Answer &tier) {
        if (isEnoughFor(request, tier))
            throw Interrupted(Interruption::Stopped, translatable("command", "The figure is complete."));
    });
    if (isEnoughFor(request, findings.answer))
        findings.answer.interruption.reset();
    return findings;
}

ui::Ending endingFor(const RenderRequest &request, const Game &game, const Work &work)
{
    const Game counted = under(game.rules().isCounted(game.position()) ? game.rules() : ui::eyeFillingGame(), game);
    ui::Ending ending(counted);
    nopass::CountRequest wanted = request.counting;
    wanted.moves = {false, false};
    wanted.moves[game.toMove()] = request.overlays.contains("best-moves");
    ending.count = nopass::count(counted, wanted, work);
    return ending;
}

} // namespace

std::vector<std::string> overlayNames()
{
    std::vector<std::string> names;
    const auto add = [&](const auto &kinds) {
        for (const auto &kind : kinds)
            names.emplace_back(kind.name);
    };
    add(positionOverlays);
    add(endingOverlays);
    return names;
}

const Rules &ownGameFor(const RenderRequest &request)
{
    if (request.isThermograph || asksForAny(request, positionOverlays))
        return defaultGame();
    return asksForAny(request, endingOverlays) ? ui::eyeFillingGame() : goRules();
}

Rendering render(const Game &game, const RenderRequest &request, const Work &work)
{
    game.rules().requireLegal(game.position());
    std::optional<ui::Findings> findings;
    if (request.isThermograph || asksForAny(request, positionOverlays))
        findings = findingsFor(request, game, work);
    std::optional<Interrupted> interruption = findings ? findings->answer.interruption : std::nullopt;
    if (request.isThermograph) {
        const auto paint = [&](QPainter &painter, const QPalette &palette) {
            ui::paintThermograph(painter, ui::thermographFigureArea, findings->answer.summary->thermograph, palette);
        };
        return {findings->answer.summary ? std::optional(ui::draw(paint, request.medium)) : std::nullopt, interruption};
    }

    std::optional<ui::Ending> ending;
    if (asksForAny(request, endingOverlays))
        ending = endingFor(request, game, work);
    if (ending && !interruption)
        interruption = ending->count.interruption;
    std::vector<std::unique_ptr<ui::Overlay>> owned;
    const ui::StandingOverlay standing([&] { return &game; });
    ui::Overlays overlays{&standing};
    const auto add = [&](const auto &kinds, const auto &knowledge) {
        for (const auto &kind : kinds)
            if (request.overlays.contains(kind.name))
                overlays.push_back(owned.emplace_back(kind.make(*knowledge)).get());
    };
    add(positionOverlays, findings);
    add(endingOverlays, ending);
    const auto paint = [&](QPainter &painter, const QPalette &) {
        ui::paintBoardFigure(painter, game.position(), overlays,
                             request.hasLegend ? ui::legendOf(overlays) : QList<ui::LegendEntry>());
    };
    return {ui::draw(paint, request.medium), interruption};
}

} // namespace liberty::cli
