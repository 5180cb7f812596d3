#include "core/lesson/CourseReader.h"

#include "core/board/BoardText.h"
#include "core/lesson/Judge.h"
#include "core/lesson/Markup.h"
#include "core/lesson/Replay.h"
#include "core/lesson/Words.h"
#include "core/rules/GoRules.h"
#include "core/text/Place.h"

#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace liberty::lesson {
namespace {

constexpr int formatVersion = 1;
constexpr int maxTaskCount = 1000;

/// The text before the first `separator`, and after it.
std::pair<std::string_view, std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    const std::size_t at = text.find_first_of(separators);
    return {trimmed(text.substr(0, at)), at == std::string_view::npos ? "" : trimmed(text.substr(at + 1))};
}

double readOrdinate(std::string_view word)
{
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    if (error != std::errc() || end != word.end() || !(std::abs(value) <= Board::maxSide))
        throw InputError(translatable("lesson", "A place is two numbers up to %1, but found '%2'."), Board::maxSide,
                         word.substr(0, 40));
    return value;
}

/// They part at the first colon that is not in the name of a red stone, or inside parentheses.
std::pair<std::string_view, std::string_view> headAndPromptOf(std::string_view task)
{
    const std::string lower = lowerCase(task);
    const bool isMove = lower.starts_with("move");
    const bool isFact = lower.starts_with("answer");
    for (std::size_t at = lower.find(':'); at != std::string::npos; at = lower.find(':', at + 1)) {
        const std::string_view head(lower.data(), at);
        const bool isInside = (isMove && head.ends_with("red")) ||
                              (isFact && std::ranges::count(head, '(') > std::ranges::count(head, ')'));
        if (!isInside)
            return {trimmed(task.substr(0, at)), trimmed(task.substr(at + 1))};
    }
    return splitAt(task, ":");
}

/// With semicolons between them.
std::vector<std::string> repliesIn(std::string_view text)
{
    std::vector<std::string> replies;
    while (!text.empty()) {
        const auto [reply, rest] = splitAt(text, ";");
        if (!reply.empty())
            replies.emplace_back(reply);
        text = rest;
    }
    if (replies.empty())
        throw InputError(translatable("lesson", "This task needs at least one answer."));
    return replies;
}

class CourseReader {
public:
    Course read(std::string_view text)
    {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
            ++m_line;
            readLine(trimmed(text.substr(start, end - start)));
            start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
        finishLesson();
        if (m_course.lessons.empty())
            throw InputError(
                translatable("lesson", "There is no lesson here. A file starts with @course, @lesson and @page."));
        return std::move(m_course);
    }

    /// Where the latest error belongs.
    int line() const { return std::max(m_line, 1); }

private:
    using Handler = void (CourseReader::*)(std::string_view);

    void readLine(std::string_view line)
    {
        if (line.starts_with("//"))
            return;
        if (!line.starts_with('@'))
            return readProse(line);
        m_isInParagraph = false;
        const auto [name, rest] = splitAt(line, " \t");
        const auto handler = readKeyword<Handler>(name, {{"@format", &CourseReader::readFormat},
                                                         {"@course", &CourseReader::startCourse},
                                                         {"@lesson", &CourseReader::startLesson},
                                                         {"@page", &CourseReader::startPage},
                                                         {"@game", &CourseReader::readGame},
                                                         {"@rules", &CourseReader::readOptions},
                                                         {"@bowls", &CourseReader::readBowls},
                                                         {"@graph", &CourseReader::readGraph},
                                                         {"@board", &CourseReader::readBoard},
                                                         {"@turn", &CourseReader::readTurn},
                                                         {"@after", &CourseReader::readEarlierMoves},
                                                         {"@moves", &CourseReader::readLaterMoves},
                                                         {"@construction", &CourseReader::readExcerpt},
                                                         {"@mark", &CourseReader::readRings},
                                                         {"@area", &CourseReader::readArea},
                                                         {"@dead", &CourseReader::readDead},
                                                         {"@alive", &CourseReader::readAlive},
                                                         {"@show", &CourseReader::readDisplays},
                                                         {"@task", &CourseReader::readTask},
                                                         {"@check", &CourseReader::readCheck}});
        if (rest.empty())
            throw InputError(translatable("lesson", "%1 needs something after it."), name);
        (this->*handler)(rest);
    }

