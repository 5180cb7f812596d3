#include "ui/pages/longgame/AnatomyOverlays.h"

#include "ui/common/Theme.h"
#include "ui/pages/longgame/Playhead.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

using Role = longgame::Part::Role;

class AnatomyOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(AnatomyOverlay)
public:
    explicit AnatomyOverlay(const Playhead &playhead) : m_playhead(playhead) {}

    QString name() const override { return tr("Roles"); }
    QString explanation() const override { return tr("What is frozen, what is being filled, and the control."); }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (layer != Layer::Marks)
            return;
        for (const longgame::Part &part : m_playhead.moment().anatomy.parts)
            paintOutline(canvas.painter, outlineOf(canvas.layout, part.points, 0.05), canvas.layout.cell(), part.role);
    }

    QList<LegendEntry> legend() const override
    {
        QList<LegendEntry> entries;
        if (m_playhead.moment().anatomy.parts.empty())
            return entries;
        for (const Role role : {Role::Frozen, Role::Changing, Role::Control}) {
            const auto sample = [role](QPainter &painter, const QRectF &cell) {
                QPainterPath path;
                path.addRoundedRect(cell.adjusted(3, 3, -3, -3), 3, 3);
                paintOutline(painter, path, cell.width(), role);
            };
            const auto [title, meaning] = wordsFor(role);
            entries.append({sample, title, meaning});
        }
        return entries;
    }

    QString hint(Point point) const override
    {
        for (const longgame::Part &part : m_playhead.moment().anatomy.parts)
            if (std::ranges::binary_search(part.points, point))
                return wordsFor(part.role).second;
        return {};
    }

private:
    static std::pair<QString, QString> wordsFor(Role role)
    {
        switch (role) {
        case Role::Frozen: return {tr("frozen"), tr("Frozen: it holds the count, and nothing here changes for now.")};
        case Role::Changing: return {tr("being filled"), tr("Being filled: the next stones go here.")};
        case Role::Control: break;
        }
        return {tr("control"), tr("The control: it tells which part is frozen, and what the other is doing.")};
    }

    static void paintOutline(QPainter &painter, const QPainterPath &path, qreal cell, Role role)
    {
        painter.setBrush(Qt::NoBrush);
        if (role == Role::Changing) {
            painter.setPen(penFor(cell, ink::green.darker(130), 0.09));
            return strokeDashed(painter, path);
        }
        if (role == Role::Frozen)
            painter.fillPath(path, withAlpha(ink::skyBlue, 70));
        painter.strokePath(path,
                           role == Role::Frozen ? penFor(cell, ink::blue, 0.07) : penFor(cell, ink::vermilion, 0.15));
    }

    const Playhead &m_playhead;
};

class ComparisonOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(ComparisonOverlay)
public:
    explicit ComparisonOverlay(const Playhead &playhead) : m_playhead(playhead) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const std::optional<longgame::Comparison> comparison = m_playhead.comparison();
        if (layer != Layer::Labels || !comparison)
            return;
        for (const Point point : comparison->differing)
            canvas.mark(point, std::ranges::binary_search(comparison->proof, point) ? proofMark : differenceMark);
    }

    QList<LegendEntry> legend() const override
    {
        if (!m_playhead.pinned())
            return {};
        return {legendEntry(proofMark, tr("proof"), tr("These points are enough to tell the two moments apart.")),
                legendEntry(differenceMark, tr("also differs"), tr("This point differs from the pinned moment too."))};
    }

    QString hint(Point point) const override
    {
        const std::optional<longgame::Moment> &pinned = m_playhead.pinned();
        if (!pinned || pinned->position[point] == m_playhead.moment().position[point])
            return {};
        const Cell then = pinned->position[point];
        return then == Cell::Empty   ? tr("Empty at the pinned moment")
               : then == Cell::Black ? tr("Black at the pinned moment")
                                     : tr("White at the pinned moment");
    }

private:
    static constexpr Mark proofMark{Shape::Diamond, 0.34, ink::yellow, QColor(0, 0, 0), 0.06};
    static constexpr Mark differenceMark{Shape::Circle, 0.13, ink::purple, QColor(0, 0, 0), 0.03};

    const Playhead &m_playhead;
};

} // namespace

std::unique_ptr<Overlay> makeAnatomyOverlay(const Playhead &playhead)
{
    return std::make_unique<AnatomyOverlay>(playhead);
}

std::unique_ptr<Overlay> makeComparisonOverlay(const Playhead &playhead)
{
    return std::make_unique<ComparisonOverlay>(playhead);
}

} // namespace liberty::ui
