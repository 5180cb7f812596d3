#include "app/liberty/Boards.h"

#include "core/play/GtpEngine.h"
#include "core/record/Reader.h"
#include "core/work/pool/ThreadPool.h"

#include <iostream>
#include <random>

namespace liberty::cli {
namespace {

struct GtpOptions : BatchOptions {
    const Rules *game = nullptr;
    VariantFlags variant;
    bool ponders = false;
    bool withoutNetwork = false;
    Level level = Level::Strong;
    Clock::Settings clocks;
};

class GtpHost : public GtpEngine::Host {
public:
    explicit GtpHost(const GtpOptions &options)
        : m_options(options), m_session(options.megabytes * megabyte, options.threads)
    {
    }
    GtpHost(const GtpHost &) = delete;
    GtpHost &operator=(const GtpHost &) = delete;
    ~GtpHost() override { m_pondering.request_stop(); }

    Advice think(const Match &match) override
    {
        m_pondering.request_stop();
        const Game &game = match.game();
        const std::optional<Seconds> allowance = match.clock(game.toMove()).allowance(game.rules().movesLeft(game));
        const Seconds time = !allowance ? Seconds(m_options.seconds.value_or(1))
                                        : std::min(*allowance, Seconds(m_options.seconds.value_or(allowance->count())));
        const Work work = m_session.newWork({}, time);
        // On the pool, whose threads have the deep stacks that the solver needs.
        return m_session.pool()
            .submit([&] {
                if (m_pondered.valid())
                    m_pondered.wait(); // Its thread is then free to help.
                return match.consult(playerFor(time), work);
            })
            .get();
    }

    void awaitReply(const Game &game) override
    {
        if (!m_options.ponders)
            return;
        m_pondering = {};
        m_pondered = m_session.pool().submit(
            [game, player = playerFor({}), work = m_session.newWork(m_pondering.get_token(), {})] {
                player.ponder(game, work);
            });
    }

    Game load(const std::string &path, const Rules &rules, int moves) override
    {
        // Standard input has the commands.
        const record::GameFile file = requireGrid(
            record::readFile(path == "-" ? "./-" : path, {allGames(), {}, 0, m_session.newWork({}, {}).budget}), path);
        record::Follower follower =
            followerOf(file, rules, m_options.variant.optionsFor(rules, file.optionsUnder(rules)));
        follower.goTo(file.record, file.record.onMainLine(moves));
        return follower.game();
    }

private:
    EnginePlayer playerFor(Seconds time) const
    {
        Effort effort = effortFor(m_options.level);
        effort.time = time;
        effort.seed = std::random_device()();
        effort.usesIntuition = !m_options.withoutNetwork;
        effort.kept = m_search;
        return EnginePlayer(effort);
    }

    const GtpOptions &m_options;
    Session m_session;
    std::shared_ptr<KeptSearch> m_search = std::make_shared<KeptSearch>();
    std::stop_source m_pondering;
    std::future<void> m_pondered;
};

/// Reads a line, but keeps only its start, so that an endless one cannot fill the memory.
bool readGtpLine(std::string &line)
{
    constexpr std::size_t maxLength = 1 << 16;
    line.clear();
    for (char byte = 0; std::cin.get(byte);) {
        if (byte == '\n')
            return true;
        if (line.size() < maxLength)
            line += byte;
    }
    return !line.empty();
}

void speakGtp(const GtpOptions &options)
{
    GtpHost host(options);
    const Rules &rules = options.variant.gameFor(options.game);
    GtpEngine engine(LIBERTY_VERSION, rules, host, options.clocks, options.variant.optionsFor(rules));
    for (std::string line; !engine.hasQuit() && readGtpLine(line);)
        if (!writeOut(engine.respond(line)))
            return;
}

} // namespace

void addGtpCommand(CLI::App &app, ExitStatus &)
{
    const auto options = std::make_shared<GtpOptions>();
    CLI::App &command = *app.add_subcommand("gtp", "Play NoGo or another game by the Go Text Protocol, version 2");
    addGameOption(command, playableGames(), "The rules (default: nogo)",
                  [options](const Rules &rules) { options->game = &rules; });
    options->variant.addTo(command, playableGames());
    command.add_flag("--ponder", options->ponders, "Think on the other player's time too");
    const std::map<std::string, Level> levels{
        {"beginner", Level::Beginner}, {"casual", Level::Casual}, {"club", Level::Club}, {"strong", Level::Strong}};
    command
        .add_option_function<std::string>(
            "--level", [options, levels](const std::string &name) { options->level = levels.at(name); },
            "How well to play (default: strong)")
        ->type_name("")
        ->transform(CLI::IsMember(levels, CLI::ignore_case));
    addClockOption(command, options->clocks, "Time for each game, unless the controller sets a clock");
    command.add_flag("--no-network", options->withoutNetwork,
                     "Search NoGo by trial games, without the trained network");
    options->addLimitsTo(command, "Time for each move at most (default: what the clock allows, or 1)");
    command.footer("Commands come on standard input, and responses go to standard output.\n\n"
                   "Example:\n"
                   "  printf 'boardsize 7\\nplay black D4\\ngenmove white\\n' | liberty gtp --seconds 0.3");
    command.callback([options] { speakGtp(*options); });
}

} // namespace liberty::cli
