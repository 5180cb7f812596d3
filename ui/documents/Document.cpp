#include "ui/documents/Document.h"

#include "ui/common/Text.h"

#include <ranges>

namespace liberty::ui {

using record::NodeId;
using record::Record;
using record::Step;

/// Changes a node that has no children yet.
class Document::ReplaceStep : public QUndoCommand {
public:
    static constexpr int editId = 1;

    ReplaceStep(Document &document, Step step, const QString &description, Stroke stroke)
        : QUndoCommand(description),
          m_document(document),
          m_node(document.current()),
          m_before(document.record().step(m_node)),
          m_after(std::move(step)),
          m_stroke(stroke)
    {
    }

    void redo() override { apply(m_after); }
    void undo() override { apply(m_before); }
    int id() const override { return editId; }
    bool mergeWith(const QUndoCommand *next) override { return absorb(next, m_after); }

    /// Takes over the step of `next` if that goes on with the same stroke.
    static bool absorb(const QUndoCommand *next, Step &step)
    {
        const auto *edit = dynamic_cast<const ReplaceStep *>(next);
        if (!edit || edit->m_stroke == Stroke::New)
            return false;
        step = edit->m_after;
        return true;
    }

private:
    void apply(const Step &step)
    {
        m_document.m_file.record.replaceStep(m_node, step);
        m_document.m_follower.reset();
        m_document.goTo(m_node);
    }

    Document &m_document;
    NodeId m_node;
    Step m_before;
    Step m_after;
    Stroke m_stroke;
};

class Document::AddStep : public QUndoCommand {
public:
    AddStep(Document &document, Step step, const QString &description)
        : QUndoCommand(description), m_document(document), m_parent(document.current()), m_step(std::move(step))
    {
    }

    void redo() override
    {
        ++m_document.m_treeRevision;
        m_document.goTo(m_document.m_file.record.add(m_parent, m_step));
    }

    void undo() override
    {
        ++m_document.m_treeRevision;
        m_document.m_file.record.removeNewest();
        m_document.m_follower.reset();
        m_document.m_lastVisitedChild.erase(m_parent);
        m_document.goTo(m_parent);
    }

    int id() const override { return m_step.move ? -1 : ReplaceStep::editId; }
    bool mergeWith(const QUndoCommand *next) override { return ReplaceStep::absorb(next, m_step); }

private:
    Document &m_document;
    NodeId m_parent;
    Step m_step;
};

class Document::ReplaceGame : public QUndoCommand {
public:
    ReplaceGame(Document &document, record::GameFile game, std::optional<Origin> origin, const QString &description)
        : QUndoCommand(description), m_document(document), m_other(std::move(game)), m_otherOrigin(std::move(origin))
    {
    }

    void redo() override
    {
        ++m_document.m_treeRevision;
        std::swap(m_document.m_file, m_other);
        if (m_otherOrigin)
            std::swap(m_document.m_origin, *m_otherOrigin);
        m_document.m_lastVisitedChild.clear();
        m_document.m_follower.reset();
        m_document.follow();
        emit m_document.replaced();
        m_document.goTo(m_document.current());
    }
    void undo() override { redo(); }

private:
    Document &m_document;
    record::GameFile m_other;
    std::optional<Origin> m_otherOrigin;
};

/// A run of typing on one node is one step.
class Document::ReplaceNote : public QUndoCommand {
public:
    using Field = std::string record::Notes::*;

    ReplaceNote(Document &document, Field field, std::string text, const QString &description)
        : QUndoCommand(description),
          m_document(document),
          m_node(document.current()),
          m_field(field),
          m_other(std::move(text))
    {
    }

    void redo() override
    {
        record::Notes notes = m_document.m_file.record.notes(m_node);
        std::swap(notes.*m_field, m_other);
        m_document.m_file.record.setNotes(m_node, std::move(notes));
        if (m_document.current() != m_node)
            m_document.goTo(m_node);
        if (isComment())
            emit m_document.commentChanged();
        else
            emit m_document.propertiesChanged();
    }

