#include "core/board/BoardText.h"

#include "core/text/Place.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

namespace liberty {
namespace {

/// Far more than the largest board takes, with spaces, coordinates and a title.
constexpr std::size_t maxBoardTextBytes = 1 << 20;
constexpr std::string_view rowSeparators = "|/";
constexpr std::string_view decimalDigits = "0123456789";

std::optional<Cell> cellFor(char symbol)
{
    switch (std::toupper(static_cast<unsigned char>(symbol))) {
    case '+': // A star point.
    case '.': return Cell::Empty;
    case 'X':
    case 'B': return Cell::Black;
    case 'O':
    case 'W': return Cell::White;
    case '#': return Cell::Hole;
    default: return std::nullopt;
    }
}

bool isRedSymbol(char symbol)
{
    return symbol == 'R' || symbol == 'r';
}

char symbolFor(Cell cell)
{
    return ".XO#R"[static_cast<int>(cell)];
}

/// The pieces between separators that are not blank, trimmed. They point into `text`.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> found;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view piece = trimmed(text.substr(start, end - start)); !piece.empty())
            found.push_back(piece);
        start = end + 1;
    }
    return found;
}

std::string capitalsWithoutBlanks(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const std::size_t blank = blankLength(text);
        if (blank == 0)
            result += static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
        text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return result;
}

bool isNumeral(std::string_view text)
{
    return !text.empty() && text.find_first_not_of(decimalDigits) == std::string_view::npos;
}

std::optional<Board> boardOfSize(std::string_view line)
{
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = line.find(times);
        if (at == std::string_view::npos)
            continue;
        const std::string_view rows = trimmed(line.substr(0, at));
        const std::string_view columns = trimmed(line.substr(at + times.size()));
        if (!isNumeral(rows) || !isNumeral(columns))
            continue;
        const auto side = [](std::string_view numeral) {
            int value = 0;
            if (std::from_chars(numeral.begin(), numeral.end(), value).ec != std::errc())
                throw InputError(translatable("board", "That size is past the limit of %1x%1, or 1x%2 for a strip."),
                                 Board::maxSide, Board::maxStripLength);
            return value;
        };
        return Board(side(rows), side(columns));
    }
    return std::nullopt;
}

/// "A B C", with or without I, or "1 2 3".
bool isColumnHeading(std::string_view line)
{
    const std::string labels = capitalsWithoutBlanks(line);
    std::string letters;
    std::string numbers;
    for (int column = 0; column < Board::maxStripLength; ++column) {
        letters += Board::columnName(column);
        numbers += std::to_string(column + 1);
    }
    return letters.starts_with(labels) || numbers.starts_with(labels) ||
           std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ").starts_with(labels);
}

/// A row may have its number at either end.
std::string_view withoutRowNumbers(std::string_view row)
{
    const std::size_t first = row.find_first_not_of(decimalDigits);
    if (first == std::string_view::npos)
        return {};
    return trimmed(row.substr(first, row.find_last_not_of(decimalDigits) + 1 - first));
}

/// Mostly other characters than a board's. A line that is as wide as the rows could be a row with typing
/// errors, so it has to look like words.
bool isTitle(std::string_view line, std::string_view lastLine)
{
    const std::string symbols = capitalsWithoutBlanks(withoutRowNumbers(line));
    const auto known = std::ranges::count_if(symbols, [](char c) { return cellFor(c) || c == '|'; });
    const auto marks = std::ranges::count_if(symbols, [](char c) { return c == '.' || c == '|'; });
    if (known == std::ssize(symbols))
        return boardOfSize(line).has_value();
    if (symbols.size() == capitalsWithoutBlanks(withoutRowNumbers(lastLine)).size())
        return 2 * known < std::ssize(symbols) && marks == 0 && symbols.size() > 3 &&
               known + std::ranges::count_if(symbols, isRedSymbol) < std::ssize(symbols);
    return 4 * marks < std::ssize(symbols) && 4 * known <= 3 * std::ssize(symbols);
}

class RowReader {
public:
    RowReader(std::string_view text, bool takesRed) : m_text(text), m_takesRed(takesRed) {}

    void readLine(std::string_view line, bool mayHaveNumbers)
    {
        const std::string_view body = withoutRowNumbers(line);
        if (!mayHaveNumbers || body.empty())
            return readRows(line);
        const std::size_t start = body.data() - line.data();
        const std::string_view before = trimmed(line.substr(0, start));
        const std::string_view after = trimmed(line.substr(start + body.size()));
        m_numbers.push_back(before.empty() ? after : before);
        if (!before.empty() && !after.empty() && before != after)
            refuseCharacter(after);
        readRows(body);
    }

