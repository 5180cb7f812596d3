#include "ui/pages/longgame/tiny/HandGame.h"
#include "core/longgame/files/LongGameFiles.h"

namespace liberty::ui {

HandGame::HandGame(Document &document) : m_document(document), m_game(Board(1, 1), {})
{
    connect(&document, &Document::changed, this, &HandGame::follow);
    follow();
}

void HandGame::open(tiny::TinyRules rules, const tiny::Turns &line, int move)
{
    replace(rules, line, move, tr("change of game"));
}

void HandGame::replace(tiny::TinyRules rules, const tiny::Turns &line, int move, const QString &description)
{
    record::GameFile game = longgame::fileOf(tiny::TinyGame(board(), rules, line), move);
    game.record.setNotes(record::NodeId::Root, m_document.record().notes(record::NodeId::Root));
    m_document.replace(std::move(game), description);
}

std::optional<Message> HandGame::openWhatIsLegal(tiny::TinyRules rules, const tiny::Turns &line, int move)
{
    tiny::TinyGame trial(board(), rules);
    std::optional<Message> reason;
    try {
        for (const tiny::Turn &turn : line)
            trial.play(turn);
    } catch (const InputError &error) {
        reason = error.message();
    }
    open(rules, trial.turns(), move);
    return reason;
}

void HandGame::play(const tiny::Turns &turns)
{
    tiny::Turns line = m_game.turns();
    line.insert(line.end(), turns.begin(), turns.end());
    const int length = static_cast<int>(line.size());
    const bool followsTheLine = std::ranges::mismatch(line, m_line).in1 == line.end();
    replace(rules(), followsTheLine ? m_line : line, length, tr("move"));
}

std::optional<tiny::Turns> HandGame::turnsFor(Stone stone) const
{
    tiny::Turns turns{stone.point};
    if (stone.colour != m_game.toMove())
        turns.emplace(turns.begin());
    tiny::TinyGame trial = m_game;
    for (const tiny::Turn &turn : turns) {
        if (trial.refusal(turn))
            return std::nullopt;
        trial.play(turn);
    }
    return turns;
}

void HandGame::follow()
{
    if (std::exchange(m_readRevision, m_document.treeRevision()) != m_document.treeRevision()) {
        const tiny::TinyGame before = std::exchange(m_game, longgame::tinyGameIn(m_document.file()).value());
        m_line = m_game.turns();
        if (before.board() != board() || before.rules() != rules()) {
            m_game.truncate(0);
            emit settingChanged();
        }
    }
    const std::size_t target = m_document.record().depth(m_document.current());
    m_game.truncate(target);
    while (m_game.turns().size() < target)
        m_game.play(m_line[m_game.turns().size()]);
    emit changed();
}

} // namespace liberty::ui
