#pragma once

#include "core/calc/Calculator.h"
#include "core/calc/Sheet.h"

/// Running the lines of a sheet, each with the names that those before it have defined.
namespace liberty::calc {

/// An answer in a small store of its own, so that it can be kept for long.
struct Definition {
    Answer answer;
    std::optional<Game> position; ///< If it is the value of one.
};

using Names = std::map<std::string, std::shared_ptr<const Definition>, std::less<>>;

/// The name of the latest answer.
constexpr std::string_view lastAnswerName = "ans";

/// What one line has given. For a comment, all is empty.
struct LineResult {
    std::optional<Answer> answer;
    std::optional<Game> position; ///< Even if its value was not found.
    Names defined;
    std::optional<Message> fault;
    std::optional<Interrupted> interruption;

    /// Adds what it has defined.
    void addTo(Names &names) const;
};

/// It reports what goes wrong, and does not throw.
LineResult runLine(const Line &line, const Names &names, const Work &work,
                   const BoardReader &readBoard = readPositionWithRed);

/// How a line names the document of that title: "tab(nogo 1x5)".
std::string nameOfTab(std::string_view title);
/// Notes in the line the present position of each document that it names. `open` has them by name, with "board" among
/// them. A document that is no longer open keeps the position that it had.
void bindDocuments(Line &line, const std::map<std::string, Game> &open);

/// A whole document for pdfLaTeX. `results` has one entry for each line that has been run.
std::string toLatex(const Sheet &sheet, std::span<const LineResult> results);

} // namespace liberty::calc
