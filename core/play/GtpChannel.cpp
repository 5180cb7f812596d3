#include "core/play/GtpChannel.h"

#include "core/play/Player.h"
#include "core/text/Place.h"

#include <absl/strings/ascii.h>

#include <system_error>

namespace liberty {

GtpChannel::GtpChannel(const std::vector<std::string> &words, std::string name, Seconds patience)
    : m_name(std::move(name)), m_patience(patience)
{
    try {
        m_process = std::make_unique<ChildProcess>(words);
    } catch (const std::system_error &error) {
        throw InputError(translatable("gtp", "Cannot start %1: %2."), words.front(), error.code().message());
    }
}

GtpChannel::~GtpChannel()
{
    m_process->write("quit\n");
}

void GtpChannel::introduce(const Budget &budget)
{
    const std::string name = excerptOf(ask("name", budget).value_or(""));
    const std::string version = excerptOf(ask("version", budget).value_or(""));
    if (!name.empty())
        m_name = trimmed(name + ' ' + version);
}

std::string GtpChannel::excerptOf(std::string_view text)
{
    constexpr std::size_t longest = 60;
    std::string excerpt(text.substr(0, std::min(longest, text.find('\n'))));
    std::ranges::replace_if(excerpt, std::not_fn(absl::ascii_isprint), '?');
    return excerpt;
}

std::optional<std::string> GtpChannel::ask(const std::string &command, const Budget &budget,
                                           std::optional<Seconds> limit)
{
    const std::string text = reply(command, budget, limit.value_or(m_patience));
    return text.front() == '=' ? std::optional(std::string(trimmed(text.substr(1)))) : std::nullopt;
}

std::string GtpChannel::demand(const std::string &command, const Budget &budget, std::optional<Seconds> limit)
{
    const std::string text = reply(command, budget, limit.value_or(m_patience));
    const std::string content(trimmed(std::string_view(text).substr(1)));
    if (text.front() == '?')
        throw Forfeit({translatable("gtp", "%1 refused “%2”, saying “%3”."), m_name, command, excerptOf(content)});
    return content;
}

std::string GtpChannel::reply(const std::string &command, const Budget &budget, Seconds limit)
{
    constexpr std::size_t longestReply = 1 << 16;
    constexpr std::chrono::milliseconds glance{20};
    const Seconds start = budget.elapsed();
    m_process->write(command + '\n');
    for (bool isAlive = true;; isAlive = m_process->read(m_unread, glance)) {
        std::erase(m_unread, '\r');
        m_unread.erase(0, m_unread.find_first_not_of(" \t\n"));
        const bool isReply = m_unread.starts_with('=') || m_unread.starts_with('?');
        if (const std::size_t end = m_unread.find("\n\n"); isReply && end != std::string::npos) {
            std::string text = m_unread.substr(0, end);
            m_unread.erase(0, end);
            return text;
        }
        if ((!isReply && !m_unread.empty()) || m_unread.size() > longestReply)
            throw Forfeit(
                {translatable("gtp", "%1 printed “%2” after “%3”, which is no reply of the Go Text Protocol."), m_name,
                 excerptOf(m_unread), command});
        if (!isAlive) {
            const std::string_view errors = trimmed(m_process->latestErrors());
            throw Forfeit({errors.empty()
                               ? translatable("gtp", "%1 ended without answering “%2”.")
                               : translatable("gtp", "%1 ended without answering “%2”. Its last words were “%3”."),
                           m_name, command, excerptOf(errors.substr(errors.rfind('\n') + 1))});
        }
        budget.check();
        if (budget.elapsed() - start > limit)
            throw Forfeit({translatable("gtp", "%1 did not answer “%2” within %3 s."), m_name, command,
                           fmt::format("{:.1f}", limit.count())});
    }
}

} // namespace liberty
