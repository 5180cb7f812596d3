#include "ui/pages/longgame/GrowthPlot.h"

#include "core/longgame/tiny/Bounds.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/longgame/LengthText.h"
#include "ui/pages/longgame/Playhead.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>

#include <cmath>

namespace liberty::ui {
namespace {

using longgame::Recipe;

constexpr int closeUpExponent = 9;
constexpr int mostPoints = Recipe::maxSide * Recipe::maxSide;

QPointF growthPointOf(const Board &board, const longgame::Length &length)
{
    return {std::log10(board.pointCount()), longgame::log10Of(length.moves)};
}

QPointF growthPointOf(const longgame::LongGame &game)
{
    return growthPointOf(game.board(), game.length());
}

} // namespace

GrowthPlot::GrowthPlot(const Playhead &playhead)
    : m_playhead(playhead), m_plot(new LinePlot), m_closeUp(new QCheckBox(tr("Close-up of the shorter games")))
{
    m_plot->setObjectName("growthPlot");
    m_plot->setAccessibleName(tr("Lengths of all constructions"));
    m_plot->setToolTip(toolTipText(
        tr("Lengths on square boards, and on one row for Algorithm 1 and the counter. No position may repeat and each "
           "stone needs at most one pass, so a game has fewer than twice as many moves as there are legal positions, "
           "L, of which there are fewer than 3^N. L is estimated by the formula of Tromp and Farnebäck. The longest "
           "professional game, as quoted on Sensei's Library, is Yamabe Toshiro against Hoshino Toshi, 1950.")));
    m_closeUp->setObjectName("closeUp");
    m_closeUp->setFocusPolicy(Qt::TabFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    // In a small window the long legend would leave the curves no room.
    m_plot->setMinimumHeight(23 * fontMetrics().height());
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_plot);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(m_plot->accessibleName());
    layout->addWidget(scroller, 1);
    layout->addWidget(m_closeUp);
    connect(m_closeUp, &QCheckBox::toggled, this, &GrowthPlot::replot);
    connect(&playhead, &Playhead::gameChanged, this, &GrowthPlot::followGame);
    followGame();
}

void GrowthPlot::followGame()
{
    m_closeUp->setChecked(growthPointOf(m_playhead.game()).y() < closeUpExponent);
    replot();
}

void GrowthPlot::showEvent(QShowEvent *)
{
    if (m_curves.isEmpty())
        m_curves = curves();
    replot();
}

QList<Plot::Series> GrowthPlot::curves()
{
    // No two lines have the same dashes and width, so that they stay apart without their colours.
    constexpr qreal thin = 1;
    constexpr qreal plain = 1.8;
    constexpr qreal thick = 3.2;
    const std::array<std::tuple<QColor, Qt::PenStyle, qreal>, 9> looks{{{ink::skyBlue, Qt::DashDotDotLine, plain},
                                                                        {ink::skyBlue, Qt::DashLine, plain},
                                                                        {ink::purple, Qt::DashDotLine, plain},
                                                                        {ink::green, Qt::SolidLine, plain},
                                                                        {ink::green, Qt::DashLine, thick},
                                                                        {ink::orange, Qt::DotLine, thick},
                                                                        {ink::vermilion, Qt::SolidLine, thick},
                                                                        {ink::purple, Qt::DashDotLine, thick},
                                                                        {ink::blue, Qt::DashDotDotLine, thick}}};
    QList<Plot::Series> list;
    for (const Recipe &recipe : longgame::recipes()) {
        const auto &[colour, line, width] = looks.at(list.size());
        Plot::Series series{recipe.hasLaps() ? tr("%1 (at least)").arg(translated(recipe.title))
                                             : translated(recipe.title),
                            {},
                            colour,
                            line,
                            {},
                            width};
        for (int side = 2; side <= Recipe::maxSide; ++side)
            if (const int rows = recipe.isForOneRow() ? 1 : side; recipe.allows(rows, side))
                series.points.append(growthPointOf({rows, side}, recipe.lengthOn({rows, side})));
        list.append(series);
    }
    const QColor grey(0x8a, 0x8d, 0x92);
    Plot::Series all{tr("Bound 2·3^N"), {}, grey, Qt::SolidLine, {}, thin};
    Plot::Series legal{tr("Bound 2L (estimate)"), {}, grey, Qt::DashLine, {}, thin};
    for (int side = 2; side <= Recipe::maxSide; ++side) {
        const double x = std::log10(side * side);
        all.points.append({x, std::log10(2) + side * side * std::log10(3)});
        legal.points.append({x, std::log10(2) + longgame::log10LegalPositions(side, side)});
    }
    const double record = std::log10(longestProfessionalGame);
    return list << all << legal
                << Plot::Series{tr("Pro record, %1 moves").arg(longestProfessionalGame),
                                {{std::log10(2), record}, {std::log10(mostPoints), record}},
                                ink::blue,
                                Qt::DotLine,
                                {},
                                thin};
}

void GrowthPlot::replot()
{
    if (m_curves.isEmpty())
        return;
    const int top = m_closeUp->isChecked() ? closeUpExponent : 300;
    Plot plot{.x = {tr("points on the board, N"), std::log10(2), std::log10(mostPoints)},
              .y = {tr("moves"), 0, static_cast<double>(top), countingTicks(top, 7)},
              .series = m_curves};
    for (const int points : {2, 4, 9, 25, 81, 169, 361, mostPoints})
        plot.x.ticks.append({std::log10(points), QString::number(points)});
    for (Tick &tick : plot.y.ticks)
        tick.label = tick.at == 0 ? "1" : powerOfTenText(static_cast<int>(tick.at));
    plot.series.append(
        {tr("This game"), {growthPointOf(m_playhead.game())}, ink::blue, Qt::NoPen, Plot::Series::Marker::Ring});
    m_plot->setPlot(std::move(plot));
}

} // namespace liberty::ui
