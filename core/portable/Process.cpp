#include "core/portable/Process.h"

#include <pthread.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <atomic>
#include <csignal>
#include <memory>
#include <system_error>

namespace liberty {

namespace {

std::atomic<bool> hasCtrlCArrived = false;

} // namespace

void catchCtrlC()
{
    struct sigaction action = {}; // Without SA_RESTART, so that a read ends.
    action.sa_handler = [](int) { hasCtrlCArrived = true; };
    sigaction(SIGINT, &action, nullptr);
}

bool isCtrlCPressed()
{
    return hasCtrlCArrived;
}

void forgetCtrlC()
{
    hasCtrlCArrived = false;
}

void ignoreWriteSignals()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool syncToDisk(std::FILE *file)
{
    return fsync(fileno(file)) == 0 || errno == EINVAL; // Some file systems do not offer it.
}

bool isStandardInputATerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void replaceProcess(std::vector<std::string> words)
{
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });
    execv(words.front().c_str(), arguments.data());
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "Cannot start " + words.front());
}

bool tryStartThread(std::size_t stackBytes, std::function<void()> task)
{
    using Task = std::function<void()>;
    const auto run = [](void *handed) -> void * {
        (*std::unique_ptr<Task>(static_cast<Task *>(handed)))();
        return nullptr;
    };
    auto *handed = new Task(std::move(task));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackBytes);
    pthread_t thread;
    const bool isStarted = pthread_create(&thread, &attributes, run, handed) == 0;
    pthread_attr_destroy(&attributes);
    if (!isStarted)
        delete handed;
    return isStarted;
}

std::function<void()> joinerOfThisThread()
{
    return [thread = pthread_self()] { pthread_join(thread, nullptr); };
}

void shareOneHeap()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace liberty