    Page &page()
    {
        if (m_course.lessons.empty() || m_course.lessons.back().pages.empty())
            throw InputError(translatable("lesson", "This belongs on a page, after @lesson and @page."));
        return m_course.lessons.back().pages.back();
    }

    const Board &board()
    {
        if (!page().board)
            throw InputError(translatable("lesson", "The page needs a @board before this."));
        return page().board->board();
    }

    Text markup(std::string_view source) { return readMarkup(source, m_line, page().claims); }

    void readProse(std::string_view line)
    {
        // Whatever stands above the first directive is a heading for the file's readers.
        if (line.empty() || m_course.title.empty()) {
            m_isInParagraph = false;
            return;
        }
        std::vector<Paragraph> &paragraphs = page().task ? page().task->afterwards : page().paragraphs;
        const bool isBullet = line.starts_with("- ");
        if (isBullet || !m_isInParagraph)
            paragraphs.push_back({isBullet, {}});
        else
            paragraphs.back().text.push_back({.text = " "});
        std::ranges::move(markup(line.substr(isBullet ? 2 : 0)), std::back_inserter(paragraphs.back().text));
        m_isInParagraph = true;
    }

    void readFormat(std::string_view version)
    {
        if (version != std::to_string(formatVersion))
            throw InputError(translatable("lesson", "This release reads lesson files of format %1 only."),
                             formatVersion);
    }

    void startCourse(std::string_view title)
    {
        if (!m_course.title.empty())
            throw InputError(translatable("lesson", "A file holds one @course."));
        m_course.title = title;
    }

    void startLesson(std::string_view title)
    {
        if (m_course.title.empty())
            throw InputError(translatable("lesson", "@course must come first."));
        finishLesson();
        m_course.lessons.push_back({std::string(title), {}});
        m_lessonLine = m_line;
    }

    void finishLesson()
    {
        if (!m_course.lessons.empty() && m_course.lessons.back().pages.empty()) {
            m_line = m_lessonLine;
            throw InputError(translatable("lesson", "This lesson has no @page."));
        }
    }

    void startPage(std::string_view title)
    {
        if (m_course.lessons.empty())
            throw InputError(translatable("lesson", "A @page belongs to a @lesson."));
        m_course.lessons.back().pages.push_back({.title = std::string(title), .line = m_line, .game = m_courseGame});
        m_graph.reset();
    }

    void readGame(std::string_view name)
    {
        const Rules *game = allGames().withKeyword(name);
        if (!game)
            throw InputError(translatable("lesson", "'%1' is none of: %2."), name.substr(0, 40),
                             fmt::to_string(fmt::join(allGames().keywords(), ", ")));
        if (m_course.lessons.empty())
            m_courseGame = game;
        else if (page().board || page().options != RuleOptions())
            throw InputError(translatable("lesson", "@game must come before the page's rules and board."));
        else
            page().game = game;
    }

    void readOptions(std::string_view text)
    {
        if (page().board)
            throw InputError(translatable("lesson", "@rules and @bowls must come before the page's board."));
        for (const std::string_view word : wordsOf(text)) {
            const auto choice =
                readKeyword<bool RuleOptions::*>(word, {{"suicide", &RuleOptions::allowsSuicide},
                                                        {"prisoner-return", &RuleOptions::returnsPrisoners},
                                                        {"swap", &RuleOptions::allowsSwap}});
            if (!(page().game->choices().*choice))
                throw InputError(translatable("command", "%1 is no option of %2."), word, page().game->name());
            page().options.*choice = true;
        }
    }

    /// Black's and White's.
    void readBowls(std::string_view text)
    {
        readOptions("prisoner-return");
        std::vector<std::string_view> words = wordsOf(text);
        words.resize(2);
        const auto held = [](std::string_view word) {
            return word == "0" ? 0 : readCount(word, RuleOptions::fullestBowl);
        };
        page().options.bowls = {held(words[0]), held(words[1])};
    }

