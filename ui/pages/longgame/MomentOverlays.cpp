#include "ui/pages/longgame/MomentOverlays.h"

#include "ui/board/Stones.h"
#include "ui/board/Wood.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/longgame/Playhead.h"

#include <QCoreApplication>
#include <QStaticText>
#include <QVariantAnimation>
#include <QWidget>

namespace liberty::ui {
namespace {

class LastTurnOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(LastTurnOverlay)
public:
    explicit LastTurnOverlay(const Playhead &playhead) : m_playhead(playhead) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const std::optional<Move> &last = m_playhead.moment().last;
        if (layer != Layer::Labels || !last)
            return;
        const longgame::LongGame &game = m_playhead.game();
        const Move stone = last->point ? *last : game.turnsAfter(game.after(m_playhead.move(), -2), 1).front();
        canvas.mark(*stone.point, ring(stone.colour));
        if (last->point || m_playhead.isRacing())
            return;
        const QString text = tr("%1 passes").arg(translated(playerName(last->colour)));
        const qreal height = std::clamp(0.5 * canvas.layout.margin(), 12.0, 22.0);
        const QPointF centre(canvas.layout.wood().center().x(),
                             canvas.layout.wood().top() + canvas.layout.margin() / 2);
        paintPlate(canvas.painter, plateFor(canvas.painter, centre, height, text), height,
                   inkOn(opponent(last->colour)), inkOn(last->colour), text);
    }

    QList<LegendEntry> legend() const override
    {
        return {{[](QPainter &painter, const QRectF &cell) {
                     paintStone(painter, cell.center(), cell.width(), Colour::Black);
                     ring(Colour::Black).paint(painter, cell);
                 },
                 tr("last stone"), tr("The stone that was played last.")}};
    }

private:
    static Mark ring(Colour stone)
    {
        return {.radius = 0.34, .line = stone == Colour::Black ? ink::yellow : ink::vermilion, .lineWidth = 0.09};
    }

    const Playhead &m_playhead;
};

/// The stones that the last move took stay faintly. When the game goes on, they fade away over the next moves.
class CapturesOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(CapturesOverlay)
public:
    CapturesOverlay(const Playhead &playhead, QWidget &view) : m_playhead(playhead), m_before(playhead.moment())
    {
        m_fade.setStartValue(0.9);
        m_fade.setEndValue(0.0);
        m_fade.setDuration(700);
        m_fade.setEasingCurve(QEasingCurve::OutQuad);
        QObject::connect(&m_fade, &QVariantAnimation::valueChanged, &view, qOverload<>(&QWidget::update));
        QObject::connect(&playhead, &Playhead::gameChanged, &m_fade, [this] { m_before = m_playhead.moment(); });
        QObject::connect(&playhead, &Playhead::moved, &m_fade, [this] { followMove(); });
    }

    QString name() const override { return tr("Captures"); }
    QString explanation() const override { return tr("Captured stones fade away."); }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (layer != Layer::UnderStones)
            return;
        const longgame::Moment &moment = m_playhead.moment();
        const qreal fading = m_fade.state() == QAbstractAnimation::Running ? m_fade.currentValue().toReal() : 0;
        if (!moment.captured.empty()) {
            paintGhosts(canvas, moment.captured, moment.toMove(), std::max(fading, restingOpacity));
        } else if (fading > 0) {
            for (const Colour colour : bothColours)
                paintGhosts(canvas, m_fading[colour], colour, fading);
        }
    }

    QList<LegendEntry> legend() const override
    {
        return {{[](QPainter &painter, const QRectF &cell) {
                     painter.setOpacity(restingOpacity);
                     paintStone(painter, cell.center(), cell.width(), Colour::Black);
                     painter.setOpacity(1);
                 },
                 tr("captured"), tr("The last move took this stone off the board.")}};
    }

