#include "core/text/Message.h"

namespace liberty {

std::string Message::english() const
{
    return translated([](Phrase phrase) { return std::string(phrase.text); });
}

std::string Message::translated(Translator translator) const
{
    if (!m_phrase.text)
        return m_literal;
    const std::string pattern = translator(m_phrase);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto number = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && number < m_arguments.size()) {
            text += m_arguments[number].translated(translator);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace liberty
