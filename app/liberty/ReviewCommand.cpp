#include "app/liberty/Boards.h"

#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "core/review/Reviewer.h"
#include "core/review/StoredReview.h"

namespace liberty::cli {
namespace {

struct ReviewOptions : BoardOptions {
    double secondsAMove = 0.25;
    std::string output;
};

void describeReview(Reply &reply, const review::Review &review, const record::GameFile &file)
{
    const auto nameOf = [&](const Move &move) { return file.rules->nameOf(move, file.record.board()); };
    for (const review::JudgedMove &each : review.moves)
        reply.text += fmt::format(
            "{:4} {:<6}{:<6}{}{}\n", each.number, forPeople(playerName(each.move.colour)), nameOf(each.move),
            forPeople(each.after.forecast),
            each.isMistake && each.before.best
                ? fmt::format("   mistake: {} {:.0f}% better",
                              nameOf(*each.before.best) + (each.throwsWinAway() ? " was" : " looks"), 100 * each.loss())
                : "");
    reply.addLine("Mistakes", std::to_string(review.mistakes().size()));
    if (const std::optional<review::JudgedMove> losing = review.losingMove())
        reply.addLine("Lost at", fmt::format("move {}, {} (proved)", losing->number, nameOf(losing->move)));
    else if (const std::optional<std::size_t> first = review.decidedFrom())
        reply.addLine("Decided", fmt::format("after move {}: {}", review.line[*first].moveNumber,
                                             forPeople(review.assessments[*first]->forecast)));
}

Reply answerReview(const ReviewOptions &options, const std::string &input, const Work &work)
{
    record::OutputFile output(options.output);
    const record::GameFile read = readBoard(input, work.budget);
    if (output.isWanted() && read.decodingFault)
        throw InputError(*read.decodingFault);
    const Rules &rules = rulesFor(options, read);
    record::GameFile file = &rules == read.rules ? read : withRules(read, rules);
    file.options = options.variant.optionsFor(rules, file.options);
    file.collection = read.collection;
    if (file.record.depth(file.record.onMainLine()) > review::longestLine)
        throw InputError(translatable("command", "%1 is past the limit of %2 moves for a review."), input,
                         review::longestLine);
    rules.requireLegal((read.isSgf ? file : read).record.positionAt(record::NodeId::Root));
    if (const std::optional<record::Foul> foul = endingOf(file, rules, {}, work.budget).firstFoul)
        complain(foul->explanation.english());

    const review::Line line = review::lineOf(file, file.record.pathTo(file.record.onMainLine()));
    review::Assessments known;
    readAssessments(file, line, known);
    const Seconds time(options.secondsAMove);
    const std::optional<Interrupted> interruption = attempt([&] { assess(file, line, {time, time}, known, work); });
    const review::Review review(line, known);
    Reply reply{.json = review.json(rules, file.record.board()), .interruption = interruption};
    reply.json["file"] = input;
    if (!options.hasOneInput())
        reply.addLine("File", input);
    describeReview(reply, review, file);
    if (output.isWanted()) {
        file.record = withAssessments(file, review);
        output.write(toSgf(file));
        output.commit();
    }
    return reply;
}

} // namespace

void addReviewCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<ReviewOptions>();
    CLI::App &command = *app.add_subcommand("review", "The chances after each move of a game, and its mistakes");
    command.add_option("FILE", options->inputs, "Records of games; - reads their names from standard input")
        ->type_name("")
        ->required();
    options->addGameTo(command);
    options->addFlagsTo(command);
    command.get_option("--seconds")->description("Time for each move (default: 0.25)");
    command.add_option("-o,--output", options->output, "Write the record with its analysis, as SGF")->type_name("FILE");
    command.footer("Examples:\n"
                   "  liberty review game.sgf -o reviewed.sgf\n"
                   "  liberty review games/*.sgf --seconds 1 --json");
    command.callback([options, &status] {
        if (!options->output.empty() && !options->hasOneInput())
            throw InputError(translatable("command", "--output takes the review of one file only."));
        options->secondsAMove = std::exchange(options->seconds, std::nullopt).value_or(options->secondsAMove);
        status = Batch(*options).run(std::bind_front(answerReview, std::cref(*options)));
    });
}

} // namespace liberty::cli