private:
    static constexpr qreal restingOpacity = 0.22;

    static void paintGhosts(const Canvas &canvas, const Points &points, Colour colour, qreal opacity)
    {
        QList<QPointF> centres;
        for (const Point point : points)
            centres.append(canvas.layout.centreOf(point));
        canvas.painter.setOpacity(opacity);
        paintStones(canvas.painter, centres, canvas.layout.cell(), colour);
    }

    void followMove()
    {
        constexpr int longestStep = 30;
        const longgame::Moment &moment = m_playhead.moment();
        const longgame::Moment before = std::exchange(m_before, moment);
        if (moment.move <= before.move || before.move < m_playhead.game().after(moment.move, -longestStep))
            return m_fade.stop();
        ByColour<Points> gone;
        for (const Point point : moment.position.board().points())
            if (isStone(before.position[point]) && !isStone(moment.position[point]))
                gone[colourOf(before.position[point])].push_back(point);
        if (gone == ByColour<Points>())
            return;
        m_fading = std::move(gone);
        m_fade.stop();
        m_fade.start();
    }

    const Playhead &m_playhead;
    longgame::Moment m_before;
    ByColour<Points> m_fading;
    QVariantAnimation m_fade;
};

class DigitsOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(DigitsOverlay)
public:
    explicit DigitsOverlay(const Playhead &playhead) : m_playhead(playhead) {}

    QString name() const override { return tr("Digits"); }
    QString explanation() const override { return tr("The digits of the number that the board spells."); }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const std::optional<longgame::Spelling> &spelling = m_playhead.moment().spelling;
        if (layer != Layer::Marks || !spelling)
            return;
        QFont font = canvas.painter.font();
        font.setPixelSize(std::max(7, qRound(0.46 * canvas.layout.cell())));
        font.setBold(true);
        canvas.painter.setFont(font);
        const QFontMetricsF metrics(font);
        const QPointF corner(-metrics.horizontalAdvance('0') / 2, metrics.capHeight() / 2 - metrics.ascent());
        const std::array digits{QStaticText("0"), QStaticText("1")};
        for (int bit = 0; bit < std::ssize(spelling->bits); ++bit) {
            const Point point = spelling->bits[bit];
            const QPointF centre = canvas.layout.centreOf(point);
            const Cell cell = canvas.position[point];
            if (!isStone(cell)) // The lines would run through the digit.
                canvas.mark(point, {.radius = 0.28, .fill = groundFor(canvas.painter).lighter(112)});
            canvas.painter.setPen(isStone(cell) ? inkOn(colourOf(cell)) : lineColour);
            canvas.painter.drawStaticText(centre + corner, digits[spelling->digit(bit) ? 1 : 0]);
        }
    }

    QList<LegendEntry> legend() const override
    {
        if (!m_playhead.moment().spelling)
            return {};
        return {{[](QPainter &painter, const QRectF &cell) {
                     paintText(painter, cell.center(), 0.6 * cell.height(), lineColour, "1");
                 },
                 tr("digit"), explanation()}};
    }

    QString hint(Point point) const override
    {
        const std::optional<longgame::Spelling> &spelling = m_playhead.moment().spelling;
        if (!spelling)
            return {};
        const auto bit = std::ranges::find(spelling->bits, point);
        return bit == spelling->bits.end() ? QString()
                                           : tr("Digit %1 of %2, from the lowest")
                                                 .arg(bit - spelling->bits.begin() + 1)
                                                 .arg(spelling->bits.size());
    }

private:
    const Playhead &m_playhead;
};

} // namespace

std::unique_ptr<Overlay> makeLastTurnOverlay(const Playhead &playhead)
{
    return std::make_unique<LastTurnOverlay>(playhead);
}

std::unique_ptr<Overlay> makeCapturesOverlay(const Playhead &playhead, QWidget &view)
{
    return std::make_unique<CapturesOverlay>(playhead, view);
}

std::unique_ptr<Overlay> makeDigitsOverlay(const Playhead &playhead)
{
    return std::make_unique<DigitsOverlay>(playhead);
}

} // namespace liberty::ui
