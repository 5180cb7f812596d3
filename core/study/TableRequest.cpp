#include "core/study/TableRequest.h"

#include "core/board/BoardText.h"
#include "core/cgt/Scanner.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace liberty::study {

namespace {

Size readSize(const std::string &text)
{
    const std::vector<std::string> sides = absl::StrSplit(text, 'x');
    Size size;
    if (sides.size() != 2 || !absl::SimpleAtoi(sides[0], &size.rows) || !absl::SimpleAtoi(sides[1], &size.columns) ||
        std::min(size.rows, size.columns) < 1)
        throw InputError(translatable("study", "\"%1\" is no size. Sizes are written as 1x2..1x9 or 3x3,3x4."),
                         text.substr(0, 40));
    if (std::int64_t{size.rows} * size.columns > maxFamilyPoints)
        throw InputError(translatable("study", "The boards of a table have %1 points at most, and %2 has more."),
                         maxFamilyPoints, text);
    return size;
}

/// The family's board with so many copies of what is in parentheses.
std::string stretched(std::string_view strip, int copies)
{
    std::string text;
    for (std::size_t open = strip.find('('); open != std::string_view::npos; open = strip.find('(')) {
        const std::size_t close = strip.find(')', open);
        if (close == std::string_view::npos)
            break;
        text += strip.substr(0, open);
        for (int copy = 0; copy < copies; ++copy)
            text += strip.substr(open + 1, close - open - 1);
        strip.remove_prefix(close + 1);
    }
    return text + std::string(strip);
}

Arrangement arrangementOf(const Position &position)
{
    Arrangement board{.rows = static_cast<std::uint8_t>(position.board().rows()),
                      .columns = static_cast<std::uint8_t>(position.board().columns())};
    for (const Point point : position.board().points())
        if (position[point] != Cell::Empty)
            (position[point] == Cell::Black ? board.black : board.white) |= only(point.index);
    return board;
}

std::string sizesText(const std::vector<Size> &sizes)
{
    std::vector<Size> byRows = sizes;
    std::ranges::stable_sort(byRows, {}, &Size::rows);
    std::string text;
    for (auto first = byRows.begin(); first != byRows.end();) {
        auto last = first;
        while (last + 1 != byRows.end() && last[1] == Size{last->rows, last->columns + 1})
            ++last;
        text += fmt::format("{}{}x{}", text.empty() ? "" : ", ", first->rows, first->columns);
        if (last != first)
            text += fmt::format("{}{}x{}", last == first + 1 ? ", " : "..", last->rows, last->columns);
        first = last + 1;
    }
    return text;
}

} // namespace

std::vector<Size> readSizes(std::string_view text)
{
    std::string plain = absl::StrReplaceAll(cgt::inLowerCase(text), {{"×", "x"}, {";", ","}});
    std::erase_if(plain, absl::ascii_isspace);
    std::vector<Size> sizes;
    const std::vector<std::string> ranges = absl::StrSplit(plain, ',', absl::SkipEmpty());
    for (const std::string &range : ranges.empty() ? std::vector{plain} : ranges) {
        const std::size_t dots = range.find("..");
        const Size first = readSize(range.substr(0, dots));
        const Size last = dots == std::string::npos ? first : readSize(range.substr(dots + 2));
        if (last.rows < first.rows || last.columns < first.columns)
            throw InputError(
                translatable("study", "In %1 the rows or the columns go down. Put the smaller size first."), range);
        for (int rows = first.rows; rows <= last.rows; ++rows)
            for (int columns = first.columns; columns <= last.columns; ++columns)
                if (std::ranges::count(sizes, Size{rows, columns}) == 0)
                    sizes.push_back({rows, columns});
    }
    std::ranges::sort(sizes, {}, [](Size size) { return std::pair(size.rows * size.columns, size.rows); });
    return sizes;
}

std::string_view keywordOf(Ask ask)
{
    constexpr std::array keywords{"all", "smallest", "hottest", "largest-nimber", "numbers", "nimbers", "repeats"};
    return keywords[static_cast<int>(ask)];
}

Phrase nameOf(Ask ask)
{
    constexpr std::array names{translatable("study", "Every board"),
                               translatable("study", "The smallest board"),
                               translatable("study", "The hottest board of each size"),
                               translatable("study", "The largest nimber of each size"),
                               translatable("study", "The numbers that occur"),
                               translatable("study", "The nimbers that occur"),
                               translatable("study", "Whether the strips repeat")};
    return names[static_cast<int>(ask)];
}

Family TableRequest::familyOf(Size size) const
{
    return {Placements{.rows = size.rows, .columns = size.columns, .maxStones = maxStones, .onlySplit = false}, rules};
}

double TableRequest::arrangements() const
{
    double count = 0;
    for (const Size size : sizes)
        count += isOfStrips() ? 1 : sizeOf(familyOf(size));
    return count;
}

Message describe(const TableRequest &request)
{
    Message text(translatable("study", "%1: %2 on %3"), nameOf(request.ask), request.rules->name(),
                 sizesText(request.sizes));
    if (!request.strip.empty())
        text = {translatable("study", "%1, of the family %2"), text, request.strip};
    if (request.maxStones < maxFamilyPoints)
        text = {request.familyOf({}).isOfDominoes() ? translatable("study", "%1, with up to %2 dominoes")
                                                    : translatable("study", "%1, with up to %2 stones"),
                text, request.maxStones};
    if (request.isUpToSymmetry)
        text = {translatable("study", "%1, up to symmetry"), text};
    if (!request.value.empty())
        text = {translatable("study", "%1, worth %2"), text, request.value};
    if (!request.condition.empty())
        text = {translatable("study", "%1, where %2"), text, request.condition};
    return text;
}

std::vector<Arrangement> stripsOf(const TableRequest &request)
{
    std::vector<Arrangement> strips;
    const std::string &family = request.strip;
    if (family.empty()) {
        for (const Size size : request.sizes)
            strips.push_back(arrangementOf(Position(Board(size.rows, size.columns))));
        return strips;
    }
    if (stretched(family, 1) == stretched(family, 2) || family.find_first_of("#0123456789") != std::string::npos)
        throw InputError(translatable("study", "A family of strips has no holes, and a part in parentheses that is "
                                               "repeated, as in X(.)O."));
    const int stonesPerMove = request.familyOf({}).isOfDominoes() ? 2 : 1;
    const bool isAllRepeated = stretched(family, 0).find_first_not_of("|/ ") == std::string::npos;
    for (int copies = isAllRepeated ? 1 : 0;; ++copies) {
        const Position position = readPosition(stretched(family, copies));
        const Board &board = position.board();
        if (board.pointCount() > maxFamilyPoints)
            break;
        if (std::ranges::count(request.sizes, Size{board.rows(), board.columns()}) > 0 &&
            !request.rules->faultIn(position) &&
            board.pointCount() - position.count(Cell::Empty) <= request.maxStones * stonesPerMove)
            strips.push_back(arrangementOf(position));
    }
    return strips;
}

} // namespace liberty::study
