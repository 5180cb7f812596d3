#include "ui/pages/review/ReviewGraph.h"

#include "ui/board/Marks.h"
#include "ui/charts/Ticks.h"
#include "ui/common/Theme.h"

#include <QMouseEvent>

namespace liberty::ui {
namespace {

using review::Assessment;

/// Where the two plots lie.
struct GraphFrame {
    QRectF chances;
    QRectF leads;
    qreal step = 0; ///< From one turn to the next.

    GraphFrame(QSizeF size, const QFontMetricsF &metrics, std::size_t turns)
    {
        const qreal line = metrics.height();
        const qreal left = metrics.horizontalAdvance("100%") + 10;
        const qreal width = size.width() - left - 12;
        const qreal height = size.height() - 4.2 * line;
        chances = {left, 1.5 * line, width, 0.62 * height};
        leads = {left, chances.bottom() + 1.5 * line, width, 0.38 * height};
        step = width / static_cast<qreal>(std::max<std::size_t>(turns, 2) - 1);
    }

    qreal x(std::size_t turn) const { return chances.left() + step * static_cast<qreal>(turn); }
};

class GraphPainter {
public:
    GraphPainter(QPainter &painter, QSizeF size, const review::Review &review, const QPalette &palette)
        : m_painter(painter),
          m_review(review),
          m_palette(palette),
          m_frame(size, painter.fontMetrics(), review.line.size()),
          m_line(painter.fontMetrics().height())
    {
    }

    void paint()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        double widest = 1;
        for (const std::optional<Assessment> &assessment : m_review.assessments)
            widest = std::max(widest, assessment ? std::ceil(std::abs(assessment->lead)) : 0);
        const auto chanceShare = [](const Assessment &each) { return each.forecast.chanceOf(Colour::Black); };

        paintProvedTurns();
        paintAxes(m_frame.chances, ReviewGraph::tr("Black's chances"), {"0%", "50%", "100%"});
        paintAxes(m_frame.leads, ReviewGraph::tr("Black's lead in moves (estimate)"),
                  {QString("−%1").arg(widest), "0", QString("+%1").arg(widest)});
        paintMoveNumbers();
        paintCurve(m_frame.chances, chanceShare, true);
        paintCurve(m_frame.leads, [&](const Assessment &each) { return 0.5 + each.lead / (2 * widest); }, false);
        for (const review::JudgedMove &mistake : m_review.mistakes()) {
            const QPointF at = placeOf(m_frame.chances, mistake.index, chanceShare(mistake.before));
            Mark{Shape::Diamond, 0.36, ink::vermilion, m_palette.base().color(), 0.06}.paint(
                m_painter, {at - QPointF(m_line, m_line) / 2, QSizeF(m_line, m_line)});
        }
    }

private:
    bool isProved(std::size_t turn) const
    {
        return m_review.assessments[turn] && m_review.assessments[turn]->forecast.isExact();
    }
    QPointF placeOf(const QRectF &area, std::size_t turn, double share) const
    {
        return {m_frame.x(turn), area.bottom() - share * area.height()};
    }

