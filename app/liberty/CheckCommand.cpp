#include "app/liberty/Batch.h"

#include "core/proof/Proof.h"

namespace liberty::cli {
namespace {

void describeStatement(Reply &reply, const proof::Proof &proof)
{
    const proof::Statement &statement = proof.statement();
    const std::string result = statement.opening ? "win" : "loss";
    reply.json.update({{"game", "nogo"},
                       {"board", statement.board.text()},
                       {"first", keywordOf(proof.first())},
                       {"result", result},
                       {"positions", proof.claimCount()}});
    reply.addLine("Board", statement.board.text());
    reply.addLine("Claim", fmt::format("{} {} moving first", forPeople(playerName(proof.first())),
                                       statement.opening ? "wins" : "loses"));
    reply.addLine("Positions", std::to_string(proof.claimCount()));
}

Reply answerCheck(const std::string &path, const Work &work)
{
    Reply reply;
    for (const char *field : {"valid", "game", "board", "first", "result", "positions"})
        reply.json[field] = nullptr;
    std::string text;
    reply.interruption = attempt([&] { text = proof::Proof::textOf(path, work.budget); });
    if (reply.interruption)
        return reply;
    try {
        reply.interruption = attempt([&] {
            const proof::Proof proof(std::move(text), work.budget);
            describeStatement(reply, proof);
            proof.check(work.budget);
            reply.json["valid"] = true;
            reply.text += "The proof holds.\n";
        });
    } catch (const InputError &flaw) {
        reply.json.update({{"valid", false}, {"reason", flaw.what()}});
        reply.text += "The proof does not hold.\n";
    }
    reply.json["seconds"] = work.budget.elapsed().count();
    return reply;
}

} // namespace

void addCheckCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<BatchOptions>();
    CLI::App &command = *app.add_subcommand("check", "Whether a proof from solve --proof holds");
    command.add_option("FILE", options->inputs, "A proof; - reads one from standard input")->type_name("")->required();
    options->addFlagsTo(command);
    command.footer("Examples:\n"
                   "  liberty solve 4x5 --proof 4x5.proof\n"
                   "  liberty check 4x5.proof\n"
                   "  xzcat 5x5.proof.xz | liberty check - --json\n\n"
                   "The exit status is 2 if a proof does not hold.");
    command.callback([options, &status] {
        Batch batch(*options);
        bool hasFlaw = false;
        for (const std::string &path : options->inputs) {
            std::string flaw;
            batch.runOne(path, [&](const std::string &input, const Work &work) {
                Reply reply = answerCheck(input, work);
                flaw = reply.json.value("reason", "");
                return reply;
            });
            if (!flaw.empty())
                complain(flaw);
            hasFlaw |= !flaw.empty();
        }
        status = hasFlaw ? ExitStatus::BadInput : batch.status();
    });
}

} // namespace liberty::cli
