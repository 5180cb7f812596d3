#include "core/record/Sgf.h"

#include "core/record/Replayer.h"
#include "core/record/sgf/Header.h"
#include "core/record/sgf/Properties.h"
#include "core/record/sgf/Sheet.h"
#include "core/record/sgf/Syntax.h"
#include "core/text/Place.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <utility>

namespace liberty::record {
namespace sgf {
namespace {

using Token = Scanner::Token;

/// Ten bytes of a compressed list can name a whole board, so the size of a file does not bound them.
constexpr std::size_t maxSetupPoints = 20'000'000;

void requireNodeLimit(std::size_t nodes)
{
    if (nodes > maxFileNodes)
        throw InputError(translatable("record", "The record is past the limit of %1 million nodes."),
                         maxFileNodes / 1'000'000);
}

/// Where a game lies in the text.
struct Extent {
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t nodes = 0;
    std::string_view root;
    std::size_t missingParentheses = 0;
};

/// Checks the grammar and the limit without building anything, so that a refusal is quick and takes no memory.
Extent measure(std::string_view text, std::size_t start, std::size_t nodesBefore, Meter &meter)
{
    Extent extent{start};
    Scanner scanner(text, start);
    while (const std::optional<Token> token = scanner.next()) {
        meter.tick();
        if (token == Token::Node && ++extent.nodes == 1)
            extent.root = scanner.node();
        requireNodeLimit(std::max(nodesBefore + extent.nodes, scanner.depth()));
    }
    extent.end = scanner.offset();
    extent.missingParentheses = scanner.missingParentheses();
    return extent;
}

/// A game as it came, except that it now says that it is UTF-8.
void keep(std::string &games, std::string_view text, const Extent &game)
{
    games += "(;CA[UTF-8]";
    std::string_view root = game.root;
    while (const std::optional<Property> property = takeProperty(root))
        if (property->name != "CA")
            append(games, *property);
    const std::size_t rest = game.root.data() + game.root.size() - text.data();
    games.append(text.substr(rest, game.end - rest)).append(game.missingParentheses, ')').append("\n");
}

/// Builds the tree of one game. A node with several moves, or with stones and a move, becomes several steps.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, const Extent &game, const Registry &games, Meter &meter)
        : m_text(text),
          m_file(readHeader(game.root, text, games)),
          m_sheet(m_file.record.board()),
          m_replayer(m_sheet.board(), *m_file.rules),
          m_meter(meter),
          m_lease(meter.budget().memory()),
          m_hasHandicap(std::strtod(std::string(findValue(game.root, "HA").value_or("")).c_str(), nullptr) >= 2)
    {
        m_lease.draw(game.nodes * Record::bytesPerNode);
        m_file.record.reserve(game.nodes + 1);
    }

    GameFile read(Scanner scanner) &&
    {
        std::vector<std::pair<NodeId, Replayer::Moment>> forks;
        while (const std::optional<Token> token = scanner.next()) {
            m_meter.tick();
            if (token == Token::Node) {
                readNode(scanner.node());
                continue;
            }
            m_joinable.reset();
            if (token == Token::Open) {
                forks.emplace_back(m_node, m_replayer.now());
            } else {
                m_node = forks.back().first;
                m_replayer.rewind(forks.back().second);
                forks.pop_back();
            }
        }
        m_file.current = m_here.value_or(record().onMainLine());
        return std::move(m_file);
    }

private:
    /// A node's properties, apart from its stones and moves.
    struct Contents {
        Notes notes;
        std::vector<Property> oldMarkup;
        std::optional<Colour> toMove;
        Move::Kind kind = Move::Kind::Plain;
        bool hasMove = false;
        bool hasHoles = false;
        bool isJoined = false;
        bool isHere = false;
    };

    Record &record() { return m_file.record; }

