#include "core/record/Diagram.h"

#include "core/record/Markup.h"
#include "core/record/Replayer.h"
#include "core/text/Place.h"

#include <QRegularExpression>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <map>

namespace liberty::record {
namespace {

constexpr std::size_t maxDiagramBytes = 1 << 20;
constexpr std::string_view linePrefix = "$$";
constexpr std::string_view sideEdges = "|%+-";

struct DiagramSymbol {
    char letter;
    Cell cell;
    std::optional<Marker::Kind> marker;
};

using Sign = Marker::Kind;
constexpr auto diagramSymbols = std::to_array<DiagramSymbol>({
    {'.', Cell::Empty},
    {'X', Cell::Black},
    {'O', Cell::White},
    {'_', Cell::Hole},
    {',', Cell::Empty},
    {'*', Cell::Empty, Sign::Square},
    {'C', Cell::Empty, Sign::Circle},
    {'B', Cell::Black, Sign::Circle},
    {'W', Cell::White, Sign::Circle},
    {'S', Cell::Empty, Sign::Square},
    {'#', Cell::Black, Sign::Square},
    {'@', Cell::White, Sign::Square},
    {'T', Cell::Empty, Sign::Triangle},
    {'Y', Cell::Black, Sign::Triangle},
    {'Q', Cell::White, Sign::Triangle},
    {'M', Cell::Empty, Sign::Cross},
    {'Z', Cell::Black, Sign::Cross},
    {'P', Cell::White, Sign::Cross},
});

/// What follows $$ on a line of a diagram. Forums put the whole between [go] and [/go].
std::optional<std::string_view> diagramLine(std::string_view line)
{
    constexpr std::string_view opening = "[go]";
    constexpr std::string_view closing = "[/go]";
    line = trimmed(line);
    line.remove_prefix(line.starts_with(opening) ? opening.size() : 0);
    line.remove_suffix(line.ends_with(closing) ? closing.size() : 0);
    return line.starts_with(linePrefix) ? std::optional(line.substr(linePrefix.size())) : std::nullopt;
}

std::string_view lineFrom(std::string_view text, std::size_t start)
{
    return text.substr(start, text.find_first_of("\r\n", start) - start);
}

bool isEdge(std::string_view line)
{
    return line.find_first_of("-+%") != std::string_view::npos &&
           line.find_first_not_of("-+|% \t") == std::string_view::npos;
}

bool isSymbol(char letter)
{
    return absl::ascii_isdigit(letter) || absl::ascii_islower(letter) ||
           std::ranges::count(diagramSymbols, letter, &DiagramSymbol::letter) > 0;
}

/// As against a title: it has plain points and no words.
bool resemblesRow(std::string_view line)
{
    const auto isWord = [](char a, char b) { return absl::ascii_isalpha(a) && absl::ascii_islower(b); };
    return line.find_first_of("|%") == 0 || (line.find_first_of(".,XO") != std::string_view::npos &&
                                             std::ranges::adjacent_find(line, isWord) == line.end());
}

class DiagramReader {
public:
    explicit DiagramReader(std::string_view text) : m_text(text)
    {
        std::vector<std::string_view> lines;
        for (std::size_t start = 0; start < text.size(); start += lineFrom(text, start).size() + 1)
            if (const std::string_view line = diagramLine(lineFrom(text, start)).value_or(""); !trimmed(line).empty())
                lines.push_back(line);
        const auto edges = std::ranges::count_if(lines, [](std::string_view line) { return isEdge(trimmed(line)); });
        bool hasTop = false;
        bool hasBottom = false;
        for (const std::string_view line : lines) {
            const std::string_view body = trimmed(line);
            if (!m_rows.empty() && body.find_first_of("[{") == 0) // Links and arrows.
                continue;
            if (hasBottom)
                throw InputError(translatable("record", "A second diagram starts at %1. Give one at a time."),
                                 placeOf(body));
            if (isEdge(body))
                (m_rows.empty() ? hasTop : hasBottom) = true;
            else if (hasTop || !m_rows.empty() || (edges < 2 && resemblesRow(body)))
                readRow(body);
            else
                readHeading(line);
        }
        if (m_rows.empty())
            throw InputError(translatable("record", "The diagram has no row of points."));
        for (const auto &[isDrawn, side] : {std::pair(hasTop, translatable("record", "top")),
                                            {hasBottom, translatable("record", "bottom")},
                                            {m_hasLeft, translatable("record", "left")},
                                            {m_hasRight, translatable("record", "right")}})
            if (!isDrawn)
                m_missingEdges =
                    m_missingEdges ? Message(translatable("record", "%1, %2"), *m_missingEdges, side) : Message(side);
    }

