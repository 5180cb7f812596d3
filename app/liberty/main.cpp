#include "app/liberty/Commands.h"
#include "app/liberty/HelpFormatter.h"
#include "app/liberty/Output.h"
#include "core/portable/Process.h"

#include <iostream>
#include <sstream>

int main(int argc, char **argv)
try {
    using namespace liberty::cli;

    liberty::ignoreWriteSignals();
    CLI::App app("Exact answers about Go-like games. The window is liberty-lab.", "liberty");
    app.formatter(std::make_shared<HelpFormatter>());
    app.set_version_flag("--version", "Liberty Lab " LIBERTY_VERSION);
    app.require_subcommand(0, 1);
    app.footer("A BOARD is ROWSxCOLUMNS, or rows of X (Black), O (White), . (empty) and # (off the board)\n"
               "joined by |, or a file. A lone - reads one input a line from standard input.\n\n"
               "Examples:\n"
               "  liberty value .X...\n"
               "  liberty solve 4x5\n"
               "  liberty inspect '.X..|.O..' --sums\n"
               "  liberty calc '{2|*} - +-1'\n\n"
               "Exit status: 0 answered, 1 the output could not be written, 2 bad input,\n"
               "3 out of time or memory, or stopped.");

    ExitStatus status = ExitStatus::Answered;
    addValueCommand(app, status);
    addSolveCommand(app, status);
    addCheckCommand(app, status);
    addEstimateCommand(app, status);
    addInspectCommand(app, status);
    addCalcCommand(app, status);
    addConvertCommand(app, status);
    addGtpCommand(app, status);
    addMatchCommand(app, status);
    addReviewCommand(app, status);
    addLongCommand(app, status);
    addSplitCommands(app, status);
    addTableCommand(app, status);
    addCensusCommand(app, status);
    addWallsCommand(app, status);
    addAtlasCommand(app, status);
    addCountCommand(app, status);
    addEyeCommand(app, status);
    addNoPassCommand(app, status);
    addLessonCommand(app, status);
    addRenderCommand(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        std::ostringstream help;
        const int code = app.exit(error, help);
        writeOut(help.str());
        return code == 0 ? 0 : static_cast<int>(ExitStatus::BadInput);
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        status = ExitStatus::BadInput;
    }
    return static_cast<int>(status);
} catch (const liberty::InputError &error) {
    liberty::cli::complain(error.what());
    return static_cast<int>(liberty::cli::ExitStatus::BadInput);
} catch (const std::exception &error) {
    liberty::cli::complain(error.what());
    return EXIT_FAILURE;
}
