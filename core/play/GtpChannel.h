#pragma once

#include "core/portable/ChildProcess.h"
#include "core/work/Budget.h"

namespace liberty {

/// The controller's side of the Go Text Protocol: a command goes out, and a reply comes back.
/// Each call throws Forfeit if the engine ends, hangs or prints something else, and Interrupted.
class GtpChannel {
public:
    /// `name` is for messages. Throws InputError if the program cannot be started.
    GtpChannel(const std::vector<std::string> &words, std::string name, Seconds patience);
    GtpChannel(const GtpChannel &) = delete;
    GtpChannel &operator=(const GtpChannel &) = delete;
    ~GtpChannel();

    const std::string &name() const { return m_name; }
    /// Takes the name that the engine gives itself.
    void introduce(const Budget &budget);

    /// Nothing if the engine refuses. `limit` stands in for the patience.
    std::optional<std::string> ask(const std::string &command, const Budget &budget, std::optional<Seconds> limit = {});
    /// The same, but a refusal forfeits.
    std::string demand(const std::string &command, const Budget &budget, std::optional<Seconds> limit = {});

    /// The start of an engine's text, in printable ASCII.
    static std::string excerptOf(std::string_view text);

private:
    /// With its = or ?.
    std::string reply(const std::string &command, const Budget &budget, Seconds limit);

    std::unique_ptr<ChildProcess> m_process;
    std::string m_name;
    Seconds m_patience;
    std::string m_unread;
};

} // namespace liberty
