#pragma once

#include "app/liberty/Batch.h"
#include "core/analysis/Analysis.h"
#include "core/games/Registry.h"
#include "core/play/Clock.h"
#include "core/record/Follower.h"

namespace liberty::cli {

/// --game, with the keywords of those games for its choices.
CLI::Option *addGameOption(CLI::App &command, const Registry &games, const std::string &help,
                           const std::function<void(const Rules &)> &take);
/// --clock, for a main time with no overtime.
void addClockOption(CLI::App &command, Clock::Settings &clock, const std::string &help);

/// The flags that choose a game's options.
struct VariantFlags {
    RuleOptions chosen;
    std::optional<int> komi;

    /// --suicide and --prisoner-return.
    void addEyeRulesTo(CLI::App &command);
    /// Those, --komi and --swap, as far as one of the games has them.
    void addTo(CLI::App &command, const Registry &games);
    /// The game that is named, if one is. Else no-pass Go for its variants, and otherwise `usual`.
    const Rules &gameFor(const Rules *named, const Rules *usual = &defaultGame()) const;
    /// In place of those of a file. Throws InputError if the game has no such option.
    RuleOptions optionsFor(const Rules &rules, RuleOptions ofFile = {}) const;
};

/// What a command that takes boards is told of their game. The flags overrule a file.
struct BoardOptions : BatchOptions {
    /// For a board that names no rules, or those of ordinary Go.
    const Rules *ownGame = &defaultGame();
    const Rules *game = nullptr;
    std::optional<Colour> first;
    VariantFlags variant;
    bool leavesSwapOut = false;

    /// The boards as positional arguments, --game and the flags of a batch.
    void addBoardsTo(CLI::App &command, const Registry &games = playableGames());
    /// With the flags of its options.
    void addGameTo(CLI::App &command, const Registry &games = playableGames());
    void addFirstTo(CLI::App &command);
};

/// Throws InputError if its board is a graph.
record::GameFile requireGrid(record::GameFile file, std::string_view name);
/// A BOARD argument on a grid: typed, or a file. Throws InputError and Interrupted.
record::GameFile readBoard(std::string_view input, const Budget &budget);
/// Those of the flag, or else of the file, or else the command's own.
const Rules &rulesFor(const BoardOptions &options, const record::GameFile &file);
/// The game at its end. An illegal move on the way is named on standard error.
record::Ending readGame(const BoardOptions &options, const std::string &input, const Budget &budget);

/// A question without its game.
struct Asking {
    Topics topics;
    Effort effort;
    SolverOptions solving;
    /// For the ledger, since it names points of the board.
    std::function<nopass::CountRequest(const record::Ending &)> counting;
    /// In place of the usual analysis.
    std::function<Answer(Question)> answering;
};
/// Reads a board and asks about it. `describe` adds the text for people to a reply that has the drawing and the JSON.
Reply answerBoard(const BoardOptions &options, const std::string &input, const Asking &asking, const Work &work,
                  const std::function<void(Reply &, const Answer &)> &describe);

} // namespace liberty::cli