    void readNode(std::string_view node)
    {
        const bool isRoot = std::exchange(m_isAtRoot, false);
        const Replayer::Moment before = m_replayer.now();
        Contents contents;
        std::string_view rest = node;
        while (const std::optional<Property> property = takeProperty(rest))
            if (!isRoot || !belongsToHeader(property->name, *m_file.rules))
                readProperty(*property, contents);
        addOldMarkup(contents.notes.properties, contents.oldMarkup);
        if (contents.hasHoles) // Last, since AE empties the same points for other programs.
            forEach(node, [&](const Property &property) {
                if (property.name == holeProperty)
                    setUp(property, Cell::Hole);
                else if (property.name == redProperty)
                    setUp(property, m_file.rules->hasRedStones() ? Cell::Red : Cell::Hole);
            });

        if (contents.isJoined && m_joinable && !contents.hasMove)
            joinToMove(contents.toMove);
        else if (isRoot || !contents.hasMove || m_replayer.now() != before)
            addEdit(isRoot, before, contents.toMove);
        if (contents.hasMove)
            forEach(node, [&](const Property &property) {
                if (property.name == "B" || property.name == "W")
                    addMove(property, contents.kind);
            });
        if (isRoot && contents.hasMove)
            addNotes(NodeId::Root, {{}, takeGameProperties(contents.notes.properties)});
        addNotes(m_node, std::move(contents.notes));
        if (contents.isHere)
            m_here = m_node;
    }

    static void forEach(std::string_view node, const auto &visit)
    {
        while (const std::optional<Property> property = takeProperty(node))
            visit(*property);
    }

    void readProperty(const Property &property, Contents &contents)
    {
        const std::string_view name = property.name;
        std::string_view values = property.values;
        if (name == "B" || name == "W") {
            contents.hasMove = true;
        } else if (name == "AB" || name == "AW" || name == "AE") {
            setUp(property, name == "AB" ? Cell::Black : name == "AW" ? Cell::White : Cell::Empty);
        } else if (name == "PL") {
            const std::string_view player = trimmed(takeValue(values).value());
            contents.toMove = player.find_first_of("Ww2") == 0 ? Colour::White : Colour::Black;
        } else if (name == "C") {
            while (const std::optional<std::string_view> value = takeValue(values))
                addParagraph(contents.notes.comment, unescaped(*value));
        } else if (name == "M" || name == "L") {
            contents.oldMarkup.push_back(property);
        } else if (name == kindProperty) {
            contents.kind = kindNamed(takeValue(values).value());
        } else if (name == holeProperty || name == redProperty) {
            contents.hasHoles = true;
        } else if (name == joinProperty) {
            contents.isJoined = true;
        } else if (name == hereProperty) {
            contents.isHere = true;
        } else {
            append(contents.notes.properties, property);
        }
    }

    Move::Kind kindNamed(std::string_view value) const
    {
        const auto kind =
            std::ranges::find(kindNames, absl::AsciiStrToLower(std::string(trimmed(value)))) - kindNames.begin();
        if (kind == std::ssize(kindNames))
            throw InputError(translatable("record", "%1[%2] at %3 is no kind of move."), kindProperty, excerptOf(value),
                             placeIn(m_text, value.data() - m_text.data()));
        return static_cast<Move::Kind>(kind);
    }

    static void addParagraph(std::string &comment, std::string paragraph)
    {
        if (comment.empty())
            comment = std::move(paragraph);
        else if (!paragraph.empty())
            comment.append("\n").append(paragraph);
    }

    void setUp(const Property &property, Cell cell)
    {
        std::string_view values = property.values;
        while (const std::optional<std::string_view> value = takeValue(values)) {
            const std::optional<Points> points = m_sheet.points(*value);
            if (!points)
                refusePoint(property, *value);
            m_setupPoints += points->size();
            if (m_setupPoints > maxSetupPoints)
                throw InputError(translatable("record", "The record is past the limit of %1 million points set up."),
                                 maxSetupPoints / 1'000'000);
            for (const Point point : *points)
                m_replayer.set(point, cell);
        }
    }

    void addEdit(bool isRoot, Replayer::Moment before, std::optional<Colour> toMove)
    {
        Step step{.changes = m_replayer.changesSince(before), .toMove = toMove.value_or(record().step(m_node).toMove)};
        const auto isBlack = [](const Change &change) { return change.cell == Cell::Black; };
        if (!toMove && m_hasHandicap && record().moveNumber(m_node) == 0 && std::ranges::any_of(step.changes, isBlack))
            step.toMove = Colour::White;
        if (isRoot)
            record().replaceStep(NodeId::Root, std::move(step));
        else
            add(std::move(step));
        m_joinable.reset();
        m_turnless = toMove ? std::nullopt : std::optional(m_node);
    }