    /// "K4", or places and edges: "0,0 1,0 1,1 : A1-B1 B1-C1".
    void readGraph(std::string_view text)
    {
        if (page().game->asShort())
            throw InputError(translatable("lesson", "Only go and no-pass are played on graphs."));
        const auto [places, links] = splitAt(text, ":");
        const std::vector<std::string_view> numbers = wordsOf(places);
        if (numbers.size() == 1) {
            m_graph = readBoardShape(numbers.front());
        } else {
            std::vector<Site> sites;
            for (std::size_t i = 0; i < numbers.size(); i += 2)
                sites.push_back({readOrdinate(numbers[i]), readOrdinate(i + 1 < numbers.size() ? numbers[i + 1] : "")});
            const Board names(1, static_cast<int>(sites.size()));
            std::set<std::pair<Point, Point>> edges;
            for (const std::string_view link : wordsOf(links)) {
                const auto [from, to] = splitAt(link, "-");
                if (readPoint(names, from) == readPoint(names, to))
                    throw InputError(translatable("lesson", "An edge joins two different points."));
                edges.insert(std::minmax({readPoint(names, from), readPoint(names, to)}));
            }
            m_graph = Board::graph(std::move(sites), {edges.begin(), edges.end()});
        }
        setBoard(Position(*m_graph));
    }

    void setBoard(const Position &position)
    {
        if (!page().marks.empty() || !page().moves.empty() || !page().earlierMoves.empty() || page().excerpt ||
            page().task || page().life != nopass::LifeMarks())
            throw InputError(translatable("lesson", "A page has one board, before its marks, moves and task."));
        page().game->requireLegal(position);
        page().board = position;
    }

    void readBoard(std::string_view text)
    {
        const Position rows = page().game->hasRedStones() ? readPositionWithRed(text) : readPosition(text);
        if (!m_graph)
            return setBoard(rows);
        if (rows.board().pointCount() != m_graph->pointCount())
            throw InputError(translatable("lesson", "The graph has %1 points, but the board has %2."),
                             m_graph->pointCount(), rows.board().pointCount());
        Position position(*m_graph);
        for (const Point point : m_graph->points())
            position.set(point, rows[point]);
        setBoard(position);
    }

    void readTurn(std::string_view colour) { page().toMove = readColour(colour); }

    void addMoves(std::string_view text, Moves &moves)
    {
        if (page().excerpt || page().task)
            throw InputError(translatable("lesson", "Moves cannot follow a construction or a task."));
        std::ranges::copy(readMoves(*page().game, board(), text), std::back_inserter(moves));
        const Replay legal(page()); // Refuses an illegal move.
    }

    void readEarlierMoves(std::string_view text) { addMoves(text, page().earlierMoves); }
    void readLaterMoves(std::string_view text) { addMoves(text, page().moves); }

    /// "gray 5x5 from 100 for 40"
    void readExcerpt(std::string_view text)
    {
        std::vector<std::string_view> words = wordsOf(text);
        words.resize(std::max<std::size_t>(2, words.size() + words.size() % 2));
        Excerpt excerpt{lowerCase(words[0]), readPosition(words[1]).board()};
        for (std::size_t i = 2; i < words.size(); i += 2) {
            if (readKeyword<bool>(words[i], {{"from", true}, {"for", false}}))
                excerpt.firstMove = words[i + 1];
            else
                excerpt.length = readCount(words[i + 1], Replay::maxLength);
        }
        page().game = &goRules();
        page().options = {};
        setBoard(Position(excerpt.board));
        page().excerpt = excerpt;
        page().board = Replay(page()).frame(0).game.position();
    }

    void readMark(std::string_view text, Mark::Kind kind)
    {
        const auto [points, label] = splitAt(text, ":");
        Mark mark{kind, {}, markup(label)};
        for (const std::string_view word : wordsOf(points))
            mark.points.push_back(readPoint(board(), word));
        if (mark.points.empty())
            throw InputError(translatable("lesson", "A mark needs at least one point."));
        std::ranges::sort(mark.points);
        mark.points.erase(std::ranges::unique(mark.points).begin(), mark.points.end());
        page().marks.push_back(std::move(mark));
    }

    void readRings(std::string_view text) { readMark(text, Mark::Kind::Ring); }
    void readArea(std::string_view text) { readMark(text, Mark::Kind::Area); }

    void readStones(std::string_view text, Points &stones)
    {
        for (const std::string_view word : wordsOf(text))
            if (stones.push_back(readPoint(board(), word)); !isStone((*page().board)[stones.back()]))
                throw InputError(translatable("command", "There is no stone at %1 to mark."), word);
    }

    void readDead(std::string_view text) { readStones(text, page().life.dead); }
    void readAlive(std::string_view text) { readStones(text, page().life.alive); }

