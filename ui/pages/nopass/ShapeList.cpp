#include "ui/pages/nopass/ShapeList.h"

#include "ui/board/BoardPainter.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/nopass/EyeMarks.h"
#include "ui/pages/nopass/EyeWords.h"

#include <QPixmapCache>
#include <QStyledItemDelegate>

namespace liberty::ui {

class ShapeList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ShapeList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {10 * option.fontMetrics.height(), 10 * option.fontMetrics.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->setPen(QPen(highlight, 2));
            painter->setBrush(withAlpha(highlight, 50));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        }
        const QRect picture = option.rect.adjusted(4, 4, -4, -3 * option.fontMetrics.height() - 6);
        const nopass::Exhibit &exhibit = *m_list.m_exhibits[index.row()];
        painter->drawPixmap(picture.topLeft(), pictureOf(exhibit, picture.size()));
        QRect line(picture.bottomLeft() + QPoint(0, 2), QSize(picture.width(), option.fontMetrics.height()));
        for (const auto &[text, role] :
             {std::pair(index.data().toString(), QPalette::Text),
              {ShapeList::tr("suicide %1").arg(briefText(exhibit.withSuicide, 11)), QPalette::PlaceholderText},
              {ShapeList::tr("return %1").arg(briefText(exhibit.withPrisonerReturn, 11)), QPalette::PlaceholderText}}) {
            painter->setPen(option.palette.color(role));
            painter->drawText(line, Qt::AlignCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
        painter->restore();
    }

private:
    QPixmap pictureOf(const nopass::Exhibit &exhibit, QSize size) const
    {
        const qreal ratio = m_list.devicePixelRatio();
        const QString key = QString("eye %1 %2").arg(toQString(exhibit.shape)).arg(size.width() * ratio);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        {
            const Position &position = exhibit.eye.position;
            const Board &board = position.board();
            // The open points round the wall are cut away, so that only a true edge of the board shows as one.
            const auto closeUpIn = [&](const BoardLayout &layout) {
                QRectF bounds;
                for (const Point point : board.points())
                    if (isStone(position[point]) || std::ranges::binary_search(exhibit.eye.points, point))
                        bounds |= layout.cellOf(point);
                return bounds + QMarginsF(1, 1, 1, 1) * layout.margin();
            };
            const QRectF area{QPointF(), QSizeF(size)};
            const BoardLayout whole(board, area, false);
            const QSizeF needed = closeUpIn(whole).size();
            const qreal zoom = std::min(
                {area.width() / needed.width(), area.height() / needed.height(), area.height() / 4.2 / whole.cell()});
            const QPointF pan = area.center() - closeUpIn(BoardLayout(board, area, false, zoom)).center();
            const BoardLayout layout(board, area, false, zoom, pan);
            ExhibitOverlay overlay;
            overlay.show(exhibit);
            QPainter painter(&picture);
            painter.setClipRect(closeUpIn(layout));
            const BoardPainter boardPainter(painter, layout, position);
            boardPainter.paintBoard(Qt::transparent);
            boardPainter.paintContents({&overlay});
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

    ShapeList &m_list;
};

ShapeList::ShapeList()
{
    setObjectName("shapes");
    setAccessibleName(tr("Eye shapes"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setItemDelegate(new Delegate(*this));
}

void ShapeList::setExhibits(std::vector<const nopass::Exhibit *> exhibits)
{
    clear();
    m_exhibits = std::move(exhibits);
    for (const nopass::Exhibit *exhibit : m_exhibits) {
        const nopass::Interval &value = exhibit->standard.value;
        auto *entry = new QListWidgetItem(value.isExact() ? briefText(value, 26) : tr("two bounds"), this);
        const QString description = tr("%1 is worth %2").arg(toQString(exhibit->shape), intervalText(value, 100));
        entry->setToolTip(toolTipText(description));
        entry->setData(Qt::AccessibleTextRole, description);
    }
    setCurrentRow(0);
}

const nopass::Exhibit *ShapeList::currentExhibit() const
{
    return currentRow() < 0 ? nullptr : m_exhibits[currentRow()];
}

} // namespace liberty::ui
