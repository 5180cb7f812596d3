#pragma once

#include "core/board/Position.h"
#include "ui/board/Marks.h"

#include <functional>

namespace liberty::ui {

/// Layers are painted in this order. The lines of the board lie over Areas, and the stones over UnderStones.
enum class Layer { Areas, UnderStones, Marks, Labels };

/// Below this many pixels a cell has no room for text.
constexpr qreal smallestLabelledCell = 15;

struct Canvas {
    QPainter &painter;
    const BoardLayout &layout;
    const Position &position;
    /// Under the mouse or the keyboard's cursor.
    std::optional<Point> hover;

    void mark(Point point, const Mark &mark) const { mark.paint(painter, layout.cellOf(point)); }
};

struct LegendEntry {
    /// Draws a sample into one cell of wood.
    std::function<void(QPainter &, const QRectF &)> sample;
    QString name;
    QString explanation;
    /// The screen keeps the others too, so that the board keeps its size. A figure leaves them out.
    bool isInUse = true;
    /// The screen shows the same in another way.
    bool isForFiguresOnly = false;
};

inline LegendEntry legendEntry(const Mark &mark, const QString &name, const QString &explanation, bool isInUse = true)
{
    return {[mark](QPainter &painter, const QRectF &cell) { mark.paint(painter, cell); }, name, explanation, isInUse};
}

/// One kind of information drawn on the board.
class Overlay {
public:
    virtual ~Overlay() = default;

    virtual void paint(const Canvas &canvas, Layer layer) const = 0;
    /// For its toggle, if it has one.
    virtual QString name() const { return {}; }
    virtual QString explanation() const { return {}; }
    virtual QList<LegendEntry> legend() const { return {}; }
    /// What to say while that point is hovered.
    virtual QString hint(Point) const { return {}; }
};

using Overlays = std::vector<const Overlay *>;

} // namespace liberty::ui