    void addMove(const Property &property, Move::Kind kind)
    {
        const Colour colour = property.name == "B" ? Colour::Black : Colour::White;
        std::string_view values = property.values;
        while (const std::optional<std::string_view> value = takeValue(values)) {
            if (std::exchange(m_turnless, std::nullopt) == m_node) {
                Step edit = record().step(m_node);
                edit.toMove = colour;
                record().replaceStep(m_node, std::move(edit));
            }
            m_joinable = m_replayer.now();
            Move move{colour, {}, {}, kind};
            if (kind == Move::Kind::Red || (kind == Move::Kind::Plain && !m_sheet.isPass(*value))) {
                move.point = m_sheet.point(*value);
                if (!move.point || m_replayer.position()[*move.point] == Cell::Hole)
                    refusePoint(property, *value);
            }
            m_replayer.play(move);
            add({move, m_replayer.changesSince(*m_joinable), opponent(colour)});
        }
    }

    void joinToMove(std::optional<Colour> toMove)
    {
        Step step = record().step(m_node);
        step.changes = m_replayer.changesSince(*std::exchange(m_joinable, std::nullopt));
        step.toMove = toMove.value_or(step.toMove);
        if (Move &move = *step.move; m_file.rules->entry() != Rules::Entry::Stone && step.changes.size() == 2)
            for (const Change &change : step.changes)
                if (move.point && !move.second && change.point != move.point)
                    move.second = change.point;
        record().replaceStep(m_node, std::move(step));
    }

    void add(Step step)
    {
        requireNodeLimit(record().size() + 1);
        m_meter.tick();
        // Once here and once in the replayer's journal.
        m_lease.draw(2 * step.changes.size() * sizeof(Change));
        m_node = record().add(m_node, std::move(step));
    }

    void addNotes(NodeId node, Notes added)
    {
        if (added == Notes())
            return;
        Notes notes = record().notes(node);
        addParagraph(notes.comment, std::move(added.comment));
        notes.properties += added.properties;
        record().setNotes(node, std::move(notes));
    }

    [[noreturn]] void refusePoint(const Property &property, std::string_view value) const
    {
        throw InputError(translatable("record", "%1[%2] at %3 is not a point of the %4x%5 board."), property.name,
                         excerptOf(value), placeIn(m_text, value.data() - m_text.data()), m_sheet.board().rows(),
                         m_sheet.board().columns());
    }

    std::string_view m_text;
    GameFile m_file;
    Sheet m_sheet;
    Replayer m_replayer;
    Meter &m_meter;
    MemoryLease m_lease;
    bool m_hasHandicap;
    NodeId m_node = NodeId::Root;
    bool m_isAtRoot = true;
    std::optional<NodeId> m_here;
    std::optional<NodeId> m_turnless;           ///< An edit without PL. The move after it tells whose turn it was.
    std::optional<Replayer::Moment> m_joinable; ///< Before the move that was just read.
    std::size_t m_setupPoints = 0;
};

} // namespace
} // namespace sgf

GameFile readSgf(std::string_view text, const ReadOptions &options)
{
    const int game = options.game;
    Meter meter(options.budget);
    Collection collection{.index = game, .count = 0};
    std::optional<sgf::Extent> chosen;
    std::size_t nodes = 0;
    bool endsEarly = false;
    for (std::size_t start = sgf::findGame(text); start != std::string_view::npos; ++collection.count) {
        const sgf::Extent extent = sgf::measure(text, start, nodes, meter);
        nodes += extent.nodes;
        endsEarly = extent.missingParentheses > 0;
        if (collection.count == game)
            chosen = extent;
        else
            sgf::keep(chosen ? collection.after : collection.before, text, extent);
        start = sgf::findGame(text, extent.end);
    }
    if (!chosen)
        throw InputError(translatable("record", "There is no game %1 in this SGF text."), std::int64_t{game} + 1);
    GameFile file = sgf::TreeBuilder(text, *chosen, options.games, meter).read(sgf::Scanner(text, chosen->start));
    if (endsEarly)
        file.notices.emplace_back(translatable("record", "The file ends early, without its closing parenthesis."));
    file.collection = std::move(collection);
    return file;
}

std::string gameInfo(const Record &record, std::string_view property)
{
    std::string text = sgf::unescaped(sgf::findValue(record.notes(NodeId::Root).properties, property).value_or(""));
    std::ranges::replace(text, '\n', ' ');
    return text;
}

} // namespace liberty::record
