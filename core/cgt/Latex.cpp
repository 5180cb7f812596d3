#include "core/cgt/Latex.h"

#include <algorithm>
#include <array>
#include <vector>

namespace liberty::cgt {
namespace {

struct LatexSpelling {
    std::string_view text;
    std::string_view latex;
    std::string_view closing{}; ///< For the parenthesis that ends it.
};

/// Longer spellings come first. Braces round a sign keep TeX from spacing it as an operator.
constexpr std::array<LatexSpelling, 17> latexSpellings{{{"under", R"(\mathbf{under})"},
                                                        {"over", R"(\mathbf{over})"},
                                                        {"Tiny(", "{+}_{", "}"},
                                                        {"Miny(", "{-}_{", "}"},
                                                        {"(", "(", ")"},
                                                        {"|||", R"(\mathrel{|||})"},
                                                        {"||", R"(\parallel)"},
                                                        {"|", R"(\mid)"},
                                                        {"{", R"(\{)"},
                                                        {"}", R"(\})"},
                                                        {"±", R"({\pm})"},
                                                        {"^^", R"({\Uparrow})"},
                                                        {"vv", R"({\Downarrow})"},
                                                        {"^", R"({\uparrow})"},
                                                        {"v", R"({\downarrow})"},
                                                        {"*", R"({\ast})"},
                                                        {"-", "{-}"}}};

std::string takeLeadingDigits(std::string_view &text)
{
    std::string digits(text.substr(0, text.find_first_not_of("0123456789")));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

std::string toLatex(std::string_view text)
{
    std::string latex;
    std::vector<std::string_view> closings;
    while (!text.empty()) {
        const auto *spelling =
            std::ranges::find_if(latexSpellings, [&](const LatexSpelling &one) { return text.starts_with(one.text); });
        if (spelling != latexSpellings.end()) {
            text.remove_prefix(spelling->text.size());
            latex += spelling->latex;
            if (!spelling->closing.empty())
                closings.push_back(spelling->closing);
        } else if (const std::string digits = takeLeadingDigits(text); text.starts_with('/')) {
            text.remove_prefix(1);
            latex += R"(\frac{)" + digits + "}{" + takeLeadingDigits(text) + "}";
        } else if (!digits.empty()) {
            latex += digits;
        } else if (text.starts_with(')') && !closings.empty()) {
            text.remove_prefix(1);
            latex += closings.back();
            closings.pop_back();
        } else {
            latex += text.front();
            text.remove_prefix(1);
        }
    }
    return latex;
}

} // namespace liberty::cgt
