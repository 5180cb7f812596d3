#include "ui/pages/lessons/PageSource.h"

#include "core/board/BoardText.h"
#include "core/record/Follower.h"
#include "core/record/Markup.h"
#include "ui/common/Text.h"

namespace liberty::ui {
namespace {

/// On one line, with invisible joiners that keep it from being read as markup.
QString asProse(std::string_view text)
{
    constexpr QChar joiner(0x2060);
    QString prose = toQString(text).simplified().replace('`', '\'');
    for (qsizetype index = prose.size() - 1; index > 0; --index)
        if (prose[index] == prose[index - 1] && (prose[index] == '*' || prose[index] == '['))
            prose.insert(index, joiner);
    return prose.startsWith('@') || prose.startsWith("//") || prose.startsWith("- ") ? joiner + prose : prose;
}

} // namespace

QString pageSourceOf(const record::GameFile &game, const QString &title)
{
    const record::Record &record = game.record;
    const Board &board = record.board();
    QStringList lines{"@page " + title, "@game " + toQString(game.rules->keyword())};
    if (game.options.allowsSuicide)
        lines += "@rules suicide";
    if (game.options.returnsPrisoners) {
        record::Follower follower = followerOf(game, *game.rules);
        follower.goTo(record, game.current);
        const ByColour<int> bowls = follower.game().optionsFromHere().bowls;
        lines += QString("@bowls %1 %2").arg(bowls.black).arg(bowls.white);
    }
    lines += "@board " + toQString(toText(record.positionAt(game.current)));
    if (record.step(game.current).toMove == Colour::White)
        lines += "@turn white";
    if (game.rules->isCounted(record.positionAt(game.current))) {
        const record::MarkedStones marked = stonesMarkedAt(record, game.current);
        for (const auto &[directive, stones] : {std::pair("@dead ", &marked.dead), {"@alive ", &marked.alive}})
            if (!stones->empty())
                lines += directive + toQString(board.namesOf(*stones));
        lines += "@show eyes";
    }
    for (const record::Marker &marker : record::markersIn(record.notes(game.current).properties, board))
        lines += "@mark " + toQString(board.nameOf(marker.point)) +
                 (marker.label.empty() ? QString() : " : " + asProse(marker.label));
    if (const QString comment = asProse(record.notes(game.current).comment); !comment.isEmpty())
        lines += comment;
    return lines.join('\n') + '\n';
}

} // namespace liberty::ui
