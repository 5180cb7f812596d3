#include "ui/pages/nopass/EndingOverlays.h"

#include "ui/board/Signs.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/nopass/EyeMarks.h"
#include "ui/pages/nopass/EyeWords.h"

namespace liberty::ui {
namespace {

constexpr qreal smallestCellWithText = 18;
constexpr QColor bestInk{0x00, 0x6b, 0x4e};
const Mark neutralMark{Shape::Dash, 0.18, Qt::transparent, QColor(0x50, 0x50, 0x50), 0.1};
const Mark doubtfulMark{Shape::BrokenCircle, 0.36, Qt::transparent, ink::vermilion, 0.07};
const Mark bestMark{Shape::Circle, 0.22, withAlpha(ink::green, 170), bestInk, 0.07};
const Mark redMoveMark{Shape::Diamond, 0.45, Qt::transparent, QColor(0xb8, 0x1c, 0x12), 0.08};
const Mark guessMark{Shape::BrokenCircle, 0.22, Qt::transparent, bestInk, 0.07};

class EyesOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(EyesOverlay)
public:
    explicit EyesOverlay(const Ending &ending) : m_ending(ending) {}

    QString name() const override { return tr("Eyes"); }
    QString explanation() const override
    {
        return tr("An eye is a store of moves. Its value says how many its owner gets out of it, less the opponent's.");
    }

    QList<LegendEntry> legend() const override
    {
        if (!m_ending.isCounted)
            return {};
        return {eyeLegendEntry(Colour::Black, tr("Black's eye"), explanation()),
                eyeLegendEntry(Colour::White, tr("White's eye"), explanation()),
                legendEntry(neutralMark, tr("neutral"), tr("Either player can spend a move here."),
                            !m_ending.isOpenGame() && !m_ending.count.territory.neutralPoints().empty()),
                legendEntry(deadMark, tr("dead"), tr("A dead stone is part of the eye that it lies in."),
                            !m_ending.count.territory.dead().empty()),
                legendEntry(doubtfulMark, tr("in doubt"),
                            tr("This chain lives in some trial games and dies in others."),
                            !m_ending.isOpenGame() && !m_ending.count.doubtful.empty())};
    }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const nopass::Territory &territory = m_ending.count.territory;
        if (m_ending.fault || territory.groups().empty())
            return;
        Labeller labeller(canvas);
        for (std::size_t index = 0; index < territory.eyes().size(); ++index) {
            const nopass::Eye &eye = territory.eyes()[index];
            paintEyeArea(canvas, layer, eye.points, eye.owner);
            if (layer != Layer::Labels || canvas.layout.cell() < smallestCellWithText)
                continue;
            labeller.labelAreaOrElide(eye.points, labelOf(index, labeller.roomFor(eye.points.size())),
                                      eyeLabelStyle(eye.owner));
        }
        if (layer == Layer::UnderStones && !m_ending.isOpenGame())
            for (const Point point : territory.neutralPoints())
                canvas.mark(point, neutralMark);
        if (layer != Layer::Marks)
            return;
        for (const Point stone : territory.dead())
            paintDeadStone(canvas, stone);
        for (const Point stone : m_ending.isOpenGame() ? Points() : m_ending.count.doubtful)
            canvas.mark(stone, doubtfulMark);
    }

    QString hint(Point point) const override
    {
        const std::optional<std::size_t> index = m_ending.count.territory.eyeAt(point);
        if (!index || m_ending.fault || m_ending.isHidden(*index))
            return {};
        const auto &[value, whyMissing, estimate] = m_ending.count.eyes[*index];
        if (!value && !estimate)
            return whyMissing ? translated(*whyMissing) : QString();
        return tr("To %1 this eye is worth %2")
            .arg(colourText(m_ending.count.territory.eyes()[*index].owner),
                 value ? intervalText(*value) : aboutText(*estimate));
    }

private:
    QString labelOf(std::size_t eye, std::size_t room) const
    {
        const auto &[value, whyMissing, estimate] = m_ending.count.eyes[eye];
        if (m_ending.isHidden(eye))
            return tr("?");
        if (value)
            return briefText(*value, room);
        if (estimate)
            return tr("≈ %1").arg(toQString(estimate->valueText()));
        return m_ending.isCounting && !whyMissing ? tr("…") : tr("?");
    }

