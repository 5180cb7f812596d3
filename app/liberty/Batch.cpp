#include "app/liberty/Batch.h"

#include "core/board/Chains.h"
#include "core/record/Reader.h"
#include "core/text/Place.h"

#include <QJsonDocument>

#include <csignal>
#include <future>
#include <iostream>
#include <sstream>
#include <unistd.h>

namespace liberty::cli {
namespace {

std::atomic<bool> isCtrlCPressed = false;

/// Without SA_RESTART, so that a wait for standard input ends too.
void catchCtrlC()
{
    struct sigaction action = {};
    action.sa_handler = [](int) { isCtrlCPressed = true; };
    sigaction(SIGINT, &action, nullptr);
}

std::string progressLine(const Budget &budget)
{
    const Progress &progress = budget.progress();
    std::string line = fmt::format("{:.0f} s, {:.1f} M nodes, {} MB", budget.elapsed().count(),
                                   static_cast<double>(progress.nodes) / 1e6, budget.memory()->used() / megabyte);
    if (const std::uint64_t total = progress.stepsTotal)
        line += fmt::format(", {} of {} settled", progress.stepsDone.load(), total);
    return line;
}

} // namespace

void BatchOptions::addFlagsTo(CLI::App &command)
{
    const CLI::Validator isPositive(
        [](const std::string &text) { return std::atof(text.c_str()) > 0 ? "" : "it must be a number above 0"; }, "");
    command.add_flag("--json", json, "Print one JSON object for each input, each on one line");
    command.add_option("--threads", threads, "Threads to use at most (default: all cores)")
        ->type_name("N")
        ->check(CLI::Range(1, 4096).description(""));
    command.add_option("--seconds", seconds, "Time limit for each input")->type_name("S")->check(isPositive);
    command.add_option("--memory", megabytes, "Memory cap (default: a quarter of the machine's)")
        ->type_name("MB")
        ->check(CLI::Range(1, 1 << 30).description(""));
}

void BatchOptions::addBoardsTo(CLI::App &command)
{
    command.add_option("BOARD", inputs, "ROWSxCOLUMNS, rows of X O . # joined by |, or a file; - reads standard input")
        ->type_name("")
        ->required();
    addFlagsTo(command);
}

Batch::Batch(const BatchOptions &options)
    : m_options(options),
      m_memory(std::make_shared<MemoryAccount>(options.megabytes * megabyte)),
      m_pool(options.threads)
{
    catchCtrlC();
}

ExitStatus Batch::run(const Answerer &answerer)
{
    for (const std::string &input : m_options.inputs) {
        if (isCtrlCPressed)
            break;
        if (input != "-") {
            runOne(input, answerer);
            continue;
        }
        for (std::string line; !isCtrlCPressed && std::getline(std::cin, line);) {
            std::istringstream pieces(line); // Some spreadsheets end their lines with a carriage return alone.
            for (std::string piece; !isCtrlCPressed && std::getline(pieces, piece, '\r');)
                if (!trimmed(piece).empty())
                    runOne(piece, answerer);
        }
    }
    return isCtrlCPressed ? ExitStatus::Unfinished : m_status;
}

ExitStatus Batch::runOne(const std::string &input, const Answerer &answerer)
{
    try {
        const Reply reply = compute(input, answerer);
        print(reply);
        if (reply.interruption) {
            complain(reply.interruption->what());
            m_store.reset(); // What filled the memory should not crowd out the next input.
            if (m_status == ExitStatus::Answered)
                m_status = ExitStatus::Unfinished;
        }
    } catch (const InputError &error) {
        if (m_options.json)
            print({.json = {{"error", toJson(error.what())}}});
        complain(error.what());
        m_status = ExitStatus::BadInput;
    }
    return m_status;
}

Reply Batch::compute(const std::string &input, const Answerer &answerer)
{
    using namespace std::chrono_literals;
    if (!m_store || m_store->isFull())
        m_store = std::make_shared<cgt::GameStore>(m_memory);
    std::stop_source stop;
    const Work work{m_store, Budget(m_memory, stop.get_token(), std::optional<Seconds>(m_options.seconds), &m_pool)};
    const auto task = std::make_shared<std::packaged_task<Reply()>>([&] { return answerer(input, work); });
    std::future<Reply> reply = task->get_future();
    m_pool.start([task] { (*task)(); });

    constexpr std::string_view clearLine = "\r\033[K";
    bool isShowingProgress = false;
    while (reply.wait_for(50ms) != std::future_status::ready) {
        if (isCtrlCPressed)
            stop.request_stop();
        isShowingProgress = isatty(STDERR_FILENO) && work.budget.elapsed() > 500ms;
        if (isShowingProgress)
            std::cerr << clearLine << progressLine(work.budget);
    }
    if (isShowingProgress)
        std::cerr << clearLine;
    return reply.get();
}

void Batch::print(const Reply &reply)
{
    if (m_options.json)
        std::cout << QJsonDocument(reply.json).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        std::cout << (m_hasPrinted ? "\n" : "") << reply.text;
    std::cout.flush();
    m_hasPrinted = true;
}

record::GameFile readBoardArgument(const std::string &input)
{
    std::optional<record::GameFile> file;
    if (const std::optional<Interrupted> interrupted = attempt([&] { file = record::readArgument(input); }))
        throw InputError(interrupted->message());
    if (!file->record.board().isGrid())
        throw InputError(translatable("command", "%1 has a graph for its board, and this command needs a grid."),
                         input);
    return std::move(*file);
}

Position readBoard(std::string_view input)
{
    return readBoardArgument(std::string(input)).lastPosition();
}

Position readLegalBoard(const std::string &input)
{
    Position position = readBoard(input);
    requireLiberties(position);
    return position;
}

} // namespace liberty::cli
