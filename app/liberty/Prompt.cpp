#include "app/liberty/Prompt.h"

#include "core/portable/Process.h"

#include <absl/strings/match.h>
#include <editline/readline.h>

#include <clocale>
#include <cstring>
#include <memory>

namespace liberty::cli {

namespace {

/// The library's callbacks carry no data.
Prompt *activePrompt = nullptr;

} // namespace

Prompt::Prompt(std::function<std::vector<std::string>()> words) : m_words(std::move(words))
{
    static std::string breaks = " \t+-*|{}()[],.;=<>^!";
    std::setlocale(LC_CTYPE, "");
    activePrompt = this;
    rl_basic_word_break_characters = breaks.data();
    rl_attempted_completion_function = [](const char *start, int, int) {
        rl_attempted_completion_over = 1; // Or it would go on to the names of files.
        rl_completion_append_character = '\0';
        return rl_completion_matches(start, nextMatch);
    };
}

Prompt::~Prompt()
{
    rl_attempted_completion_function = nullptr;
    activePrompt = nullptr;
}

char *Prompt::nextMatch(const char *start, int count)
{
    std::vector<std::string> &matches = activePrompt->m_matches;
    if (count == 0) {
        matches = activePrompt->m_words();
        std::erase_if(matches, [&](const std::string &word) { return !absl::StartsWithIgnoreCase(word, start); });
    }
    return count < std::ssize(matches) ? strdup(matches[count].c_str()) : nullptr;
}

void Prompt::remember(const std::string &line)
{
    add_history(line.c_str());
}

std::optional<std::string> Prompt::read(const std::string &lead)
{
    forgetCtrlC();
    const std::unique_ptr<char, decltype(&std::free)> line(readline(lead.c_str()), std::free);
    if (!line) {
        std::puts("");
        return isCtrlCPressed() ? std::optional<std::string>("") : std::nullopt;
    }
    if (*line != '\0')
        remember(line.get());
    return line.get();
}

} // namespace liberty::cli
