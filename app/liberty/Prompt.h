#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace liberty::cli {

/// The lines that are typed at a terminal, with editing, history and completion. There can be only one at a time.
class Prompt {
public:
    /// `words` gives all that Tab may complete a word to.
    explicit Prompt(std::function<std::vector<std::string>()> words);
    Prompt(const Prompt &) = delete;
    Prompt &operator=(const Prompt &) = delete;
    ~Prompt();

    static void remember(const std::string &line);
    /// Nothing after Ctrl+D. Ctrl+C gives an empty line.
    static std::optional<std::string> read(const std::string &lead);

private:
    static char *nextMatch(const char *start, int count);

    std::function<std::vector<std::string>()> m_words;
    std::vector<std::string> m_matches;
};

} // namespace liberty::cli
