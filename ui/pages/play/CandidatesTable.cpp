#include "ui/pages/play/CandidatesTable.h"

#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/play/ForecastWords.h"

#include <QHeaderView>

namespace liberty::ui {

CandidatesTable::CandidatesTable()
{
    makeTable(this, tr("Best moves"));
    setObjectName("candidates");
    setRootIsDecorated(false);
    setHeaderLabels({tr("Move"), tr("Chances"), tr("May follow")});
    for (const int column : {0, 1})
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
}

void CandidatesTable::setAnswer(const Answer *answer)
{
    constexpr int mostRows = 12;
    constexpr int longestLine = 6;
    clear();
    if (!answer || !answer->advice)
        return;
    const Game &game = answer->question->game;
    const Colour mover = game.toMove();
    std::vector<Candidate> candidates = answer->advice->candidates;
    for (Candidate &candidate : candidates) // The solver may have gone on after the estimate.
        if (const bool wins = candidate.move == answer->winningMove[mover];
            wins || answer->winsMovingFirst[mover] == false)
            candidate.forecast = Proved{wins ? mover : opponent(mover)};
    std::ranges::stable_partition(candidates,
                                  [&](const Candidate &each) { return each.move == answer->winningMove[mover]; });
    for (const Candidate &candidate : candidates) {
        if (topLevelItemCount() == mostRows || (candidate.playouts == 0 && !candidate.forecast.isExact()))
            continue;
        QStringList line;
        for (const Move &move : candidate.line)
            line += toQString(game.nameOf(move));
        const Forecast &forecast = candidate.forecast;
        auto *row = new QTreeWidgetItem(this, {line.front(),
                                               forecast.isDrawn()     ? tr("draws (proved)")
                                               : !forecast.isProved() ? tr("about %1%").arg(percentFor(forecast, mover))
                                               : forecast.favourite() == mover ? tr("wins (proved)")
                                                                               : tr("loses (proved)"),
                                               line.mid(1, longestLine).join(' ')});
        row->setData(0, Qt::UserRole,
                     QVariant::fromValue(candidate.move.point ? Points{*candidate.move.point} : Points()));
    }
}

} // namespace liberty::ui