    const Ending &m_ending;
};

class LedgerLightOverlay : public Overlay {
public:
    explicit LedgerLightOverlay(const Ending &ending) : m_ending(ending) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (layer != Layer::Marks)
            return;
        canvas.painter.setPen(penFor(canvas.layout.cell(), ink::yellow, 0.1));
        canvas.painter.setBrush(withAlpha(ink::yellow, 100));
        canvas.painter.drawPath(outlineOf(canvas.layout, m_ending.pointedAt, 0.045));
    }

private:
    const Ending &m_ending;
};

class BestMovesOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(BestMovesOverlay)
public:
    explicit BestMovesOverlay(const Ending &ending) : m_ending(ending) {}

    QString name() const override { return tr("Best moves"); }
    QString explanation() const override
    {
        return tr("Where the player to move does best, and what that move takes from the player's store.");
    }

    QList<LegendEntry> legend() const override
    {
        return {legendEntry(bestMark, tr("best move"), explanation(), m_ending.count.isExact() || m_ending.provedWin()),
                legendEntry(guessMark, tr("looks best"),
                            tr("The best move by trial games, or by a count that is not exact."),
                            !m_ending.count.isExact() && !m_ending.provedWin())};
    }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (m_ending.revealed)
            return;
        Labeller labeller(canvas);
        bool isFirst = true;
        const auto show = [&](const Move &move, const Mark &mark, const QString &label) {
            if (!move.point)
                return;
            const Point point = *move.point;
            const qreal cell = canvas.layout.cell();
            if (layer == Layer::Marks && move.kind == Move::Kind::Red)
                canvas.mark(point, redMoveMark);
            if (layer == Layer::Marks)
                canvas.mark(point, mark);
            else if (layer == Layer::Labels && cell >= (std::exchange(isFirst, false) ? 1 : 6) * smallestCellWithText)
                labeller.labelPoint(point, label, {Qt::white, bestInk});
        };
        if (const std::optional<Move> proved = m_ending.provedWin())
            return show(*proved, bestMark, tr("wins"));
        if (m_ending.showsChances())
            return;
        if (m_ending.restsOnTrialGames())
            return show(m_ending.answer.advice->candidates.front().move, guessMark, tr("looks best"));
        for (const nopass::SafeMove &move : moves())
            if (move.isBest)
                show({m_ending.toMove, move.point}, m_ending.count.isExact() ? bestMark : guessMark,
                     costText(move.incentive, labeller.roomFor(2)));
    }

    QString hint(Point point) const override
    {
        const QString player = colourText(m_ending.toMove);
        if (m_ending.revealed)
            return {};
        if (m_ending.provedWin() && m_ending.provedWin()->point == point)
            return tr("%1 wins here, as search has proved").arg(player);
        const auto move = std::ranges::find(moves(), point, &nopass::SafeMove::point);
        if (move == moves().end())
            return {};
        const QString sentence = !m_ending.count.isExact() ? tr("By the estimate, %1's move here %2")
                                 : move->wins              ? tr("%1's move here %2, and wins")
                                                           : tr("%1's move here %2, and loses");
        return sentence.arg(player, costText(move->incentive));
    }

private:
    std::span<const nopass::SafeMove> moves() const
    {
        const auto &list = m_ending.count.moves[m_ending.toMove];
        return list ? std::span(*list) : std::span<const nopass::SafeMove>();
    }

    const Ending &m_ending;
};

} // namespace

std::unique_ptr<Overlay> makeEyesOverlay(const Ending &ending)
{
    return std::make_unique<EyesOverlay>(ending);
}

std::unique_ptr<Overlay> makeLedgerLightOverlay(const Ending &ending)
{
    return std::make_unique<LedgerLightOverlay>(ending);
}

std::unique_ptr<Overlay> makeBestMovesOverlay(const Ending &ending)
{
    return std::make_unique<BestMovesOverlay>(ending);
}

} // namespace liberty::ui
