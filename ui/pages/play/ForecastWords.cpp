#include "ui/pages/play/ForecastWords.h"

#include "ui/common/Text.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

struct ForecastWords {
    Q_DECLARE_TR_FUNCTIONS(ForecastWords)
};

} // namespace

int percentFor(const Forecast &forecast, Colour colour)
{
    return std::clamp(qRound(100 * forecast.chanceOf(colour)), 1, 99);
}

QString estimateText(const Forecast &forecast, double lead)
{
    constexpr int leastPercentAhead = 55;
    if (forecast.isDrawn())
        return ForecastWords::tr("A draw with best play");
    if (percentFor(forecast, forecast.favourite()) < leastPercentAhead)
        return ForecastWords::tr("The game looks even");
    const QString favourite = translated(playerName(forecast.favourite()));
    const int moves = qRound(std::abs(lead));
    return moves == 0   ? ForecastWords::tr("%1 seems to be ahead").arg(favourite)
           : moves == 1 ? ForecastWords::tr("%1 is ahead by about 1 move").arg(favourite)
                        : ForecastWords::tr("%1 is ahead by about %2 moves").arg(favourite).arg(moves);
}

QString groundsText(const Forecast &forecast)
{
    if (forecast.isDrawn())
        return ForecastWords::tr("Search has proved that neither player can force a win: play can go on for ever.");
    return ForecastWords::tr("Estimated, not proved: the program gives %1 a chance of %2%.")
        .arg(translated(playerName(forecast.favourite())))
        .arg(percentFor(forecast, forecast.favourite()));
}

QString levelName(Level level)
{
    switch (level) {
    case Level::Beginner: return ForecastWords::tr("Beginner");
    case Level::Casual: return ForecastWords::tr("Casual");
    case Level::Club: return ForecastWords::tr("Club player");
    case Level::Strong: return ForecastWords::tr("Strong");
    case Level::Expert: break;
    }
    return ForecastWords::tr("Expert");
}

} // namespace liberty::ui
