#pragma once

#include "core/lesson/Course.h"

#include <functional>

namespace liberty::lesson {

/// Gives a title, a paragraph or a prompt in another language, or back as it came. Strong words are in **stars**.
/// Values are replaced by %1 to %9, so that no translation can alter one that the engine has checked.
using Dictionary = std::function<std::string(const std::string &)>;

Course translate(Course course, const Dictionary &dictionary);

} // namespace liberty::lesson
