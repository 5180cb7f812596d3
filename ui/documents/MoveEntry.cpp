#include "ui/documents/MoveEntry.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"

namespace liberty::ui {

Moves movesFrom(const Game &game, Stone start)
{
    Moves moves;
    if (game.rules().entry() == Rules::Entry::Stone)
        moves.push_back({start.colour, start.point});
    else
        for (const Point next : game.board().neighbours(start.point))
            moves.push_back(game.rules().moveAt(start.colour, start.point, next));
    std::erase_if(moves, [&](const Move &move) { return !game.isLegal(move); });
    return moves;
}

Notice whyNoMoveFrom(const Game &game, Stone start)
{
    if (const auto refusal = game.refusal({start.colour, start.point});
        refusal && refusal->cause != Refusal::Cause::Malformed)
        return {translated(refusal->explanation), start.point, refusal->stones};
    return {MoveEntry::tr("%1 has no move from %2. %3")
                .arg(translated(playerName(start.colour)), toQString(game.board().nameOf(start.point)),
                     translated(game.rules().rule())),
            start.point};
}

QRectF placeOf(const Move &move, const Rules &rules, const BoardLayout &layout)
{
    QRectF place = layout.cellOf(*move.point);
    if (move.second) {
        // A step lies nearer to where it ends, so that it can be told from the one back.
        const QPointF middle = QLineF(place.center(), layout.centreOf(*move.second))
                                   .pointAt(rules.entry() == Rules::Entry::Step ? 0.4 : 0.5);
        place.setSize(0.7 * place.size());
        place.moveCenter(middle);
    }
    return place;
}

bool touches(const Move &move, Point point)
{
    return move.point == point || move.second == point;
}

MoveEntry::MoveEntry(BoardView &view) : m_view(view)
{
    connect(&view, &BoardView::dragged, this, &MoveEntry::finishAt);
}

void MoveEntry::press(const Game &game, Stone stone, bool wantsRed)
{
    const Rules &rules = game.rules();
    if (rules.hasRedStones()) {
        const std::optional<Refusal> refusal = game.refusal({stone.colour, stone.point});
        if (wantsRed || (refusal && refusal->cause == Refusal::Cause::Capture))
            return emit entered({stone.colour, stone.point, {}, Move::Kind::Red});
    }
    if (rules.entry() == Rules::Entry::Stone)
        return emit entered({stone.colour, stone.point});
    if (m_start == stone)
        return drop();
    if (finishAt(stone.point))
        return;
    const std::optional<Stone> earlier = m_start;
    drop();
    m_ways = movesFrom(game, stone);
    const bool isBeside = earlier && std::ranges::count(game.board().neighbours(earlier->point), stone.point) > 0;
    if (isBeside && (m_ways.empty() || rules.entry() == Rules::Entry::Domino))
        emit entered(rules.moveAt(earlier->colour, earlier->point, stone.point));
    else if (m_ways.empty())
        m_view.setNotice(whyNoMoveFrom(game, stone));
    else
        m_start = stone;
}

bool MoveEntry::finishAt(Point point)
{
    const auto way = std::ranges::find_if(m_ways, [&](const Move &move) { return touches(move, point); });
    if (!m_start || point == m_start->point || way == m_ways.end())
        return false;
    const Move move = *way;
    drop();
    emit entered(move);
    return true;
}

void MoveEntry::drop()
{
    m_start.reset();
    m_view.update();
}

void MoveEntry::paint(const Canvas &canvas, Layer layer) const
{
    if (layer != Layer::Marks || !m_start)
        return;
    paintStone(canvas.painter, canvas.layout.centreOf(m_start->point), canvas.layout.cell(), m_start->colour);
    canvas.mark(m_start->point, {.radius = stoneRadius, .line = ink::blue, .lineWidth = 0.1});
    for (const Move &move : m_ways)
        canvas.mark(*(move.point == m_start->point ? move.second : move.point),
                    {Shape::Square, 0.16, withAlpha(Qt::white, 200), ink::blue, 0.05});
}

QString MoveEntry::hint(Point) const
{
    return m_start ? tr("Click a marked point to finish the move.") : QString();
}

} // namespace liberty::ui
