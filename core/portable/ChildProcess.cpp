#include "core/portable/ChildProcess.h"

#include "core/portable/Process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace liberty {
namespace {

constexpr std::size_t readEnd = 0;
constexpr std::size_t writeEnd = 1;

std::size_t childsEndOf(int stream)
{
    return stream == STDIN_FILENO ? readEnd : writeEnd;
}

/// False at the end of the stream.
bool readSome(int descriptor, std::string &text)
{
    std::array<char, 1 << 16> buffer{};
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    text.append(buffer.data(), std::max<ssize_t>(count, 0));
    return count > 0 || (count < 0 && errno == EINTR);
}

} // namespace

std::vector<std::string> wordsOfCommand(const std::string &command)
{
    wordexp_t expansion{};
    if (wordexp(command.c_str(), &expansion, WRDE_NOCMD) !=
        0) // NOLINT(concurrency-mt-unsafe): one thread reads commands.
        return {};
    std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    wordfree(&expansion);
    return words;
}

ChildProcess::Pipe::Pipe()
{
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category());
}

ChildProcess::Pipe::~Pipe()
{
    close(readEnd);
    close(writeEnd);
}

void ChildProcess::Pipe::close(std::size_t end)
{
    if (ends[end] >= 0)
        ::close(std::exchange(ends[end], -1));
}

ChildProcess::ChildProcess(std::vector<std::string> words)
{
    ignoreWriteSignals();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(m_pipes); ++stream)
        posix_spawn_file_actions_adddup2(&actions, m_pipes[stream].ends[childsEndOf(stream)], stream);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });
    const int failure = posix_spawnp(&m_id, words.front().c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
    for (int stream = 0; stream < std::ssize(m_pipes); ++stream)
        m_pipes[stream].close(childsEndOf(stream));
    fcntl(m_pipes[STDIN_FILENO].ends[writeEnd], F_SETFL, O_NONBLOCK);
}

/// The program has a moment to end by itself. It is reaped only after the kill, so that its number is still its own.
ChildProcess::~ChildProcess()
{
    m_pipes[STDIN_FILENO].close(writeEnd);
    siginfo_t ended{};
    for (int tries = 0;
         tries < 50 && waitid(P_PID, m_id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    kill(-m_id, SIGKILL);
    kill(m_id, SIGKILL); // It may have left its group.
    while (waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void ChildProcess::write(std::string_view text)
{
    [[maybe_unused]] const ssize_t count = ::write(m_pipes[STDIN_FILENO].ends[writeEnd], text.data(), text.size());
}

bool ChildProcess::read(std::string &output, std::chrono::milliseconds wait)
{
    constexpr std::size_t errorsKept = 1000;
    std::array<pollfd, 2> streams{
        {{m_pipes[STDOUT_FILENO].ends[readEnd], POLLIN, 0}, {m_pipes[STDERR_FILENO].ends[readEnd], POLLIN, 0}}};
    poll(streams.data(), streams.size(), static_cast<int>(wait.count()));
    if (streams[1].revents != 0 && !readSome(streams[1].fd, m_errors))
        m_pipes[STDERR_FILENO].close(readEnd);
    m_errors.erase(0, m_errors.size() - std::min(m_errors.size(), errorsKept));
    return streams[0].revents == 0 || readSome(streams[0].fd, output);
}

} // namespace liberty