    void write(const QRectF &place, Qt::Alignment alignment, const QString &text, const QColor &colour)
    {
        m_painter.setPen(colour);
        m_painter.drawText(place, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
    }

    void paintProvedTurns()
    {
        const QRectF &area = m_frame.chances;
        bool isAny = false;
        for (std::size_t turn = 0; turn < m_review.line.size(); ++turn) {
            if (!isProved(turn))
                continue;
            const qreal left = std::max(area.left(), m_frame.x(turn) - m_frame.step / 2);
            while (turn + 1 < m_review.line.size() && isProved(turn + 1))
                ++turn;
            const qreal right = std::min(area.right(), m_frame.x(turn) + m_frame.step / 2);
            m_painter.fillRect(QRectF(left, area.top(), right - left, area.height()), withAlpha(ink::green, 36));
            m_painter.setPen(QPen(withAlpha(ink::green, 110), 1));
            for (int row = 6; row < area.height(); row += 6)
                m_painter.drawLine(QLineF(left, area.top() + row, right, area.top() + row));
            isAny = true;
        }
        if (isAny)
            write({area.left(), area.top() - 1.2 * m_line, area.width(), m_line}, Qt::AlignRight,
                  ReviewGraph::tr("hatched: proved"), readable(ink::green, m_palette));
    }

    void paintAxes(const QRectF &area, const QString &title, const std::array<QString, 3> &labels)
    {
        write({area.left(), area.top() - 1.2 * m_line, area.width(), m_line}, Qt::AlignLeft, title,
              m_palette.text().color());
        for (int index = 0; index < 3; ++index) {
            const qreal y = area.bottom() - index * area.height() / 2;
            m_painter.setPen(QPen(withAlpha(m_palette.text().color(), index == 1 ? 110 : 45), 1));
            m_painter.drawLine(QLineF(area.left(), y, area.right(), y));
            write({0, y - m_line / 2, area.left() - 6, m_line}, Qt::AlignRight, labels[index],
                  m_palette.placeholderText().color());
        }
    }

    void paintMoveNumbers()
    {
        const int most = std::max(2, static_cast<int>(m_frame.leads.width() / (3 * m_line)));
        for (const Tick &tick : countingTicks(m_review.line.back().moveNumber, most)) {
            const auto turn =
                std::ranges::find(m_review.line, qRound(tick.at), &review::Turn::moveNumber) - m_review.line.begin();
            write({m_frame.x(turn) - 2 * m_line, m_frame.leads.bottom() + 2, 4 * m_line, m_line}, Qt::AlignHCenter,
                  tick.label, m_palette.placeholderText().color());
        }
    }

    /// A turn without an assessment leaves a gap.
    void paintCurve(const QRectF &area, const std::function<double(const Assessment &)> &shareOf, bool showsProofs)
    {
        std::optional<QPointF> before;
        for (std::size_t turn = 0; turn < m_review.line.size(); ++turn) {
            if (!m_review.assessments[turn]) {
                before.reset();
                continue;
            }
            const QPointF at = placeOf(area, turn, shareOf(*m_review.assessments[turn]));
            const bool isExact = showsProofs && isProved(turn) && (!before || isProved(turn - 1));
            m_painter.setPen(QPen(readable(isExact ? ink::green : ink::blue, m_palette), isExact ? 3.5 : 1.8,
                                  Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(before.value_or(at - QPointF(0.5, 0)), at);
            before = at;
        }
    }

    QPainter &m_painter;
    const review::Review &m_review;
    const QPalette &m_palette;
    GraphFrame m_frame;
    qreal m_line;
};

} // namespace

ReviewGraph::ReviewGraph(const GameReview &game) : m_game(game)
{
    setAccessibleName(tr("Graph of the game"));
    setCursor(Qt::PointingHandCursor);
    connect(&game, &GameReview::changed, this, qOverload<>(&QWidget::update));
}

qreal ReviewGraph::placeOf(std::size_t turn) const
{
    return GraphFrame(size(), fontMetrics(), m_game.review().line.size()).x(turn);
}

void ReviewGraph::paintFigure(QPainter &painter, const QPalette &palette) const
{
    if (!m_game.review().line.empty())
        GraphPainter(painter, {580, 360}, m_game.review(), palette).paint();
}

void ReviewGraph::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    if (m_game.review().line.empty())
        return;
    GraphPainter(painter, size(), m_game.review(), palette()).paint();
    const GraphFrame frame(size(), fontMetrics(), m_game.review().line.size());
    if (const std::optional<std::size_t> turn = m_game.currentTurn())
        for (const QRectF &area : {frame.chances, frame.leads})
            painter.fillRect(QRectF(frame.x(*turn) - 0.75, area.top(), 1.5, area.height()), palette().text());
}

void ReviewGraph::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        emit picked(qRound((event->position().x() - placeOf(0)) / (placeOf(1) - placeOf(0))));
}

} // namespace liberty::ui
