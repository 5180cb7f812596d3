#pragma once

#include "core/record/Follower.h"
#include "ui/documents/AnyDocument.h"

#include <unordered_map>

namespace liberty::ui {

/// A game tree with its rules, the place in it that is on show, and its file. Every change is a command on the undo
/// stack; moving about is not. A move or an edit in the middle of a game starts a variation.
class Document : public AnyDocument {
    Q_OBJECT
public:
    /// Each step keeps its history, so the rules are applied only this far. A longer line is only replayed.
    static constexpr int longestLine = 2000;

    /// Whether an edit is undone together with the one before it, as the points of one drag are.
    enum class Stroke { New, Continued };

    /// The game must have rules.
    Document(Snapshot snapshot, QString id, QObject *parent);

    const record::GameFile &file() const { return m_file; }
    /// At the node on show, with its history. Past `longestLine` it has none.
    const Game &game() const { return m_distantGame ? *m_distantGame : m_follower->game(); }
    /// The illegal moves of the line on show, the first first.
    const std::vector<record::Foul> &fouls() const { return m_fouls; }
    const record::Record &record() const { return m_file.record; }
    const Rules &rules() const { return *m_file.rules; }
    record::NodeId current() const { return m_file.current; }
    const Position &position() const { return game().position(); }
    Colour toMove() const { return record().step(current()).toMove; }
    /// Grows whenever nodes come or go.
    std::uint64_t treeRevision() const { return m_treeRevision; }

    /// Records a move that the rules have accepted.
    void play(const Move &move);
    void edit(Point point, Cell cell, Stroke stroke = Stroke::New);
    void setToMove(Colour colour);
    void setComment(const std::string &comment);
    /// Of the node on show: its markup and all else that SGF has there.
    const std::string &properties() const { return record().notes(current()).properties; }
    void setProperties(std::string properties, const QString &description);
    /// The properties of the root, such as the players and the result. The node on show stays.
    void setDetails(std::string properties, const QString &description);
    /// Takes the properties of each node from a copy of the record. The node on show stays.
    void annotate(const record::Record &annotated, const QString &description);
    /// Keeps the moves, the comments and the node on show.
    void setRules(const Rules &rules);
    /// The same. The moves are judged again.
    void setOptions(const RuleOptions &options);
    /// Puts another form of this game in its place. `description` is for the Undo menu.
    void replace(record::GameFile game, const QString &description);
    void replace(record::Record record, const QString &description);
    /// Puts a game that has no file in its place. Undo brings the old one back with its own file, so that Save never
    /// writes one game over another.
    void startOver(record::GameFile game);
    /// Moves about in a constructed long game, of which the record holds only the position on show.
    void goToConstruction(record::ConstructionMove move, const Position &position, Colour toMove);

    /// From the root through the current node to the end, by the branches that were visited last.
    const std::vector<record::NodeId> &line() const { return m_line; }
    void goTo(record::NodeId node);
    /// Along the line, as far as it goes.
    void goToDepth(int depth);
    /// The same, counting moves and passes but not edits.
    void goToMove(int number);
    /// The same depth in the next (1) or previous (-1) branch of the nearest fork that has one.
    std::optional<record::NodeId> variation(int direction) const;

    /// Tells the views so far of no further change.
    void dropViews();

signals:
    // For views.
    /// The tree, the rules or the node on show.
    void changed();
    void commentChanged();
    void propertiesChanged();
    /// By setDetails() or annotate().
    void detailsChanged();

    // For the shell.
    /// Another game or other rules, which may need another view. It comes before changed().
    void replaced();

private:
    class AddStep;
    class ReplaceStep;
    class ReplaceGame;
    class ReplaceNote;
    class ReplaceNotes;

    Snapshot content() const override { return m_file; }
    void setUp(const Position &position, Colour toMove, const QString &description, Stroke stroke);
    std::optional<record::NodeId> onward(record::NodeId node) const;
    void traceLine();
    /// Brings the line and the game up to date.
    void follow();

    record::GameFile m_file;
    std::optional<record::Follower> m_follower;
    std::optional<Game> m_distantGame;
    std::vector<record::Foul> m_fouls;
    std::unordered_map<record::NodeId, record::NodeId> m_lastVisitedChild;
    std::uint64_t m_treeRevision = 0;
    // Kept, so that a step along a line of a million moves does not trace it again.
    std::vector<record::NodeId> m_line;
    std::vector<record::NodeId> m_branches; ///< The nodes of the line that have siblings.
    std::uint64_t m_tracedRevision = 0;
};

} // namespace liberty::ui