    void readDisplays(std::string_view text)
    {
        board();
        for (const std::string_view word : wordsOf(text)) {
            const auto display = readKeyword<Display>(word, {{"eyes", Display::Eyes},
                                                             {"legality", Display::Legality},
                                                             {"regions", Display::Regions},
                                                             {"coupling", Display::Coupling},
                                                             {"parts", Display::Parts}});
            const Rules &game = *page().game;
            const bool suits = display == Display::Eyes       ? game.fillsEyes() && board().isGrid()
                               : display == Display::Legality ? game.entry() == Rules::Entry::Stone
                               : display == Display::Coupling ? game.asShort() && game.asShort()->countsLiberties()
                                                              : display == Display::Regions || game.asShort();
            if (!suits)
                throw InputError(translatable("lesson", "'%1' cannot be shown in this page's game."), word);
            page().displays.insert(display);
        }
    }

    /// "win: Black to play.", "next 3: Go on." or "answer eye(..): What is it worth?"
    void readTask(std::string_view text)
    {
        using Kind = Task::Kind;
        const auto [head, prompt] = headAndPromptOf(text);
        const auto [name, argument] = splitAt(head, " \t");
        Task task{.kind = readKeyword<Kind>(name, {{"win", Kind::Win},
                                                   {"play", Kind::Play},
                                                   {"capture", Kind::Capture},
                                                   {"forbidden", Kind::Forbidden},
                                                   {"dead", Kind::Dead},
                                                   {"next", Kind::Next},
                                                   {"last", Kind::Last},
                                                   {"answer", Kind::Answer},
                                                   {"move", Kind::Move},
                                                   {"reply", Kind::Reply},
                                                   {"beat", Kind::Beat}}),
                  .prompt = markup(prompt),
                  .line = m_line};
        if (page().task)
            throw InputError(translatable("lesson", "A page has one task."));
        if (prompt.empty() || ((task.isTyped() || task.kind == Kind::Move) && argument.empty()))
            throw InputError(translatable(
                "lesson",
                "A task is written as in '@task win: Black to play' or '@task answer board: What is it worth?'"));
        if (task.kind == Kind::Answer) {
            task.fact = argument;
        } else if (task.kind == Kind::Reply) {
            task.replies = repliesIn(argument);
        } else {
            board();
            requireSuitable(task.kind);
        }
        if (task.kind == Kind::Next || task.kind == Kind::Last)
            task.count = readCount(argument, maxTaskCount);
        if (task.kind == Kind::Move)
            task.moves = authorsMoves(argument);
        page().task = std::move(task);
        if (page().task->kind == Kind::Next)
            startOfTask(page()); // Refuses a construction that ends too soon.
    }

    Moves authorsMoves(std::string_view text)
    {
        const Game start = Replay(page()).frame(0).game;
        Moves moves;
        for (const std::string_view word : wordsOf(text))
            start.after(
                moves.emplace_back(readMove(start.rules(), board(), start.toMove(), word))); // Refuses an illegal one.
        if (moves.empty())
            throw InputError(translatable("lesson", "This task needs at least one answer."));
        return moves;
    }

    void requireSuitable(Task::Kind kind)
    {
        using Kind = Task::Kind;
        const Rules &game = *page().game;
        const bool needsWinner = kind == Kind::Win || kind == Kind::Play || kind == Kind::Beat;
        if (needsWinner ? game.allowsPass()
                        : (game.entry() != Rules::Entry::Stone && kind != Kind::Move) ||
                              (kind == Kind::Last && !game.allowsPass()))
            throw InputError(translatable("lesson", "This task does not suit the page's game."));
        if (!page().moves.empty() || (kind == Kind::Next) != page().excerpt.has_value())
            throw InputError(translatable(
                "lesson",
                "The task 'next' needs a @construction. Other tasks on the board start from @board and @after alone."));
    }

    void readCheck(std::string_view text) { markup("[[" + std::string(text) + "]]"); }

    Course m_course;
    const Rules *m_courseGame = &defaultGame();
    std::optional<Board> m_graph;
    int m_line = 0;
    int m_lessonLine = 0;
    bool m_isInParagraph = false;
};

} // namespace

Course readCourse(std::string_view text)
{
    if (text.size() > maxCourseBytes)
        throw InputError(translatable("lesson", "A lesson file may have up to 1 MB."));
    CourseReader reader;
    try {
        return reader.read(text);
    } catch (const InputError &error) {
        throw Mistake(reader.line(), error.message());
    }
}

} // namespace liberty::lesson
