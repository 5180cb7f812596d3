#pragma once

#include "app/liberty/Commands.h"
#include "app/liberty/Output.h"
#include "core/analysis/Session.h"

namespace liberty::cli {

/// The flags that every subcommand with long work has.
struct BatchOptions {
    std::vector<std::string> inputs;
    bool json = false;
    int threads = Session::coreCount();
    std::optional<double> seconds;
    std::size_t megabytes = MemoryAccount::defaultCap() / megabyte;

    void addFlagsTo(CLI::App &command);
    /// All but --json.
    void addLimitsTo(CLI::App &command, const std::string &helpOfSeconds);
    bool hasOneInput() const { return inputs.size() == 1 && inputs.front() != "-"; }
};

/// Answers inputs one after another, each with a budget of its own. It prints the replies and the errors,
/// shows progress on a terminal, and turns Ctrl+C into a request to stop.
class Batch {
public:
    /// Runs on a worker thread. May throw InputError and Interrupted.
    using Answerer = std::function<Reply(const std::string &input, const Work &work)>;

    explicit Batch(const BatchOptions &options);

    /// Answers the inputs of the options, where a lone "-" stands for the lines of standard input.
    ExitStatus run(const Answerer &answerer);
    /// A reply with nothing in it is not printed.
    ExitStatus runOne(const std::string &input, const Answerer &answerer);
    /// Hands over the lines of standard input that are not blank.
    void readLines(const std::function<void(const std::string &)> &take);
    void refuse(const InputError &error);
    /// Leaves out the blank line that parts it from the last one.
    void joinNextReply() { m_hasPrinted = false; }
    ExitStatus status() const;

private:
    bool isOver() const;
    Reply compute(const std::string &input, const Answerer &answerer);
    void print(const Reply &reply);

    const BatchOptions &m_options;
    Session m_session;
    /// What filled the memory should not crowd out the next input, whose job frees it first.
    std::shared_ptr<cgt::GameStore> m_spentStore;
    ExitStatus m_status = ExitStatus::Answered;
    bool m_hasPrinted = false;
    bool m_hasReader = true;
};

} // namespace liberty::cli
