#pragma once

#include <CLI/CLI.hpp>

namespace liberty::cli {

enum class ExitStatus { Answered = 0, BadInput = 2, Unfinished = 3 };

// Each adds a subcommand, which leaves its exit status in `status` when it has run.
void addLessonCommand(CLI::App &app, ExitStatus &status);
void addValueCommand(CLI::App &app, ExitStatus &status);
void addSolveCommand(CLI::App &app, ExitStatus &status);
void addSplitCommands(CLI::App &app, ExitStatus &status); ///< split, work and merge
void addCheckCommand(CLI::App &app, ExitStatus &status);
void addEstimateCommand(CLI::App &app, ExitStatus &status);
void addInspectCommand(CLI::App &app, ExitStatus &status);
void addCalcCommand(CLI::App &app, ExitStatus &status);
void addConvertCommand(CLI::App &app, ExitStatus &status);
void addGtpCommand(CLI::App &app, ExitStatus &status);
void addMatchCommand(CLI::App &app, ExitStatus &status);
void addReviewCommand(CLI::App &app, ExitStatus &status);
void addLongCommand(CLI::App &app, ExitStatus &status);
void addCensusCommand(CLI::App &app, ExitStatus &status);
void addTableCommand(CLI::App &app, ExitStatus &status);
void addWallsCommand(CLI::App &app, ExitStatus &status);
void addAtlasCommand(CLI::App &app, ExitStatus &status);
void addCountCommand(CLI::App &app, ExitStatus &status);
void addEyeCommand(CLI::App &app, ExitStatus &status);
void addNoPassCommand(CLI::App &app, ExitStatus &status);
void addRenderCommand(CLI::App &app, ExitStatus &status);

} // namespace liberty::cli