    GameFile file() const
    {
        const Board board(static_cast<int>(m_rows.size()), static_cast<int>(m_rows.front().size()));
        Position start(board);
        std::vector<Marker> markers;
        std::map<int, Point> numbered;
        for (const Point point : board.points()) {
            const Coordinate at = board.coordinateOf(point);
            const std::string_view place = m_rows[at.row][at.column];
            const char letter = place.front();
            if (absl::ascii_isdigit(letter)) {
                if (!numbered.emplace(letter == '0' ? 10 : letter - '0', point).second)
                    throw InputError(translatable("record", "The diagram has a second move %1, at %2."), letter,
                                     placeOf(place));
            } else if (absl::ascii_islower(letter)) {
                markers.push_back({Sign::Label, point, {letter}});
            } else {
                const DiagramSymbol &symbol = *std::ranges::find(diagramSymbols, letter, &DiagramSymbol::letter);
                start.set(point, symbol.cell);
                if (symbol.marker)
                    markers.push_back({*symbol.marker, point});
            }
        }
        GameFile file{Record(start, m_first)};
        if (m_missingEdges)
            file.notices.emplace_back(translatable("record", "The diagram does not show all its edges. The board is "
                                                             "assumed to end where the diagram does: %1."),
                                      *m_missingEdges);
        addMovesOfCaption(numbered, markers, file.notices);
        playMoves(file, numbered);
        file.record.setNotes(file.current,
                             {m_title, file.record.notes(file.current).properties + propertiesFor(markers, board)});
        return file;
    }

private:
    /// "Wc19m41 Title": the first player, coordinates, the size and the first number.
    void readHeading(std::string_view line)
    {
        const std::string_view options = line.substr(0, line.find_first_not_of("BWcm0123456789"));
        if (options == line || blankLength(line.substr(options.size())) > 0) {
            m_first = options.starts_with('W') ? Colour::White : m_first;
            if (const std::size_t at = options.find('m'); at != std::string_view::npos)
                m_firstNumber = std::max(1, std::stoi('0' + std::string(options.substr(at + 1, 6))));
            line.remove_prefix(options.size());
        }
        m_title.append(m_title.empty() ? "" : "\n").append(trimmed(line));
    }

    void readRow(std::string_view line)
    {
        std::string_view rest = line;
        const bool hasLeft = rest.find_first_of(sideEdges) == 0;
        rest.remove_prefix(hasLeft ? 1 : 0);
        const bool hasRight = !rest.empty() && rest.find_last_of(sideEdges) == rest.size() - 1;
        rest.remove_suffix(hasRight ? 1 : 0);
        m_hasLeft |= hasLeft;
        m_hasRight |= hasRight;
        std::vector<std::string_view> &row = m_rows.emplace_back();
        for (rest = trimmed(rest); !rest.empty(); rest = trimmed(rest.substr(1))) {
            if (rest.front() == '?')
                throw InputError(translatable("record", "The '?' at %1 leaves open what is on that point. Put X, O "
                                                        "or . in its place."),
                                 placeOf(rest));
            if (!isSymbol(rest.front()))
                throw InputError(translatable("record", "Unknown character %1 in the diagram, at %2."),
                                 quotedCharacterAt(rest, 0), placeOf(rest));
            row.push_back(rest);
        }
        if (row.size() != m_rows.front().size())
            throw InputError(translatable("board", "The rows differ in length: row %1 from the top (%2) has "
                                                   "length %3, but the first has length %4."),
                             m_rows.size(), placeOf(line), row.size(), m_rows.front().size());
    }

