#pragma once

#include "core/games/Registry.h"
#include "core/games/nopass/Life.h"
#include "core/rules/Game.h"

#include <optional>
#include <set>

namespace liberty::lesson {

/// A run of text in one style. It is never markup of any other kind.
struct Span {
    enum class Style { Plain, Strong, Value };
    Style style = Style::Plain;
    std::string text;
};
using Text = std::vector<Span>;

struct Paragraph {
    bool isBullet = false;
    Text text;
};

/// What a page states, with the fact that the engine can compute to confirm it.
struct Claim {
    std::string stated;
    std::string fact;
    int line = 0;
};

struct Mark {
    enum class Kind { Ring, Area, Region, Cross, BlackOnly, WhiteOnly, LiveTie, SlackTie, DeadStones };
    Kind kind = Kind::Ring;
    Points points;
    Text label;
    std::optional<Colour> owner; ///< Of an area that is an eye.
};

/// Marks that the engine works out anew for each position.
enum class Display { Eyes, Legality, Regions, Coupling, Parts };

/// A stretch of one of the constructed long games.
struct Excerpt {
    std::string construction;
    Board board;
    std::string firstMove = "0"; ///< In digits of any length, or as LAP:MOVE.
    std::optional<int> length;   ///< In moves. By default, to the end.
};

struct Task {
    enum class Kind {
        Win,       ///< Find a winning move.
        Play,      ///< Win the whole game against the engine.
        Capture,   ///< Capture something.
        Forbidden, ///< Find an empty point where the mover may not play.
        Dead,      ///< Find an empty point where nobody may play.
        Next,      ///< Play the next `count` stones of the construction.
        Last,      ///< Make a game last `count` stones.
        Answer,    ///< Type the value of `fact`.
        Move,      ///< Play one of the author's `moves`.
        Reply,     ///< Type one of the author's `replies`.
        Beat,      ///< Win against the engine, on a board where nothing need be proved.
    };
    Kind kind = Kind::Win;
    int count = 1;
    std::string fact;
    Moves moves;
    std::vector<std::string> replies;
    Text prompt;
    std::vector<Paragraph> afterwards; ///< Shown once it is solved.
    int line = 0;

    bool isTyped() const { return kind == Kind::Answer || kind == Kind::Reply; }
    bool hasAuthorsAnswers() const { return kind == Kind::Move || kind == Kind::Reply; }
};

struct Page {
    std::string title;
    int line = 0;
    const Rules *game = &defaultGame();
    RuleOptions options;
    std::vector<Paragraph> paragraphs;
    std::optional<Position> board;
    Colour toMove = Colour::Black;
    std::vector<Mark> marks;
    std::set<Display> displays;
    nopass::LifeMarks life;
    /// Played before the page opens, so that they count as its history.
    Moves earlierMoves;
    /// For the reader to step through.
    Moves moves;
    std::optional<Excerpt> excerpt;
    std::optional<Task> task;
    std::vector<Claim> claims;
};

struct Lesson {
    std::string title;
    std::vector<Page> pages;
};

struct Course {
    std::string title;
    std::vector<Lesson> lessons;
};

/// An error in a lesson file, with its line.
class Mistake : public InputError {
public:
    Mistake(int line, const Message &cause)
        : InputError(translatable("lesson", "Line %1: %2"), line, cause), m_line(line)
    {
    }
    int line() const { return m_line; }

private:
    int m_line;
};

} // namespace liberty::lesson
