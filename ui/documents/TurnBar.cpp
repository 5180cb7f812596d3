#include "ui/documents/TurnBar.h"

#include "ui/board/Stones.h"
#include "ui/board/Wood.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"

#include <QBoxLayout>
#include <QPainter>

namespace liberty::ui {

class TurnBar::Bowl : public QWidget {
public:
    explicit Bowl(Colour prisoners) : m_prisoners(prisoners)
    {
        setFixedSize(3 * fontMetrics().height() + 4, 2 * fontMetrics().height() - 4);
    }

    void setCount(int count)
    {
        m_count = count;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        constexpr std::array<QPointF, 7> heap{
            {{0.5, 0.43}, {0.28, 0.43}, {0.72, 0.43}, {0.39, 0.25}, {0.61, 0.25}, {0.18, 0.3}, {0.82, 0.3}}};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(woodColour.darker(190), 1));
        painter.setBrush(woodColour.darker(115));
        painter.drawEllipse(QRectF(1, 0.15 * height(), width() - 2, 0.7 * height()));
        for (const QPointF place : std::span(heap).first(std::min<std::size_t>(m_count, heap.size())))
            paintStone(painter, {place.x() * width(), place.y() * height()}, 0.46 * height(), m_prisoners);
        painter.setBrush(woodColour.darker(150));
        painter.drawChord(QRectF(1, 1, width() - 2, height() - 2), 183 * 16, 174 * 16);
    }

private:
    Colour m_prisoners;
    int m_count = 0;
};

TurnBar::TurnBar(QWidget *owner)
    : m_bowls{new Bowl(Colour::White), new Bowl(Colour::Black)},
      m_counts{makeLabel("blackBowl"), makeLabel("whiteBowl")},
      m_return(makeAction(owner, tr("Hand a prisoner back"), Qt::Key_X,
                          [this] { emit entered({m_game->toMove(), {}, {}, Move::Kind::Return}); })),
      m_swap(makeAction(owner, tr("Take over the first stone"), Qt::SHIFT | Qt::Key_X,
                        [this] { emit entered({m_game->toMove(), {}, {}, Move::Kind::Swap}); })),
      m_red(makeAction(owner, tr("Play a red stone"), Qt::Key_Z, [] {}))
{
    m_return->setObjectName("handBack");
    explain(m_return, tr("In place of a stone, the player to move gives up one prisoner."));
    m_swap->setObjectName("swap");
    explain(m_swap, tr("The swap rule: the first stone changes colour, and its player moves again."));
    m_red->setObjectName("playRed");
    m_red->setCheckable(true);
    explain(m_red, tr("Makes the next stone red, as the right button does. A stone that captures is red by itself."));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    for (const Colour colour : bothColours) {
        m_counts[colour]->setWordWrap(false);
        layout->addWidget(m_bowls[colour]);
        layout->addWidget(m_counts[colour]);
    }
    for (QAction *action : menuActions())
        layout->addWidget(m_buttons.emplace_back(makeFramedButton(action)));
    layout->addStretch();
    refresh();
}

void TurnBar::setGame(const Game &game)
{
    const bool isNeeded = game.options().returnsPrisoners || game.options().allowsSwap || game.rules().hasRedStones();
    m_game = isNeeded ? std::optional(game) : std::nullopt;
    m_red->setChecked(false);
    refresh();
}

void TurnBar::setTakesMoves(bool takesMoves)
{
    m_takesMoves = takesMoves;
    refresh();
}

void TurnBar::refresh()
{
    const RuleOptions options = m_game ? m_game->options() : RuleOptions();
    for (const Colour colour : bothColours) {
        const int held = m_game ? m_game->prisonersOf(colour) : 0;
        m_bowls[colour]->setCount(held);
        m_counts[colour]->setText(tr("%1 holds %2").arg(translated(playerName(colour))).arg(held));
        m_bowls[colour]->setVisible(options.returnsPrisoners);
        m_counts[colour]->setVisible(options.returnsPrisoners);
    }
    const auto offer = [&](QAction *action, bool exists, std::optional<Move::Kind> kind) {
        action->setVisible(exists && m_takesMoves);
        action->setEnabled(action->isVisible() && (!kind || m_game->isLegal({m_game->toMove(), {}, {}, *kind})));
        m_buttons[menuActions().indexOf(action)]->setVisible(action->isVisible());
    };
    offer(m_return, options.returnsPrisoners, Move::Kind::Return);
    offer(m_swap, options.allowsSwap, Move::Kind::Swap);
    offer(m_red, m_game && m_game->rules().hasRedStones(), {});
    if (parentWidget())
        setVisible(m_game && (m_takesMoves || options.returnsPrisoners));
}

} // namespace liberty::ui