    /// "3 at 1" and "White 4 at a": moves on points that already show something else.
    void addMovesOfCaption(std::map<int, Point> &numbered, const std::vector<Marker> &markers,
                           std::vector<Message> &notices) const
    {
        static const QRegularExpression pattern(
            R"(\b[bw]?(\d{1,6})\s*:?\s*(?:at\s+|@\s*)(?:(?:[bw]|black |white )?(\d{1,6})\b|([a-z])\b)?)",
            QRegularExpression::CaseInsensitiveOption);
        const auto onBoard = [&](int number) { return number >= m_firstNumber ? number - m_firstNumber + 1 : number; };
        for (const QRegularExpressionMatch &match : pattern.globalMatch(QString::fromStdString(m_title))) {
            const int number = onBoard(match.captured(1).toInt());
            if (numbered.empty() || number <= numbered.begin()->first || numbered.contains(number))
                continue;
            const auto earlier = numbered.find(onBoard(match.captured(2).toInt()));
            const auto label = std::ranges::find(markers, match.captured(3).toLower().toStdString(), &Marker::label);
            if (earlier != numbered.end())
                numbered.emplace(number, earlier->second);
            else if (label != markers.end() && label->kind == Sign::Label)
                numbered.emplace(number, label->point);
            else
                notices.emplace_back(translatable("record", "The caption's move %1 is left out: its point is not "
                                                            "named by a number or a letter of the diagram."),
                                     match.captured(1).toInt());
        }
    }

    void playMoves(GameFile &file, const std::map<int, Point> &numbered) const
    {
        Replayer replayer(file.record.board(), goRules());
        replayer.apply(file.record.step(NodeId::Root).changes);
        for (const auto &[number, point] : numbered) {
            const Colour mover = number % 2 == 1 ? m_first : opponent(m_first);
            const Replayer::Moment before = replayer.now();
            replayer.play({mover, point});
            const Changes changes = replayer.changesSince(before);
            if (changes != Changes{{point, stoneOf(mover)}})
                file.rules = &goRules();
            file.current = file.record.add(file.current, {Move{mover, point}, changes, opponent(mover)});
            if (m_firstNumber > 1 && !numbered.contains(number - 1))
                file.record.setNotes(file.current, {{}, fmt::format("MN[{}]", m_firstNumber + number - 1)});
        }
    }

    Message placeOf(std::string_view part) const { return placeIn(m_text, part.data() - m_text.data()); }

    std::string_view m_text;
    std::vector<std::vector<std::string_view>> m_rows; ///< Each point's symbol starts its view.
    Colour m_first = Colour::Black;
    int m_firstNumber = 1;
    std::string m_title;
    bool m_hasLeft = false;
    bool m_hasRight = false;
    std::optional<Message> m_missingEdges;
};

} // namespace

std::size_t findDiagram(std::string_view text)
{
    for (std::size_t at = text.find(linePrefix); at != std::string_view::npos;) {
        const std::size_t start = text.find_last_of("\r\n", at) + 1;
        const std::string_view line = lineFrom(text, start);
        if (diagramLine(line))
            return start;
        at = text.find(linePrefix, start + line.size());
    }
    return std::string_view::npos;
}

GameFile readDiagram(std::string_view text)
{
    if (text.size() > maxDiagramBytes)
        throw InputError(translatable("board", "The text is over 1 MB, too long for a board of at most %1x%1."),
                         Board::maxSide);
    return DiagramReader(text).file();
}

std::string toDiagram(const Position &position, Colour toMove)
{
    const Board &board = position.board();
    if (position.count(Cell::Red) > 0)
        throw InputError(translatable("record", "A diagram has no sign for a red stone. Write SGF or a typed board."));
    const std::string edge = fmt::format("$$ +{:-<{}}+\n", "", 2 * board.columns() + 1);
    std::string diagram = (toMove == Colour::Black ? "$$B\n" : "$$W\n") + edge;
    for (int row = 0; row < board.rows(); ++row) {
        diagram += "$$ |";
        for (int column = 0; column < board.columns(); ++column)
            diagram +=
                {' ', std::ranges::find(diagramSymbols, position[board.pointAt({row, column})], &DiagramSymbol::cell)
                          ->letter};
        diagram += " |\n";
    }
    return diagram + edge;
}

} // namespace liberty::record
