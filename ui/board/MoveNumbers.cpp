#include "ui/board/MoveNumbers.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"

namespace liberty::ui {

MoveNumbers::MoveNumbers(const Position &position, const std::vector<Turn> &turns, int firstNumber)
{
    ByPoint<bool> isTaken(position.board().pointCount());
    for (int index = static_cast<int>(turns.size()) - 1; index >= 0; --index) {
        const auto *stone = std::get_if<Stone>(&turns[index]);
        const int number = firstNumber + index;
        if (const auto *deed = std::get_if<QString>(&turns[index]))
            m_missing.prepend(QString::number(number) + ' ' + *deed);
        else if (!stone)
            m_missing.prepend(tr("%1 passes").arg(number));
        else if (isTaken[stone->point] || position[stone->point] != stoneOf(stone->colour))
            m_missing.prepend(tr("%1 at %2").arg(number).arg(toQString(position.board().nameOf(stone->point))));
        else
            m_numbered.emplace_back(*stone, number);
        if (stone)
            isTaken[stone->point] = true;
    }
}

void MoveNumbers::paint(const Canvas &canvas, Layer layer) const
{
    if (layer != Layer::Labels)
        return;
    for (const auto &[stone, number] : m_numbered) {
        const QPointF centre = canvas.layout.centreOf(stone.point);
        const QString text = QString::number(number);
        paintStone(canvas.painter, centre, canvas.layout.cell(), stone.colour); // Over any other mark.
        paintText(canvas.painter, centre, canvas.layout.cell() * std::min(0.5, 1.1 / static_cast<qreal>(text.size())),
                  inkOn(stone.colour), text);
    }
}

} // namespace liberty::ui
