#include "ui/pages/play/AdviceOverlays.h"

#include "ui/common/Text.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

/// Its area grows with the likelihood.
Mark claimMark(float ownership)
{
    const bool isBlacks = ownership > 0;
    return {Shape::Square, 0.26 * std::sqrt(std::abs(ownership)),
            isBlacks ? QColor(0x20, 0x20, 0x24) : QColor(Qt::white), QColor(0x60, 0x60, 0x60), 0.02};
}

class OwnershipOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(OwnershipOverlay)
public:
    explicit OwnershipOverlay(AnswerSource answer) : m_answer(std::move(answer)) {}

    QString name() const override { return tr("Map"); }
    QString explanation() const override
    {
        return tr("An estimate of who will take each point. The larger the square, the likelier.");
    }

    QList<LegendEntry> legend() const override
    {
        return {legendEntry(claimMark(1), tr("likely Black's"), explanation()),
                legendEntry(claimMark(-1), tr("likely White's"), explanation())};
    }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (layer == Layer::Marks)
            for (const Point point : canvas.position.board().points())
                if (const std::optional<float> claim = claimAt(point))
                    canvas.mark(point, claimMark(*claim));
    }

    QString hint(Point point) const override
    {
        const std::optional<float> claim = claimAt(point);
        return claim ? tr("%1 is likelier to take this point, by about %2%.")
                           .arg(translated(playerName(*claim > 0 ? Colour::Black : Colour::White)))
                           .arg(std::min(qRound(100 * std::abs(*claim)), 99))
                     : QString();
    }

private:
    /// Nothing where it is slight, or on a stone that will stay.
    std::optional<float> claimAt(Point point) const
    {
        constexpr float slight = 0.08F;
        const Answer *answer = m_answer();
        if (!answer || !answer->ownership)
            return std::nullopt;
        const float claim = (*answer->ownership)[point];
        const bool stays = answer->question->game.position()[point] == (claim > 0 ? Cell::Black : Cell::White);
        return std::abs(claim) < slight || stays ? std::nullopt : std::optional(claim);
    }

    AnswerSource m_answer;
};

} // namespace

std::unique_ptr<Overlay> makeOwnershipOverlay(AnswerSource answer)
{
    return std::make_unique<OwnershipOverlay>(std::move(answer));
}

} // namespace liberty::ui
