#include "core/lesson/Translation.h"

namespace liberty::lesson {
namespace {

Text filledIn(std::string_view pattern, const Text &values)
{
    Text text(1);
    for (; !pattern.empty(); pattern.remove_prefix(1)) {
        const Span::Style style = text.back().style;
        const std::size_t number = pattern.size() > 1 && pattern[0] == '%' ? pattern[1] - '1' : values.size();
        if (pattern.starts_with("**")) {
            text.push_back({style == Span::Style::Plain ? Span::Style::Strong : Span::Style::Plain, {}});
            pattern.remove_prefix(1);
        } else if (number < values.size()) {
            text.insert(text.end(), {values[number], {style, {}}});
            pattern.remove_prefix(1);
        } else {
            text.back().text += pattern.front();
        }
    }
    std::erase_if(text, [](const Span &span) { return span.text.empty(); });
    return text;
}

void translateText(Text &text, const Dictionary &dictionary)
{
    std::string pattern;
    Text values;
    for (const Span &span : text) {
        if (span.style == Span::Style::Value) {
            values.push_back(span);
            pattern += '%' + std::to_string(values.size());
        } else {
            pattern += span.style == Span::Style::Strong ? "**" + span.text + "**" : span.text;
        }
    }
    if (const std::string translation = dictionary(pattern); translation != pattern)
        text = filledIn(translation, values);
}

void translatePage(Page &page, const Dictionary &dictionary)
{
    page.title = dictionary(page.title);
    for (Paragraph &paragraph : page.paragraphs)
        translateText(paragraph.text, dictionary);
    if (!page.task)
        return;
    translateText(page.task->prompt, dictionary);
    for (Paragraph &paragraph : page.task->afterwards)
        translateText(paragraph.text, dictionary);
}

} // namespace

Course translate(Course course, const Dictionary &dictionary)
{
    course.title = dictionary(course.title);
    for (Lesson &lesson : course.lessons) {
        lesson.title = dictionary(lesson.title);
        for (Page &page : lesson.pages)
            translatePage(page, dictionary);
    }
    return course;
}

} // namespace liberty::lesson
