#include "ui/documents/StandingOverlay.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"

namespace liberty::ui {

void StandingOverlay::paint(const Canvas &canvas, Layer layer) const
{
    const Game *game = m_game();
    if (layer != Layer::Marks || !game || !game->victor())
        return;
    const Points stones = game->rules().winningStones(game->position());
    QPainterPath links;
    for (const Point stone : stones)
        for (const Point next : game->board().neighbours(stone))
            if (stone < next && std::ranges::binary_search(stones, next)) {
                links.moveTo(canvas.layout.centreOf(stone));
                links.lineTo(canvas.layout.centreOf(next));
            }
    for (const auto &[colour, width] : {std::pair(QColor(Qt::black), 0.2), {ink::yellow, 0.13}})
        canvas.painter.strokePath(links, QPen(colour, width * canvas.layout.cell(), Qt::SolidLine, Qt::RoundCap));
}

QList<LegendEntry> StandingOverlay::legend() const
{
    QList<LegendEntry> entries;
    const Game *game = m_game();
    if (game && game->rules().hasRedStones())
        entries.append(
            {[](QPainter &painter, const QRectF &cell) { paintRedStone(painter, cell.center(), cell.width()); },
             tr("red stone"), tr("It belongs to nobody, needs no liberty, and stays for good."),
             game->position().count(Cell::Red) > 0});
    if (game && game->options().returnsPrisoners)
        for (const Colour colour : bothColours)
            entries.append(
                {.sample =
                     [colour](QPainter &painter, const QRectF &cell) {
                         paintStone(painter, cell.center(), 0.8 * cell.width(), opponent(colour));
                     },
                 .name = tr("%1 holds %2").arg(translated(playerName(colour))).arg(game->prisonersOf(colour)),
                 .isForFiguresOnly = true});
    return entries;
}

QString StandingOverlay::hint(Point point) const
{
    const Game *game = m_game();
    if (!game || !game->rules().hasRedStones() || !game->isLegal({game->toMove(), point, {}, Move::Kind::Red}))
        return {};
    return tr("A red stone may go here: click with the right button, or press Z first.");
}

} // namespace liberty::ui
