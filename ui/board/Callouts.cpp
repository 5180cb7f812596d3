#include "ui/board/Callouts.h"

#include "ui/board/Stones.h"
#include "ui/common/Theme.h"

namespace liberty::ui {
namespace {

constexpr int calloutFlags = Qt::AlignCenter | Qt::TextWordWrap;
constexpr qreal calloutGap = 10;

QRectF boxFor(const QPainter &painter, const QString &text, qreal maxWidth)
{
    const QRectF bounds = QFontMetricsF(painter.font()).boundingRect({0, 0, maxWidth - 24, 0}, calloutFlags, text);
    return {0, 0, bounds.width() + 24, bounds.height() + 12};
}

void keepInside(QRectF &box, const QRectF &view)
{
    box.moveTo(std::max(view.left(), std::min(box.left(), view.right() - box.width())),
               std::max(view.top(), std::min(box.top(), view.bottom() - box.height())));
}

void paintBox(QPainter &painter, const QRectF &box, const QColor &textColour, const QString &text)
{
    painter.drawRoundedRect(box, 7, 7);
    painter.setPen(textColour);
    painter.drawText(box.adjusted(11, 0, -11, 0), calloutFlags, text);
}

} // namespace

void paintNotice(const Canvas &canvas, const QRectF &view, const Notice &notice)
{
    QPainter &painter = canvas.painter;
    painter.save();
    for (const Point stone : notice.culprits)
        canvas.mark(stone, {.radius = stoneRadius, .line = ink::vermilion, .lineWidth = 0.11});
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * std::clamp(view.height() / 500, 1.1, 2.0));
    painter.setFont(font);

    const QColor fill = ink::vermilion.darker(135);
    QRectF box = boxFor(painter, notice.text, std::min(view.width(), 46 * font.pointSizeF()));
    if (notice.point && !isStone(canvas.position[*notice.point]))
        canvas.mark(*notice.point, {.shape = Shape::Cross, .radius = 0.22, .line = fill, .lineWidth = 0.12});
    const QRectF target = notice.point ? canvas.layout.cellOf(*notice.point) : canvas.layout.wood();
    const bool isAbove = !notice.point || target.top() - calloutGap - box.height() >= view.top();
    const qreal tipY = isAbove ? target.top() : target.bottom();
    box.moveCenter({target.center().x(), tipY + (isAbove ? -1 : 1) * (calloutGap + box.height() / 2)});
    keepInside(box, view);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    if (notice.point && view.contains(target.center())) {
        const qreal x = target.center().x();
        const qreal baseY = isAbove ? box.bottom() - 1 : box.top() + 1;
        painter.drawPolygon(QPolygonF({{x, tipY}, {x - 8, baseY}, {x + 8, baseY}}));
    }
    paintBox(painter, box, Qt::white, notice.text);
    painter.restore();
}

void paintHint(const Canvas &canvas, const QRectF &view, const QPalette &palette, const QString &text)
{
    QPainter &painter = canvas.painter;
    painter.save();
    QRectF box = boxFor(painter, text, view.width());
    const QRectF wood = canvas.layout.wood();
    const bool fitsBelow = wood.bottom() + calloutGap + box.height() <= view.bottom();
    const bool isHoverLow = canvas.hover && canvas.layout.centreOf(*canvas.hover).y() > view.center().y();
    const qreal offset = calloutGap + box.height() / 2;
    box.moveCenter({view.center().x(), fitsBelow || !isHoverLow ? wood.bottom() + offset : wood.top() - offset});
    keepInside(box, view);
    painter.setPen(palette.color(QPalette::Dark));
    painter.setBrush(palette.toolTipBase());
    paintBox(painter, box, palette.color(QPalette::ToolTipText), text);
    painter.restore();
}

} // namespace liberty::ui
