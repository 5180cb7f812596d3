#include "ui/pages/longgame/Ladder.h"

#include "core/longgame/tiny/Bounds.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/longgame/LengthText.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/replay/NumberText.h"

#include <QMouseEvent>

#include <cmath>

namespace liberty::ui {
namespace {

constexpr int fullSide = 19;
constexpr int ladderMargin = 6;

/// On 19x19, or on the longest row. It opens some way into the game, since an empty board would be a poor first sight.
Ladder::Rung rungOf(const longgame::Recipe &recipe)
{
    const Board board = recipe.boardNear(fullSide, recipe.isForOneRow() ? longgame::Recipe::maxSide : fullSide);
    const longgame::Length length = recipe.lengthOn(board);
    const longgame::Integer someWay = length.laps.value_or(length.moves) * 1000 / 1619;
    QString name = translated(recipe.title);
    if (recipe.isForOneRow())
        name = Ladder::tr("%1, 1×%2").arg(name).arg(board.columns());
    return {name,
            length.isExact ? roundedText(length.stones, 6) : Ladder::tr("over %1").arg(powerBelowText(length.stones)),
            length.stones, longgame::Bookmark{&recipe, board, someWay.get_str() + (length.laps ? ":100" : "")}};
}

} // namespace

Ladder::Ladder(const Playhead &playhead) : m_playhead(playhead)
{
    setObjectName("ladder");
    setAccessibleName(tr("Ladder of long games"));
    setToolTip(
        toolTipText(tr("Each bar is as long as its number has digits. No game can have more stones than there "
                       "are legal positions, which John Tromp counted. Click a construction to open its game.")));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    const longgame::Integer positions = longgame::tiny::quotedLegalPositions(fullSide, fullSide).value().value;
    m_rungs = {{tr("No game is longer"), roundedText(positions, 6), positions},
               {tr("Longest professional game"), commaText(longestProfessionalGame), longestProfessionalGame}};
    for (const longgame::Recipe &recipe : longgame::recipes())
        m_rungs.append(rungOf(recipe));
    std::ranges::sort(m_rungs, std::greater(), &Rung::stones);
    connect(&playhead, &Playhead::gameChanged, this, qOverload<>(&QWidget::update));
}

QSize Ladder::minimumSizeHint() const
{
    int width = 0;
    for (const Rung &rung : m_rungs)
        width = std::max(width, fontMetrics().horizontalAdvance(rung.name + rung.length));
    return {width + 6 * ladderMargin,
            static_cast<int>(m_rungs.size() + 1) * (fontInfo().pixelSize() + 2) + 2 * ladderMargin};
}

/// The title takes the room of one more rung, which is number -1.
QRectF Ladder::areaOf(int rung, QSize size) const
{
    const qreal step = (size.height() - 2.0 * ladderMargin) / static_cast<qreal>(m_rungs.size() + 1);
    return {ladderMargin, ladderMargin + (rung + 1) * step, size.width() - 2.0 * ladderMargin, step};
}

void Ladder::paintRungs(QPainter &painter, QSize size, const QPalette &palette) const
{
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(areaOf(-1, size).adjusted(3, 0, 0, 0), Qt::AlignVCenter, tr("stones played on 19×19"));
    const double longest = longgame::log10Of(m_rungs.front().stones);
    for (int index = 0; index < m_rungs.size(); ++index) {
        const Rung &rung = m_rungs[index];
        const QRectF row = areaOf(index, size).adjusted(0, 1, 0, -1);
        const bool isOnShow = rung.game && rung.game->recipe == &m_playhead.game().recipe();
        const QColor colour = !rung.game ? QColor(Qt::gray) : isOnShow ? ink::orange : ink::skyBlue;
        painter.fillRect(
            QRectF(row.topLeft(), QSizeF(row.width() * longgame::log10Of(rung.stones) / longest, row.height())),
            withAlpha(colour, 100));
        const QRectF line = row.adjusted(3, -1, -3, 1);
        QFont font = painter.font();
        font.setBold(isOnShow);
        font.setItalic(!rung.game);
        painter.setFont(font);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft, rung.name);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, rung.length);
    }
}

void Ladder::paintFigure(QPainter &painter, const QPalette &palette) const
{
    paintRungs(painter, {580, 400}, palette);
}

void Ladder::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    paintRungs(painter, size(), palette());
    if (m_pointed) {
        painter.setPen(QPen(palette().highlight(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(areaOf(*m_pointed, size()), 3, 3);
    }
}

void Ladder::pointAt(std::optional<int> rung)
{
    m_pointed = rung && *rung >= 0 && *rung < m_rungs.size() && m_rungs[*rung].game ? rung : std::nullopt;
    setCursor(m_pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(m_pointed ? m_rungs[*m_pointed].name + ": " + m_rungs[*m_pointed].length : QString());
    update();
}

void Ladder::choose()
{
    if (m_pointed)
        emit chosen(*m_rungs[*m_pointed].game);
}

/// While it has the keyboard, Up and Down are its own.
bool Ladder::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        event->setAccepted(key == Qt::Key_Up || key == Qt::Key_Down);
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        pointAt(event->type() == QEvent::FocusIn ? std::optional(1) : std::nullopt);
    }
    return FigureSource::event(event);
}

void Ladder::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF first = areaOf(0, size());
    pointAt(static_cast<int>(std::floor((event->position().y() - first.top()) / first.height())));
}

void Ladder::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton)
        choose();
}

void Ladder::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return choose();
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return FigureSource::keyPressEvent(event);
    const int step = event->key() == Qt::Key_Up ? -1 : 1;
    pointAt(std::clamp(m_pointed.value_or(0) + step, 1, static_cast<int>(m_rungs.size()) - 2));
}

void Ladder::leaveEvent(QEvent *)
{
    if (!hasFocus())
        pointAt(std::nullopt);
}

} // namespace liberty::ui
