#include "tests/bench/Bench.h"

#include "tests/support/MobilityPlayer.h"

#include <QProcess>

#include <iostream>

namespace liberty::test {
namespace {

/// The real `liberty gtp`, as a tournament would run it.
class GtpProcess {
public:
    explicit GtpProcess(const QString &seconds)
    {
        m_process.start(programPath("liberty"), {"gtp", "--seconds", seconds});
    }
    GtpProcess(const GtpProcess &) = delete;
    GtpProcess &operator=(const GtpProcess &) = delete;

    ~GtpProcess()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    /// Throws unless the command succeeds.
    std::string ask(const std::string &command)
    {
        m_process.write((command + '\n').c_str());
        QByteArray response;
        while (!response.endsWith("\n\n") && m_process.waitForReadyRead(120'000))
            response += m_process.readAll();
        if (!response.startsWith("= "))
            throw std::runtime_error("liberty gtp failed on " + command);
        return response.sliced(2).trimmed().toStdString();
    }

private:
    QProcess m_process;
};

} // namespace

void benchMatch(const Bench &)
{
    constexpr int games = 100;
    const Board board(7, 7);
    GtpProcess program("0.3");
    std::mt19937 random(1);
    double longestMove = 0;
    const auto nameOf = [](Colour colour) { return Message(playerName(colour)).english(); };
    const NoGoPlayer ours = [&](const nogo::Survey &, Colour mover) -> std::optional<Point> {
        std::string vertex;
        longestMove =
            std::max(longestMove, Bench::secondsFor([&] { vertex = program.ask("genmove " + nameOf(mover)); }));
        for (const Point point : board.points())
            if (board.nameOf(point) == vertex)
                return point;
        return std::nullopt;
    };
    const NoGoPlayer theirs = [&](const nogo::Survey &survey, Colour mover) {
        const std::optional<Point> point = mobilityMove(survey, mover, random);
        if (point)
            program.ask(fmt::format("play {} {}", nameOf(mover), board.nameOf(*point)));
        return point;
    };

    ByColour<int> wins;
    for (int game = 1; game <= games; ++game) {
        const Colour own = game % 2 == 1 ? Colour::Black : Colour::White;
        ByColour<NoGoPlayer> players{theirs, theirs};
        players[own] = ours;
        program.ask("boardsize 7");
        const bool isWon = playNoGo(Position(board), Colour::Black, players) == own;
        wins[own] += isWon ? 1 : 0;
        std::cout << fmt::format("  game {:3}: {} as {}, score {} to {}\n", game, isWon ? "won " : "lost", nameOf(own),
                                 wins.black + wins.white, game - wins.black - wins.white)
                  << std::flush;
    }
    Bench::reportFigure("7x7 at 0.3 s a move, against the mobility player",
                        fmt::format("won {} of {}: {} as Black, {} as White; longest move {:.2f} s  (target 90)",
                                    wins.black + wins.white, games, wins.black, wins.white, longestMove));
}

} // namespace liberty::test
