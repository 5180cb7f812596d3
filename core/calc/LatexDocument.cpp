#include "core/calc/LatexDocument.h"

#include "core/cgt/Latex.h"

#include <QString>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <map>

namespace liberty::latex {

namespace {

std::string escapedCharacter(char32_t code)
{
    static const std::map<char32_t, std::string_view> signs{{U'↑', "$\\uparrow$"}, {U'↓', "$\\downarrow$"},
                                                            {U'⇑', "$\\Uparrow$"}, {U'⇓', "$\\Downarrow$"},
                                                            {U'±', "$\\pm$"},      {U'∗', "*"},
                                                            {U'−', "$-$"},         {U'×', "$\\times$"},
                                                            {U'·', "$\\cdot$"},    {U'≤', "$\\le$"},
                                                            {U'≥', "$\\ge$"},      {U'≠', "$\\ne$"},
                                                            {U'–', "--"},          {U'—', "---"},
                                                            {U'’', "'"},           {U'“', "``"},
                                                            {U'”', "''"},          {U'\t', " "},
                                                            {U'\n', " "}};
    if (const auto sign = signs.find(code); sign != signs.end())
        return std::string(sign->second);
    if (code >= U'₀' && code <= U'₉')
        return fmt::format("$_{}$", static_cast<int>(code - U'₀'));
    if (code >= U'À' && code <= U'ÿ')
        return QString(QChar(static_cast<char16_t>(code))).toStdString();
    if (code < ' ' || code > '~')
        return fmt::format("(U+{:04X})", static_cast<std::uint32_t>(code));
    const std::string symbol(1, static_cast<char>(code));
    return std::string_view("#$%&\\^_{}~[]<>|-\"`").find(symbol) == std::string_view::npos
               ? symbol
               : fmt::format("{{\\symbol{{{}}}}}", static_cast<int>(code));
}

/// TeX reads its input a line at a time, into a buffer of fixed size.
std::string escapedWith(std::string_view text, std::string_view afterEach)
{
    constexpr std::size_t longestLine = 500;
    std::string latex;
    std::size_t lineStart = 0;
    for (const char32_t code : QString::fromUtf8(QByteArrayView(text)).toStdU32String()) {
        latex += escapedCharacter(code);
        if (code != ' ' && (code > '~' || !std::isalnum(static_cast<int>(code))))
            latex += afterEach;
        if (latex.size() - lineStart > longestLine)
            lineStart = (latex += "%\n{}").size();
    }
    return latex;
}

} // namespace

std::string opening(bool isWide)
{
    return fmt::format(
               "\\documentclass{{article}}\n\\usepackage[T1]{{fontenc}}\n\\usepackage[margin=2cm{}]{{geometry}}\n",
               isWide ? ",landscape" : "") +
           R"(\usepackage{array,color,longtable}
\setlength{\parindent}{0pt}
\setlength{\unitlength}{9pt}
\newcommand{\black}{\circle*{0.9}}
\newcommand{\white}{\put(0,0){\color{white}\circle*{0.9}}\put(0,0){\circle{0.9}}}
\newcommand{\red}{{\color{red}\circle*{0.9}}}
\newcommand{\hole}{\makebox(0,0){\color[gray]{0.6}\rule{\unitlength}{\unitlength}}}
\begin{document}
\raggedright
)";
}

std::string escaped(std::string_view text)
{
    return escapedWith(text, "");
}

std::string typed(std::string_view text)
{
    return "\\texttt{" + escapedWith(text, "\\allowbreak{}") + '}';
}

std::string formula(const std::optional<std::string> &text)
{
    if (!text)
        return "\\emph{too long to print}";
    if (*text == "true" || *text == "false")
        return *text;
    return '$' + absl::StrReplaceAll(cgt::toLatex(*text), {{",", ",\\allowbreak "}}) + '$';
}

std::string diagram(const Position &position)
{
    const Board &board = position.board();
    const int rows = board.rows();
    const int columns = board.columns();
    // The lines run on past the edge points, so that a strip has crossings too.
    std::string latex = fmt::format("\\raisebox{{-{0:.1f}\\unitlength}}{{\\begin{{picture}}({1},{2})(-0.5,-0.5)%\n"
                                    "\\multiput(-0.3,0)(0,1){{{2}}}{{\\rule{{{3}.6\\unitlength}}{{0.3pt}}}}"
                                    "\\multiput(0,-0.3)(1,0){{{1}}}{{\\rule{{0.3pt}}{{{4}.6\\unitlength}}}}%\n",
                                    rows - 0.8, columns, rows, columns - 1, rows - 1);
    for (const Point point : board.points()) {
        const Cell cell = position[point];
        if (const Coordinate at = board.coordinateOf(point); cell != Cell::Empty)
            latex += fmt::format("\\put({},{}){{\\{}}}%\n", at.column, rows - 1 - at.row,
                                 cell == Cell::Black   ? "black"
                                 : cell == Cell::White ? "white"
                                 : cell == Cell::Red   ? "red"
                                                       : "hole");
    }
    return latex + "\\end{picture}}";
}

} // namespace liberty::latex
