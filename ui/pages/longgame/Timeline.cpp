#include "ui/pages/longgame/Timeline.h"

#include "ui/common/Text.h"
#include "ui/pages/longgame/LengthText.h"
#include "ui/pages/longgame/TimelinePainter.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace liberty::ui {

using longgame::Integer;

Timeline::Timeline(const longgame::LongGame &game) : m_game(game)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(4 * fontMetrics().height() + 20);
    setGame(game);
}

void Timeline::setGame(const longgame::LongGame &game)
{
    m_game = game;
    m_move = 0;
    setAxis({0, game.end(), m_axis.isLogarithmic, game.recipe().hasLaps() ? longgame::placesPerLap : 1});
}

void Timeline::setMove(const Integer &move)
{
    m_move = move;
    if (!m_axis.contains(move)) {
        // After a step off the edge most of the view lies ahead, and after a far jump the move is in the middle.
        const Integer span = m_axis.to - m_axis.from;
        const bool isNear = move > m_axis.from - span / 4 && move < m_axis.to + span / 4;
        const int tenthsBefore = !isNear ? 5 : move > m_axis.to ? 1 : 9;
        const Integer from = move - span * tenthsBefore / 10;
        showStretch(from, from + span);
    }
    update();
}

void Timeline::setAxis(const MoveAxis &axis)
{
    m_axis = axis;
    m_still.clear();
    update();
    emit axisChanged();
}

void Timeline::setLogarithmic(bool isOn)
{
    setAxis({m_axis.from, m_axis.to, isOn, m_axis.placesPerTick});
}

void Timeline::showStretch(const Integer &from, const Integer &to)
{
    constexpr int fewestMoves = 20;
    const Integer span =
        std::min(std::max<Integer>(to - from, std::max<Integer>(m_game.after(0, fewestMoves), 1)), m_game.end());
    const Integer start = std::clamp<Integer>((from + to - span) / 2, 0, m_game.end() - span);
    if (const MoveAxis axis{start, start + span, m_axis.isLogarithmic, m_axis.placesPerTick}; axis != m_axis)
        setAxis(axis);
}

void Timeline::zoom(double factor)
{
    setMove(m_move);
    zoomAround(m_move, factor);
}

void Timeline::zoomAround(const Integer &anchor, double factor)
{
    const double share = m_axis.shareOf(anchor);
    const Integer from = m_axis.moveAt(share - share / factor);
    const Integer to = m_axis.moveAt(share + (1 - share) / factor);
    // Rounding must neither lose the anchor nor swallow a small turn of the wheel.
    const int slack = factor < 1 ? 1 : 0;
    showStretch(std::min(from, anchor) - slack, std::max(to, anchor) + slack);
}

void Timeline::pan(const MoveAxis &start, qreal pixels)
{
    const MoveAxis whole{0, m_game.end(), true};
    double shift = -pixels / area().width();
    if (start.isLogarithmic) { // Its span changes as it moves, so it has to stop at the ends by share.
        const double size = whole.shareOf(start.to) - whole.shareOf(start.from);
        if (size > 1e-6)
            shift = std::clamp(shift, -whole.shareOf(start.from) / size, (1 - whole.shareOf(start.to)) / size);
    }
    showStretch(start.moveAt(shift), start.moveAt(1 + shift));
}

QRectF Timeline::area() const
{
    return QRectF(rect()).adjusted(8, 1, -8, 0);
}

qreal Timeline::xOf(const Integer &move) const
{
    return area().left() + area().width() * m_axis.shareOf(move);
}

double Timeline::shareAt(qreal x) const
{
    return (x - area().left()) / area().width();
}

Integer Timeline::moveAt(qreal x) const
{
    for (const longgame::Landmark &landmark : m_game.landmarks())
        if (m_axis.contains(landmark.at) && std::abs(xOf(landmark.at) - x) < 3)
            return landmark.at;
    return m_axis.roundestMove(shareAt(x - 0.5), shareAt(x + 0.5));
}

QString Timeline::tipAt(qreal x) const
{
    const Integer move = moveAt(x);
    const longgame::Moment moment = m_game.at(move);
    QStringList lines{
        moment.inLap ? tr("Lap %1: %2").arg(roundedText(moment.inLap->lap, 15), translated(moment.stages.back().name))
                     : tr("Move %1: %2").arg(roundedText(move, 15), translated(moment.stages.front().name))};
    for (const longgame::Landmark &landmark : m_game.landmarks())
        if (landmark.at == move)
            lines.append(translated(landmark.name));
    lines.append(tr("Drag to go through the game. The wheel zooms, and the right button pans."));
    return lines.join('\n');
}

bool Timeline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->x()), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_still.of(*this, [this](QPainter &still) {
        TimelinePainter(still, area(), palette(), m_game, m_axis).paintStill();
    }));
    TimelinePainter(painter, area(), palette(), m_game, m_axis).paintCursor(m_move);
}

QString Timeline::figureName() const
{
    return accessibleName();
}

void Timeline::paintFigure(QPainter &painter, const QPalette &palette) const
{
    const TimelinePainter timeline(painter, {0, 0, 900, 96}, palette, m_game, m_axis);
    timeline.paintStill();
    timeline.paintCursor(m_move);
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    m_axisAtPress = m_axis;
    m_pressX = event->position().x();
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        emit moveRequested(moveAt(event->position().x()));
    else if (event->buttons())
        pan(m_axisAtPress, event->position().x() - m_pressX);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return mousePressEvent(event);
    for (const longgame::Stage &stage : m_game.stagesAt(moveAt(event->position().x())))
        if (stage.first > m_axis.from || stage.last + 1 < m_axis.to)
            return showStretch(stage.first, stage.last + 1);
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    const qreal x = event->position().x();
    if (const int turn = event->angleDelta().y(); turn != 0) {
        const bool isAtCursor = m_axis.contains(m_move) && std::abs(xOf(m_move) - x) < 12;
        const double factorPerNotch = event->modifiers() & Qt::ControlModifier ? 100 : 2;
        zoomAround(isAtCursor ? m_move : moveAt(x), std::pow(factorPerNotch, std::clamp(turn / 120.0, -5.0, 5.0)));
    }
    if (event->angleDelta().x() != 0)
        pan(MoveAxis(m_axis), event->angleDelta().x());
}

} // namespace liberty::ui
