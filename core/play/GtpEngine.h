#pragma once

#include "core/play/Match.h"

namespace liberty {

/// The engine's side of the Go Text Protocol, version 2. It reads and writes nothing itself.
class GtpEngine {
public:
    /// What the front end does for the engine, with its own threads, memory and files.
    class Host {
    public:
        virtual ~Host() = default;
        /// For the player to move.
        virtual Advice think(const Match &match) = 0;
        /// The other player is to move, after a move of the engine's.
        virtual void awaitReply(const Game &) {}
        /// A record after so many moves of its main line, or at its end. Throws Error.
        virtual Game load(const std::string &path, const Rules &rules, int moves) = 0;
    };

    /// The board starts as 9x9, on which NoGo tournaments are played.
    GtpEngine(std::string version, const Rules &rules, Host &host, const Clock::Settings &clocks = {},
              const RuleOptions &options = {});

    /// The response to one line, with its closing empty line. It is empty if the line holds no command.
    std::string respond(std::string_view line);
    bool hasQuit() const { return m_hasQuit; }

private:
    using Arguments = std::span<const std::string>;
    struct Command {
        std::string_view name;
        std::size_t argumentCount;
        std::string (*run)(GtpEngine &, Arguments);
        std::size_t optionalCount = 0;
    };

    static std::span<const Command> commands();
    std::string execute(Arguments words);
    std::string startGame(int rows, int columns);
    std::string play(Arguments arguments);
    std::string setKomi(double komi);
    std::string undo();
    std::string load(Arguments arguments);
    std::string setClocks(Arguments arguments);
    Advice think();
    std::string finalScore();
    std::string legalMoves() const;
    std::string drawing() const;
    /// `isPlayed` is false for a move that is only asked for.
    std::string generateMove(Colour mover, bool isPlayed);

    std::string m_version;
    Host &m_host;
    Match m_match;
    std::string m_verdict; ///< Of the move generated last.
    bool m_hasQuit = false;
};

} // namespace liberty
