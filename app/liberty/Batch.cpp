#include "app/liberty/Batch.h"

#include "core/portable/Process.h"
#include "core/text/Place.h"
#include "core/work/pool/ThreadPool.h"

#include <cstdio>
#include <iostream>

namespace liberty::cli {
namespace {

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
    command.add_flag("--json", json, "Print one JSON object for each input, each on one line");
    addLimitsTo(command, "Time limit for each input");
}

void BatchOptions::addLimitsTo(CLI::App &command, const std::string &helpOfSeconds)
{
    const CLI::Validator isPositive(
        [](const std::string &text) {
            return std::strtod(text.c_str(), nullptr) > 0 ? "" : "it must be a number above 0";
        },
        "");
    command.add_option("--threads", threads, "Threads to use at most (default: all cores)")
        ->type_name("N")
        ->check(CLI::Range(1, 4096).description(""));
    command.add_option("--seconds", seconds, helpOfSeconds + (seconds ? fmt::format(" (default: {})", *seconds) : ""))
        ->type_name("S")
        ->check(isPositive);
    command.add_option("--memory", megabytes, "Memory cap (default: a quarter of the machine's)")
        ->type_name("MB")
        ->check(CLI::Range(1, 1 << 30).description(""));
}

Batch::Batch(const BatchOptions &options) : m_options(options), m_session(options.megabytes * megabyte, options.threads)
{
    catchCtrlC();
}

bool Batch::isOver() const
{
    return isCtrlCPressed() || !m_hasReader;
}

ExitStatus Batch::run(const Answerer &answerer)
{
    for (const std::string &input : m_options.inputs) {
        if (isOver())
            break;
        if (input == "-")
            readLines([&](const std::string &line) { runOne(line, answerer); });
        else
            runOne(input, answerer);
    }
    return status();
}

ExitStatus Batch::status() const
{
    return isCtrlCPressed() ? ExitStatus::Unfinished : m_status;
}

void Batch::readLines(const std::function<void(const std::string &)> &take)
{
    std::string line;
    for (int byte = 0; byte != EOF && !isOver();) {
        byte = std::getchar();
        // Some spreadsheets end their lines with a carriage return alone.
        if (byte == '\n' || byte == '\r' || byte == EOF) {
            if (!trimmed(line).empty() && !isOver())
                take(line);
            line.clear();
        } else if (line.size() < megabyte) {
            line += static_cast<char>(byte);
        } else {
            refuse(InputError(translatable("command", "A line of standard input is past the limit of 1 MB.")));
            line.clear();
            byte = std::scanf("%*[^\r\n]");
        }
    }
}

ExitStatus Batch::runOne(const std::string &input, const Answerer &answerer)
{
    try {
        Reply reply;
        if (const std::optional<Interrupted> interruption = attempt([&] { reply = compute(input, answerer); }))
            reply.interruption = interruption;
        if (reply.interruption)
            reply.json["reason"] = reply.interruption->what();
        print(reply);
        if (reply.interruption) {
            complain(reply.interruption->what());
            m_spentStore = m_session.takeStore();
            if (m_status == ExitStatus::Answered)
                m_status = ExitStatus::Unfinished;
        }
    } catch (const InputError &error) {
        refuse(error);
    }
    return m_status;
}

Reply Batch::compute(const std::string &input, const Answerer &answerer)
{
    using namespace std::chrono_literals;
    std::stop_source stop;
    const Work work = m_session.newWork(stop.get_token(), std::optional<Seconds>(m_options.seconds));
    std::future<Reply> reply = m_session.pool().submit([&] {
        m_spentStore.reset();
        return answerer(input, work);
    });

    constexpr std::string_view clearLine = "\r\033[K";
    bool isShowingProgress = false;
    while (reply.wait_for(50ms) != std::future_status::ready) {
        if (isCtrlCPressed())
            stop.request_stop();
        isShowingProgress = isStandardErrorATerminal() && work.budget.elapsed() > 500ms;
        if (isShowingProgress)
            std::cerr << clearLine << progressLine(work.budget);
    }
    if (isShowingProgress)
        std::cerr << clearLine;
    return reply.get();
}

void Batch::refuse(const InputError &error)
{
    if (m_options.json)
        print({.json = {{"error", error.what()}}});
    complain(error.what());
    m_status = ExitStatus::BadInput;
}

void Batch::print(const Reply &reply)
{
    if (m_options.json ? reply.json.empty() : reply.text.empty())
        return;
    m_hasReader = writeOut(m_options.json ? reply.json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                                          : (m_hasPrinted ? "\n" : "") + reply.text);
    m_hasPrinted = true;
}

} // namespace liberty::cli