    Position position() const
    {
        if (m_rows.empty())
            throw InputError(translatable("board", "There is no board here. Give a size such as 3x4, or rows of "
                                                   "X, O, . and # joined by |."));
        checkRowNumbers();
        Position position(Board(static_cast<int>(m_rows.size()), static_cast<int>(m_rows.front().size())));
        for (const Point point : position.board().points()) {
            const Coordinate at = position.board().coordinateOf(point);
            position.set(point, m_rows[at.row][at.column]);
        }
        return position;
    }

private:
    void readRows(std::string_view line)
    {
        for (const std::string_view row : pieces(line, rowSeparators)) {
            m_rows.push_back(cellsOf(row));
            if (m_rows.back().size() != m_rows.front().size())
                throw InputError(translatable("board", "The rows differ in length: row %1 from the top (%2) has "
                                                       "length %3, but the first has length %4."),
                                 m_rows.size(), placeIn(m_text, row.data() - m_text.data()), m_rows.back().size(),
                                 m_rows.front().size());
        }
    }

    std::vector<Cell> cellsOf(std::string_view row) const
    {
        std::vector<Cell> cells;
        for (; !row.empty(); row = trimmed(row.substr(1))) {
            const std::optional<Cell> cell = m_takesRed && isRedSymbol(row.front()) ? Cell::Red : cellFor(row.front());
            if (!cell)
                refuseCharacter(row);
            cells.push_back(*cell);
        }
        return cells;
    }

    /// Digits are coordinates only if they count the rows, so that a 0 typed for an O is never dropped.
    void checkRowNumbers() const
    {
        const auto firstNumber = std::ranges::find_if(m_numbers, isNumeral);
        if (firstNumber == m_numbers.end())
            return;
        bool countsUp = true;
        bool countsDown = true;
        for (std::size_t row = 0; row < m_numbers.size(); ++row) {
            countsUp &= m_numbers[row] == std::to_string(row + 1);
            countsDown &= m_numbers[row] == std::to_string(m_numbers.size() - row);
        }
        if (!countsUp && !countsDown)
            refuseCharacter(*firstNumber);
    }

    [[noreturn]] void refuseCharacter(std::string_view at) const
    {
        const std::size_t offset = at.data() - m_text.data();
        throw InputError(translatable("board", "Unknown character %1 at %2. A board has X (Black), O (White), "
                                               ". (empty) and # (off the board)."),
                         quotedCharacterAt(m_text, offset), placeIn(m_text, offset));
    }

    std::string_view m_text;
    bool m_takesRed;
    std::vector<std::vector<Cell>> m_rows;
    std::vector<std::string_view> m_numbers;
};

Position readTypedBoard(std::string_view text, bool takesRed)
{
    if (text.size() > maxBoardTextBytes)
        throw InputError(translatable("board", "The text is over 1 MB, too long for a board of at most %1x%1."),
                         Board::maxSide);
    const std::vector<std::string_view> allLines = pieces(text, "\r\n");
    std::span<const std::string_view> lines = allLines;
    if (lines.size() > 1 && isColumnHeading(lines.back()))
        lines = lines.first(lines.size() - 1);
    while (lines.size() > 1 && (isColumnHeading(lines.front()) || isTitle(lines.front(), lines.back())))
        lines = lines.subspan(1);
    if (lines.size() == 1)
        if (const std::optional<Board> board = boardOfSize(lines.front()))
            return Position(*board);

    RowReader reader(text, takesRed);
    for (const std::string_view line : lines)
        reader.readLine(line, allLines.size() > 1);
    return reader.position();
}

} // namespace

Position readPosition(std::string_view text)
{
    return readTypedBoard(text, false);
}

Position readPositionWithRed(std::string_view text)
{
    return readTypedBoard(text, true);
}

std::string toText(const Position &position, char rowSeparator)
{
    std::string text;
    for (const Point point : position.board().points()) {
        if (point.index > 0 && position.board().coordinateOf(point).column == 0)
            text += rowSeparator;
        text += symbolFor(position[point]);
    }
    return text;
}

std::string toDrawing(const Position &position)
{
    const Board &board = position.board();
    const std::size_t labelWidth = std::to_string(board.rows()).size();
    const std::size_t cellWidth = Board::columnName(board.columns() - 1).size() + 1;
    std::string drawing;
    for (int row = 0; row < board.rows(); ++row) {
        drawing += fmt::format("{:>{}}", board.rows() - row, labelWidth);
        for (int column = 0; column < board.columns(); ++column)
            drawing += fmt::format("{:>{}}", symbolFor(position[board.pointAt({row, column})]), cellWidth);
        drawing += '\n';
    }
    drawing += std::string(labelWidth, ' ');
    for (int column = 0; column < board.columns(); ++column)
        drawing += fmt::format("{:>{}}", Board::columnName(column), cellWidth);
    return drawing + '\n';
}

} // namespace liberty
