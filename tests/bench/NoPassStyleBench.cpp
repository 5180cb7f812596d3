#include "tests/bench/Bench.h"

#include "core/games/nopass/Count.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/play/Player.h"
#include "tests/bench/GnuGo.h"

#include <cmath>
#include <iostream>
#include <numeric>

namespace liberty::test {
namespace {

/// One number for each game, by what is measured.
using StyleFigures = std::map<std::string, std::vector<double>>;

/// Follows a game until its borders have closed.
class StyleWatcher {
public:
    const Game &game() const { return m_game; }

    /// False once there is nothing more to see.
    bool play(const Move &move, StyleFigures &figures)
    {
        constexpr float owned = 0.5F; // Three trial games in four.
        constexpr int fewestMoves = 20;
        const float ownership = m_life.lead && move.point ? m_life.ownership[*move.point] : 0;
        if (m_game.moveNumber() >= fewestMoves / 2 && (move.colour == Colour::Black ? -ownership : ownership) >= owned)
            m_invasions.push_back(move);
        m_game.follow(move, move.point ? m_game.rules().effectOf(m_game.position(), move) : Changes(),
                      opponent(move.colour));
        m_record += fmt::format("{} {}, ", move.colour == Colour::Black ? 'B' : 'W', m_game.nameOf(move));
        m_life = nopass::judgeLife(m_game.position(), m_game.toMove(), {}, {});
        const nopass::Territory territory(m_game.position(), m_life.dead);
        const auto hasEye = [&](Colour colour) {
            return std::ranges::count(territory.eyes(), colour, &nopass::Eye::owner) > 0;
        };
        if (m_game.moveNumber() < fewestMoves || territory.isOpen() || !std::ranges::all_of(bothColours, hasEye))
            return true;
        measure(territory, figures);
        return false;
    }

private:
    void measure(const nopass::Territory &territory, StyleFigures &figures) const
    {
        double points = 0;
        double squares = 0;
        double interior = 0;
        double worth = 0;
        for (const nopass::Eye &eye : territory.eyes()) {
            points += static_cast<double>(eye.points.size());
            squares += static_cast<double>(eye.points.size() * eye.points.size());
            interior += static_cast<double>(eye.interior.size());
            worth += estimateEye(eye, nopass::Variant::Standard, {}).value;
        }
        const auto died = std::ranges::count_if(m_invasions, [&](const Move &move) {
            return m_game.position()[*move.point] != stoneOf(move.colour) || territory.isDead(*move.point);
        });
        figures["moves until the borders close"].push_back(m_game.moveNumber());
        figures["points of territory"].push_back(points);
        figures["size of the territory round a point"].push_back(squares / points);
        figures["% of territory away from its wall"].push_back(100 * interior / points);
        figures["moves in store for 10 points"].push_back(10 * worth / points);
        figures["invasions before the close"].push_back(static_cast<double>(m_invasions.size()));
        figures["of which die"].push_back(static_cast<double>(died));
        figures["invasions in 100 moves"].push_back(100.0 * static_cast<double>(m_invasions.size()) /
                                                    m_game.moveNumber());
        std::cout << fmt::format("  {:.0f} of {:.0f} away from the wall; {} invasions, {} die: {}\n", interior, points,
                                 m_invasions.size(), died, m_record);
    }

    Game m_game{noPassRules(), Position(Board(9, 9))};
    nopass::Life m_life;
    Moves m_invasions;
    std::string m_record;
};

void reportStyle(const std::string &player, const StyleFigures &figures)
{
    for (const auto &[what, values] : figures) {
        const auto count = static_cast<double>(values.size());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        const double variance =
            std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count - mean * mean;
        Bench::reportFigure(fmt::format("{}: {}", player, what), fmt::format("{:.1f} ± {:.1f}, in {} games", mean,
                                                                             std::sqrt(variance / (count - 1)), count));
    }
}

} // namespace

void benchNoPassStyle(const Bench &)
{
    constexpr int games = 30;
    StyleFigures ours;
    for (int game = 0; game < games; ++game) {
        const EnginePlayer engine({.time = Seconds(10), .playouts = 4000, .seed = std::uint64_t{1000} * game});
        StyleWatcher watcher;
        while (const std::optional<Move> move = engine.choose({watcher.game()}, Work::fresh()).move)
            if (!watcher.play(*move, ours))
                break;
    }
    reportStyle("no-pass", ours);
    StyleFigures theirs;
    for (const GnuGoGame &game : gnuGoGames(9, games)) {
        StyleWatcher watcher;
        for (const Move &move : game.moves)
            if (!watcher.play(move, theirs))
                break;
    }
    reportStyle("GNU Go", theirs);
}

} // namespace liberty::test
