#include "ui/pages/play/AdviceOverlays.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/documents/MoveEntry.h"
#include "ui/pages/play/ForecastWords.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

const Mark firstCandidateMark{Shape::Circle, 0.44, QColor(0x9c, 0xd4, 0xf5), ink::blue, 0.09};
const Mark candidateMark{Shape::Circle, 0.38, QColor(0xc8, 0xe6, 0xf8), ink::blue, 0.03};
const Mark provedMoveMark{Shape::Square, 0.38, QColor(0xb4, 0xec, 0xd4), QColor(0x00, 0x6b, 0x4e), 0.07};

class CandidatesOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(CandidatesOverlay)
public:
    CandidatesOverlay(AnswerSource answer, std::function<bool()> mayShow)
        : m_answer(std::move(answer)), m_mayShow(std::move(mayShow))
    {
    }

    QString name() const override { return tr("Best"); }
    QString explanation() const override
    {
        return tr("The moves that look best, with the player's estimated chances after each. Point at one to see the "
                  "play that may follow.");
    }

    QList<LegendEntry> legend() const override
    {
        if (!m_mayShow())
            return {};
        return {legendEntry(firstCandidateMark, tr("estimated best, in %"), explanation()),
                legendEntry(provedMoveMark, tr("proved win"), tr("The player to move wins by playing here."))};
    }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (layer != Layer::Labels)
            return;
        if (const std::optional<Candidate> pointed = canvas.hover ? candidateAt(*canvas.hover) : std::nullopt;
            pointed && pointed->line.size() > 1)
            return paintLine(canvas, pointed->line);
        bool isFirst = true;
        for (const Candidate &candidate : bestMoves()) {
            if (!candidate.move.point || candidateAt(*candidate.move.point)->move.kind != candidate.move.kind) {
                isFirst = false; // It has no place, or a better move has taken it.
                continue;
            }
            const QRectF place = placeOf(candidate.move, game().rules(), canvas.layout);
            if (candidate.move.kind == Move::Kind::Red)
                paintRedStone(canvas.painter, place.center(), 1.12 * place.width());
            const bool isProved = candidate.forecast.isProved();
            (isProved                        ? provedMoveMark
             : std::exchange(isFirst, false) ? firstCandidateMark
                                             : candidateMark)
                .paint(canvas.painter, place);
            if (place.width() >= smallestLabelledCell)
                paintText(canvas.painter, place.center(), (isProved ? 0.5 : 0.4) * place.width(), Qt::black,
                          isProved ? QString("✓")
                                   : QString::number(percentFor(candidate.forecast, candidate.move.colour)));
        }
    }

    QString hint(Point point) const override
    {
        const std::optional<Candidate> candidate = candidateAt(point);
        if (!candidate)
            return {};
        const QString player = translated(playerName(candidate->move.colour));
        const QString move = toQString(game().nameOf(candidate->move));
        return candidate->forecast.isProved() ? tr("%1 wins at %2. That is proved.").arg(player, move)
                                              : tr("After %2, %1's chances are about %3%.")
                                                    .arg(player, move)
                                                    .arg(percentFor(candidate->forecast, candidate->move.colour));
    }

private:
    std::vector<Candidate> bestMoves() const
    {
        return m_answer() ? bestMovesOf(*m_answer()) : std::vector<Candidate>();
    }
    /// While there are best moves.
    const Game &game() const { return m_answer()->question->game; }

    std::optional<Candidate> candidateAt(Point point) const
    {
        for (const Candidate &candidate : bestMoves())
            if (touches(candidate.move, point))
                return candidate;
        return std::nullopt;
    }

    void paintLine(const Canvas &canvas, const Moves &line) const
    {
        constexpr std::size_t longestLine = 12;
        const qreal cell = canvas.layout.cell();
        // Backwards, so that where two moves share a point the earlier one is seen.
        for (std::size_t index = std::min(line.size(), longestLine); index-- > 0;) {
            const Move &move = line[index];
            const bool isDomino = game().rules().entry() == Rules::Entry::Domino;
            for (const std::optional<Point> point : {move.point, isDomino ? move.second : std::nullopt}) {
                if (!point)
                    continue;
                const bool isRed = move.kind == Move::Kind::Red;
                if (isRed)
                    paintRedStone(canvas.painter, canvas.layout.centreOf(*point), cell);
                paintStone(canvas.painter, canvas.layout.centreOf(*point), (isRed ? 0.6 : 0.86) * cell, move.colour);
                canvas.mark(*point, {.radius = 0.41, .line = ink::blue, .lineWidth = 0.06});
                paintText(canvas.painter, canvas.layout.centreOf(*point), 0.42 * cell, inkOn(move.colour),
                          QString::number(index + 1));
            }
        }
    }

    AnswerSource m_answer;
    std::function<bool()> m_mayShow;
};

} // namespace

std::vector<Candidate> bestMovesOf(const Answer &answer)
{
    constexpr std::size_t mostShown = 5;
    std::vector<Candidate> best;
    if (!answer.advice)
        return best;
    const Colour mover = answer.question->game.toMove();
    if (const std::optional<Move> &winning = answer.winningMove[mover])
        return {{*winning, Proved{mover}}};
    if (!answer.winsMovingFirst[mover])
        for (const Candidate &candidate : answer.advice->candidates)
            if (best.size() < mostShown && !candidate.forecast.isExact() && (best.empty() || candidate.playouts > 0))
                best.push_back(candidate);
    return best;
}

std::unique_ptr<Overlay> makeCandidatesOverlay(AnswerSource answer, std::function<bool()> mayShow)
{
    return std::make_unique<CandidatesOverlay>(std::move(answer), std::move(mayShow));
}

} // namespace liberty::ui
