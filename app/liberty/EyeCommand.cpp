#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"

namespace liberty::cli {
namespace {

struct EyeOptions : BatchOptions {
    VariantFlags variant;
};

void addBestEyeMoves(Reply &reply, std::string_view label, const Board &board,
                     const std::vector<nopass::EyeMove> &moves)
{
    for (const nopass::EyeMove &move : moves)
        if (move.isBest)
            reply.addLine(std::exchange(label, ""),
                          fmt::format("{}, incentive {}", board.nameOf(move.point), forPeople(move.incentive)));
    if (!label.empty())
        reply.addLine(label, "no move");
}

std::string_view whyUnknown(Interruption cause)
{
    switch (cause) {
    case Interruption::Stopped: return "unknown";
    case Interruption::OutOfTime: return "unknown: the time ran out";
    case Interruption::OutOfMemory: return "unknown: the memory ran out";
    case Interruption::TooLarge: break;
    }
    return "unknown: the eye is too large";
}

Reply answerEye(const EyeOptions &options, const std::string &input, const Work &work)
{
    const nopass::Eye eye = nopass::readEye(input);
    std::optional<nopass::EyeReport> report;
    Reply reply{.text = toDrawing(eye.position)};
    const nopass::Variant variant = nopass::variantOf(options.variant.chosen);
    std::optional<nopass::EyeEstimate> estimate;
    reply.interruption = attempt([&] {
        estimate = estimateEye(eye, variant, work.budget);
        if (costOfValuing(eye) > std::max(nopass::farthestReach, Seconds(options.seconds.value_or(0))))
            throw Interrupted(Interruption::TooLarge, tooLargeToValue(eye));
        report = valueEye(eye, variant, work);
        estimate->narrowTo(report->lowerThermograph, report->upperThermograph);
    });
    reply.json = toJson(eye, report, estimate);
    reply.addLine("Points", std::to_string(eye.points.size()));
    if (!report) {
        reply.addLine("Value", whyUnknown(reply.interruption->cause()));
        if (estimate)
            reply.addLine("Estimate", "about " + estimate->toString());
        return reply;
    }
    reply.addLine("Value",
                  forPeople(report->value) + (report->value.isExact() ? " (exact)" : " (bounds: play can cycle)"));
    addBestEyeMoves(reply, "Owner's best", eye.position.board(), report->ownerMoves);
    addBestEyeMoves(reply, "Invader's", eye.position.board(), report->invaderMoves);
    return reply;
}

} // namespace

void addEyeCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<EyeOptions>();
    CLI::App &command = *app.add_subcommand("eye", "What an eye is worth in no-pass Go, with the best moves in it");
    command
        .add_option("SHAPE", options->inputs,
                    "Rows of . X (owner) O (invader) # (off the board) joined by |, with the owner's wall all round; "
                    "- reads standard input")
        ->type_name("")
        ->required();
    options->addFlagsTo(command);
    options->variant.addEyeRulesTo(command);
    command.footer("Examples:\n"
                   "  liberty eye .. '...|X.X'\n"
                   "  liberty eye '####|....|X..X' --json\n"
                   "  liberty eye ... --suicide");
    command.callback(
        [options, &status] { status = Batch(*options).run(std::bind_front(answerEye, std::cref(*options))); });
}

} // namespace liberty::cli