    void undo() override { redo(); }
    int id() const override { return isComment() ? ReplaceStep::editId + 1 : -1; }
    bool mergeWith(const QUndoCommand *next) override
    {
        return static_cast<const ReplaceNote *>(next)->m_node == m_node;
    }

private:
    bool isComment() const { return m_field == &record::Notes::comment; }

    Document &m_document;
    NodeId m_node;
    Field m_field;
    std::string m_other;
};

/// Swaps the properties of any nodes, and does not move.
class Document::ReplaceNotes : public QUndoCommand {
public:
    using Properties = std::vector<std::pair<NodeId, std::string>>;

    ReplaceNotes(Document &document, Properties properties, const QString &description)
        : QUndoCommand(description), m_document(document), m_other(std::move(properties))
    {
    }

    void redo() override
    {
        for (auto &[node, properties] : m_other) {
            record::Notes notes = m_document.m_file.record.notes(node);
            std::swap(notes.properties, properties);
            m_document.m_file.record.setNotes(node, std::move(notes));
        }
        emit m_document.detailsChanged();
    }
    void undo() override { redo(); }

private:
    Document &m_document;
    Properties m_other;
};

Document::Document(Snapshot snapshot, QString id, QObject *parent)
    : AnyDocument(snapshot, std::move(id), parent), m_file(std::move(*snapshot.game()))
{
    follow();
}

void Document::dropViews()
{
    disconnect(this, &Document::changed, nullptr, nullptr);
    disconnect(this, &Document::commentChanged, nullptr, nullptr);
    disconnect(this, &Document::propertiesChanged, nullptr, nullptr);
    disconnect(this, &Document::detailsChanged, nullptr, nullptr);
}

void Document::play(const Move &move)
{
    const Changes changes = rules().effectOf(position(), move);
    for (const NodeId child : record().children(current()))
        if (record().step(child).move == move)
            return goTo(child);
    m_undoStack.push(new AddStep(*this, {move, changes, opponent(move.colour)},
                                 tr("move at %1").arg(toQString(game().nameOf(move)))));
}

void Document::edit(Point point, Cell cell, Stroke stroke)
{
    if (position()[point] == cell)
        return;
    Position edited = position();
    edited.set(point, cell);
    setUp(edited, toMove(), tr("edit"), stroke);
}

void Document::setToMove(Colour colour)
{
    if (colour != toMove())
        setUp(position(), colour, tr("change of turn"), Stroke::New);
}

void Document::setComment(const std::string &comment)
{
    if (comment != record().notes(current()).comment)
        m_undoStack.push(new ReplaceNote(*this, &record::Notes::comment, comment, tr("comment")));
}

void Document::setProperties(std::string properties, const QString &description)
{
    if (properties != this->properties())
        m_undoStack.push(new ReplaceNote(*this, &record::Notes::properties, std::move(properties), description));
}

void Document::setDetails(std::string properties, const QString &description)
{
    if (properties != record().notes(NodeId::Root).properties)
        m_undoStack.push(new ReplaceNotes(*this, {{NodeId::Root, std::move(properties)}}, description));
}

void Document::annotate(const Record &annotated, const QString &description)
{
    ReplaceNotes::Properties changed;
    for (std::uint32_t index = 0; index < annotated.size(); ++index)
        if (const NodeId node{index}; annotated.notes(node).properties != record().notes(node).properties)
            changed.emplace_back(node, annotated.notes(node).properties);
    if (!changed.empty())
        m_undoStack.push(new ReplaceNotes(*this, std::move(changed), description));
}

void Document::setUp(const Position &position, Colour toMove, const QString &description, Stroke stroke)
{
    if (record().step(current()).move || !record().children(current()).empty()) {
        m_undoStack.push(new AddStep(*this, {{}, changesBetween(game().position(), position), toMove}, description));
        return;
    }
    const Position before =
        current() == NodeId::Root ? Position(record().board()) : record().positionAt(record().parent(current()));
    m_undoStack.push(new ReplaceStep(*this, {{}, changesBetween(before, position), toMove}, description, stroke));
}

void Document::setRules(const Rules &rules)
{
    if (&rules != m_file.rules)
        replace(withRules(m_file, rules), tr("change of game"));
}

void Document::setOptions(const RuleOptions &options)
{
    record::GameFile changed = m_file;
    changed.options = rules().honoured(options);
    if (changed.options != m_file.options)
        replace(std::move(changed), tr("change of rules"));
}

void Document::replace(record::GameFile game, const QString &description)
{
    m_undoStack.push(new ReplaceGame(*this, std::move(game), {}, description));
}

void Document::replace(Record record, const QString &description)
{
    replace({std::move(record), m_file.rules, current(), m_file.options}, description);
}

void Document::startOver(record::GameFile game)
{
    emit aboutToStartOver();
    m_undoStack.push(new ReplaceGame(*this, std::move(game), Origin(), tr("new game")));
    m_undoStack.setClean();
}

void Document::goToConstruction(record::ConstructionMove move, const Position &position, Colour toMove)
{
    if (m_file.construction == move && game().position() == position)
        return;
    const record::Notes notes = record().notes(NodeId::Root);
    m_file.construction = std::move(move);
    m_file.record = Record(position, toMove);
    m_file.record.setNotes(NodeId::Root, notes);
    m_follower.reset();
    ++m_revision;
    if (!m_origin.path.isEmpty()) // A move number that was never saved is no loss.
        m_undoStack.resetClean();
    goTo(NodeId::Root);
}

std::optional<NodeId> Document::onward(NodeId node) const
{
    if (record().children(node).empty())
        return std::nullopt;
    const auto visited = m_lastVisitedChild.find(node);
    return visited == m_lastVisitedChild.end() ? record().children(node).front() : visited->second;
}

void Document::traceLine()
{
    m_tracedRevision = m_treeRevision;
    m_line = record().pathTo(current());
    while (const std::optional<NodeId> next = onward(m_line.back()))
        m_line.push_back(*next);
    m_branches.clear();
    for (const NodeId node : std::span(m_line).subspan(1))
        if (record().children(record().parent(node)).size() > 1) {
            m_branches.push_back(node);
            m_lastVisitedChild[record().parent(node)] = node;
        }
}

void Document::follow()
{
    const std::size_t depth = record().depth(current());
    const bool isOtherLine =
        !m_follower || m_tracedRevision != m_treeRevision || depth >= m_line.size() || m_line[depth] != current();
    if (!m_follower)
        m_follower = followerOf(m_file, rules());
    if (isOtherLine) {
        traceLine();
        m_follower->goTo(record(), m_line[std::min<std::size_t>(m_line.size() - 1, longestLine)]);
        m_fouls = m_follower->fouls();
    }
    m_distantGame.reset();
    if (depth > longestLine)
        m_distantGame.emplace(rules(), record().positionAt(current()), toMove());
    else
        m_follower->goTo(record(), current());
}

void Document::goTo(NodeId node)
{
    m_file.current = node;
    follow();
    emit changed();
    emit snapshotChanged();
}

void Document::goToDepth(int depth)
{

    if (const NodeId node = m_line[std::clamp(depth, 0, static_cast<int>(m_line.size()) - 1)]; node != current())
        goTo(node);
}

void Document::goToMove(int number)
{

    const auto found =
        std::ranges::lower_bound(m_line, number, {}, [this](NodeId node) { return record().moveNumber(node); });
    goToDepth(static_cast<int>(found - m_line.begin()));
}

std::optional<NodeId> Document::variation(int direction) const
{
    for (const NodeId node : std::views::reverse(m_branches)) {
        if (record().depth(node) > record().depth(current()))
            continue;
        const Record::Children &siblings = record().children(record().parent(node));
        const std::ptrdiff_t index = std::ranges::find(siblings, node) - siblings.begin() + direction;
        if (index < 0 || index >= std::ssize(siblings))
            continue;
        NodeId target = siblings[index];
        while (record().depth(target) < record().depth(current()) && onward(target))
            target = *onward(target);
        return target;
    }
    return std::nullopt;
}

} // namespace liberty::ui
